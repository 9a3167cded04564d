package dev.lightloom.search.anneal;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.routing.Lanes;
import dev.lightloom.routing.Wiring;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Tells whether wirings fit a search's lanes. A count takes a millisecond at 64 switches and can take a minute at 1,000,
 * so recent answers are remembered, and a count that the time limit cannot afford is given up. Thread-safe.
 */
public final class LaneCheck {
    private static final int REMEMBERED = 64;

    /** Any count gets this long, so that a search that is stopped can still confirm its last design. */
    private static final long GRACE_NANOS = 50_000_000;

    /** The answer of one check. */
    public enum Fit {
        FITS,
        TOO_MANY,
        GIVEN_UP
    }

    private final RoutingEngine engine;
    private final int lanes;
    private final Meter meter;

    private final Map<IntList, Fit> recent = Collections.synchronizedMap(new LinkedHashMap<>(REMEMBERED, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<IntList, Fit> eldest) {
            return size() > REMEMBERED;
        }
    });

    public LaneCheck(RoutingEngine engine, int lanes, Meter meter) {
        this.engine = engine;
        this.lanes = lanes;
        this.meter = meter;
    }

    /** Whether the routing can run out of lanes at all. */
    boolean counts() {
        return engine == RoutingEngine.LASH || engine == RoutingEngine.DFSSSP;
    }

    public boolean fits(Wiring wiring) {
        return check(wiring, false) == Fit.FITS;
    }

    /**
     * Counts the lanes, unless the answer is known.
     *
     * @param essential whether the search has nothing else to return, so that the count may not be given up
     */
    public Fit check(Wiring wiring, boolean essential) {
        if (!counts()) {
            return Fit.FITS;
        }
        IntList cables = IntList.of(
                IntStream.range(0, wiring.channels()).map(wiring::peer).toArray());
        Fit known = recent.get(cables);
        if (known != null && !(essential && known == Fit.GIVEN_UP)) {
            return known;
        }
        long began = meter.elapsedNanos();
        BooleanSupplier giveUp = () -> {
            long taken = meter.elapsedNanos() - began;
            return !essential && taken > GRACE_NANOS && !meter.affordsTwice(taken);
        };
        boolean fits = Lanes.fit(wiring, engine, lanes, giveUp);
        Fit fit = fits ? Fit.FITS : giveUp.getAsBoolean() ? Fit.GIVEN_UP : Fit.TOO_MANY;
        recent.put(cables, fit);
        if (fits) {
            // The last run's design is counted once to accept it, and once more to explain it.
            meter.reserveForLanes(2 * (meter.elapsedNanos() - began));
        }
        return fit;
    }
}

package dev.lightloom.routing;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.refusal.Refusal;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The virtual lanes that OpenSM needs to route a wiring. When it runs out it falls back to minhop without stopping, so
 * a design that does not fit must never be used. Only {@code lash} and {@code dfsssp} can run out: minhop and ECMP use
 * one lane whatever happens, and tuned tables are made for the lanes that there are.
 */
public final class Lanes {
    static final BooleanSupplier NEVER = () -> false;

    private Lanes() {}

    /** Whether OpenSM can be trusted to route the wiring on so many lanes. For DFSSSP that takes one to spare. */
    public static boolean fit(Wiring wiring, RoutingEngine engine, int lanes) {
        return fit(wiring, engine, lanes, NEVER);
    }

    /** The same for a caller that cannot wait: once {@code giveUp} is true, the answer is no. */
    public static boolean fit(Wiring wiring, RoutingEngine engine, int lanes, BooleanSupplier giveUp) {
        return withSpare(engine, count(wiring, engine, lanes, giveUp)) <= lanes;
    }

    /**
     * OpenSM's own count; for DFSSSP, with the switches' LIDs in the cluster's order. It stops at one more than
     * {@link Cluster#MAX_LANES}, which no fabric offers.
     */
    public static int needed(Wiring wiring, RoutingEngine engine) {
        return needed(wiring, engine, NEVER);
    }

    /** The answer means nothing once {@code giveUp} is true. */
    static int needed(Wiring wiring, RoutingEngine engine, BooleanSupplier giveUp) {
        return count(wiring, engine, Cluster.MAX_LANES, giveUp);
    }

    /** Refuses a topology whose routes do not fit the lanes of its cluster. */
    public static void check(Topology topology, RoutingEngine engine) {
        check(topology, engine, NEVER);
    }

    /** The same for a caller that cannot wait: it also refuses one whose lanes were not counted in time. */
    public static void check(Topology topology, RoutingEngine engine, BooleanSupplier giveUp) {
        int offered = topology.cluster().lanes();
        int needed = count(Wiring.of(topology), engine, offered, giveUp);
        if (needed > offered && giveUp.getAsBoolean()) {
            throw Refusal.tooLarge(
                    "Counting the lanes that %s needs for these %,d links takes longer than a request may. Choose a"
                            + " routing such as minhop or ecmp, or raise lightloom.limits.routing-time.",
                    engine, topology.links().size());
        }
        if (withSpare(engine, needed) > offered) {
            throw Refusal.impossible(
                    "Under %s these links need %s. Choose another routing, raise the cluster's lanes if the hardware "
                            + "has more, or let a search find links that fit.",
                    engine,
                    needed > offered
                            ? "more virtual lanes than the cluster's " + offered
                                    + ", so OpenSM would fall back to minhop"
                            : "all " + offered + " virtual lanes of the cluster, and other LIDs can take one more, "
                                    + "so OpenSM might fall back to minhop");
        }
    }

    /**
     * Which cycles DFSSSP breaks first depends on the site's LIDs, which are not known here, and that can cost a lane.
     * Routes that have no cycle need one lane under any LIDs.
     */
    private static int withSpare(RoutingEngine engine, int needed) {
        return engine == RoutingEngine.DFSSSP && needed > 1 ? needed + 1 : needed;
    }

    private static int count(Wiring wiring, RoutingEngine engine, int limit, BooleanSupplier giveUp) {
        return switch (engine) {
            case LASH -> new LashLanes(wiring, giveUp).count(limit);
            case DFSSSP -> dfsssp(wiring, limit, giveUp);
            case MINHOP, ECMP, TUNED, FTREE, UPDN, OTHER -> 1;
        };
    }

    private static int dfsssp(Wiring wiring, int limit, BooleanSupplier giveUp) {
        DfssspEngine engine = new DfssspEngine(wiring, giveUp);
        if (!engine.refill() || engine.exceededOpenSmDistances()) {
            return limit + 1;
        }
        return new DfssspLanes(engine, IntStream.range(0, wiring.switches()).toArray()).count(limit, giveUp);
    }
}

package dev.lightloom.platform.limits;

import dev.lightloom.platform.Limits;
import dev.lightloom.refusal.Refusal;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** The requests that this replica holds open until something happens. They hold no thread. */
@Component
public final class WaitingRequests {
    public static final Duration LONGEST = Duration.ofHours(1);

    private final Set<Place> places = ConcurrentHashMap.newKeySet();
    private final Limits limits;
    private volatile boolean closing;

    private record Place(CompletableFuture<Boolean> ended) {}

    WaitingRequests(Limits limits) {
        this.limits = limits;
    }

    /** Reads the query parameter {@code wait}. */
    public static Duration patience(double seconds) {
        if (!(seconds >= 0 && seconds <= LONGEST.toSeconds())) {
            throw Refusal.impossible("wait is %s, but must be from 0 to %d seconds.", seconds, LONGEST.toSeconds());
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }

    /** A place, which is given up when it is completed. It completes with false when patience runs out, or at shutdown. */
    public CompletableFuture<Boolean> admit(Duration patience) {
        if (places.size() >= limits.waitingRequests()) {
            throw Refusal.busy(
                    "%d requests are waiting already. Ask again without wait, or later.", limits.waitingRequests());
        }
        Place place = new Place(new CompletableFuture<>());
        places.add(place);
        var unused = place.ended()
                .completeOnTimeout(false, closing ? 0 : patience.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((result, error) -> places.remove(place));
        return place.ended();
    }

    /** Comes before the web server stops, which would otherwise wait for these. */
    @EventListener(ContextClosedEvent.class)
    void close() {
        closing = true;
        places.forEach(place -> place.ended().complete(false));
    }
}

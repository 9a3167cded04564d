package dev.lightloom.gpu.service;

import dev.lightloom.gpu.store.PoolStore;
import dev.lightloom.platform.limits.WaitingRequests;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Notices when an allocation leaves the queue, on whichever replica, by one query for all that clients wait for. */
@Component
final class QueueWatch {
    private static final Logger LOG = LoggerFactory.getLogger(QueueWatch.class);

    private final Set<Waiter> waiters = ConcurrentHashMap.newKeySet();
    private final PoolStore store;
    private final WaitingRequests requests;

    private record Waiter(UUID id, CompletableFuture<Boolean> left) {}

    QueueWatch(PoolStore store, WaitingRequests requests) {
        this.store = store;
        this.requests = requests;
    }

    /** Completes with true once it no longer waits, or with false when patience runs out. */
    CompletableFuture<Boolean> whenOutOfQueue(UUID id, Duration patience) {
        Waiter waiter = new Waiter(id, requests.admit(patience));
        waiters.add(waiter);
        return waiter.left().whenComplete((result, error) -> waiters.remove(waiter));
    }

    @Scheduled(fixedDelay = 100)
    void look() {
        // A copy, because whatever is added after the query must not be judged by it.
        List<Waiter> asked = List.copyOf(waiters);
        if (asked.isEmpty()) {
            return;
        }
        try {
            Set<UUID> waiting = store.waiting(asked.stream().map(Waiter::id).toList());
            asked.stream()
                    .filter(waiter -> !waiting.contains(waiter.id()))
                    .forEach(waiter -> waiter.left().complete(true));
        } catch (DataAccessException e) {
            LOG.warn("Cannot read the GPU queue: {}", e.getMostSpecificCause().getMessage());
        }
    }
}

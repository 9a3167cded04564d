package dev.lightloom.platform.job;

import dev.lightloom.platform.limits.WaitingRequests;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Keeps this replica in step with the jobs table, by one query for all the jobs that it runs or that its clients wait
 * for. So a cancellation or an ending is noticed wherever it happened, and a waiting request holds no thread.
 */
@Component
final class JobWatch {
    private static final Logger LOG = LoggerFactory.getLogger(JobWatch.class);

    private final Set<JobRun<?>> runs = ConcurrentHashMap.newKeySet();
    private final Set<Waiter> waiters = ConcurrentHashMap.newKeySet();
    private final JobTable table;
    private final WaitingRequests waitingRequests;
    private volatile boolean closing;

    JobWatch(JobTable table, WaitingRequests waitingRequests) {
        this.table = table;
        this.waitingRequests = waitingRequests;
    }

    private record Waiter(UUID id, CompletableFuture<Boolean> ended) {}

    void add(JobRun<?> run) {
        runs.add(run);
        if (run.attempt().cancelRequested()) {
            run.requestStop(JobRun.Stop.CANCELLED);
        }
        if (closing) {
            run.requestStop(JobRun.Stop.SUSPENDED);
        }
    }

    void remove(JobRun<?> run) {
        runs.remove(run);
        look();
    }

    /**
     * Completes with true once the job is no longer queued or running, or with false when patience runs out. A caller
     * that completes it gives up its place.
     */
    CompletableFuture<Boolean> whenEnded(UUID id, Duration patience) {
        Waiter waiter = new Waiter(id, waitingRequests.admit(patience));
        waiters.add(waiter);
        var unused = waiter.ended().whenComplete((result, error) -> waiters.remove(waiter));
        return waiter.ended();
    }

    @Scheduled(fixedDelay = 100)
    void look() {
        // Copies, because whatever is added after the query must not be judged by it.
        List<JobRun<?>> running = List.copyOf(runs);
        List<Waiter> waiting = List.copyOf(waiters);
        Set<UUID> ids = new HashSet<>();
        waiting.forEach(waiter -> ids.add(waiter.id()));
        running.forEach(run -> ids.add(run.attempt().id()));
        if (ids.isEmpty()) {
            return;
        }
        try {
            Map<UUID, JobTable.Attempt> active = table.active(ids);
            waiting.stream()
                    .filter(waiter -> !active.containsKey(waiter.id()))
                    .forEach(waiter -> waiter.ended().complete(true));
            running.forEach(run -> update(run, active.get(run.attempt().id())));
        } catch (DataAccessException e) {
            LOG.warn("Cannot read the jobs table: {}", e.getMostSpecificCause().getMessage());
        }
    }

    private static void update(JobRun<?> run, JobTable.@Nullable Attempt latest) {
        if (latest == null || latest.attempt() != run.attempt().attempt()) {
            run.requestStop(JobRun.Stop.SUSPENDED);
        } else if (latest.cancelRequested()) {
            run.requestStop(JobRun.Stop.CANCELLED);
        }
        run.saveProgress();
    }

    /** Comes before the workers stop, which would otherwise wait for their jobs. */
    @EventListener(ContextClosedEvent.class)
    void close() {
        closing = true;
        runs.forEach(run -> run.requestStop(JobRun.Stop.SUSPENDED));
    }
}

package dev.lightloom.platform.job;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** This replica's workers: one db-scheduler for each queue. */
@Component
final class JobWorkers implements SmartLifecycle {
    /** How soon a job that another replica accepted is noticed. This replica's own start at once. */
    private static final Duration POLLING = Duration.ofMillis(100);

    private static final int MISSED_HEARTBEATS = 5;
    private static final Duration RETRY_AFTER_OUTAGE = Duration.ofSeconds(1);
    private static final Duration SHUTDOWN_PATIENCE = Duration.ofSeconds(15);

    private final Map<JobQueue, Scheduler> schedulers = new ConcurrentHashMap<>();
    private final DataSource dataSource;
    private final JobRunner runner;
    private final JobSettings settings;

    JobWorkers(DataSource dataSource, JobRunner runner, JobSettings settings) {
        this.dataSource = dataSource;
        this.runner = runner;
        this.settings = settings;
    }

    @Override
    public void start() {
        // A scheduler passes over tasks that it does not know, so a newer release's kinds wait for its replicas.
        List<Task<?>> tasks = runner.kinds().stream().<Task<?>>map(this::task).toList();
        for (JobQueue queue : JobQueue.values()) {
            if (settings.workers(queue) > 0) {
                Scheduler scheduler = Scheduler.create(dataSource, tasks)
                        .tableName(queue.table())
                        .jdbcCustomization(JobQueue.POSTGRESQL)
                        .threads(settings.workers(queue))
                        // Takes no more jobs than it has free workers, which leaves the rest to other replicas.
                        .pollUsingLockAndFetch(0.5, 1.0)
                        .pollingInterval(POLLING)
                        .heartbeatInterval(settings.heartbeat())
                        .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                        .shutdownMaxWait(SHUTDOWN_PATIENCE)
                        .build();
                schedulers.put(queue, scheduler);
                scheduler.start();
            }
        }
    }

    /** A job that is interrupted keeps the time at which it was first due, and so its place at the head of the queue. */
    private Task<Void> task(String kind) {
        CompletionHandler<Void> again = (done, task) -> task.reschedule(done, done.getExecution().executionTime);
        return Tasks.custom(kind, Void.class)
                .onDeadExecution(again::complete)
                .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY_AFTER_OUTAGE))
                .execute((task, context) -> runner.attempt(UUID.fromString(task.getId()))
                        ? again
                        : new CompletionHandler.OnCompleteRemove<>());
    }

    @TransactionalEventListener
    void wake(Jobs.Queued event) {
        Optional.ofNullable(schedulers.get(event.queue())).ifPresent(Scheduler::triggerCheckForDueExecutions);
    }

    /** Comes before the jobs are handed back, which this replica would take again while its web server shuts down. */
    @EventListener(ContextClosedEvent.class)
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void takeNoMore() {
        schedulers.values().forEach(Scheduler::pause);
    }

    @Override
    public void stop() {
        schedulers.values().forEach(Scheduler::stop);
        schedulers.clear();
    }

    @Override
    public boolean isRunning() {
        return !schedulers.isEmpty();
    }
}

package dev.lightloom.platform.job;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.lightloom.platform.Limits;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javax.sql.DataSource;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Submits, cancels and awaits jobs of every kind. Each method joins the caller's transaction, if any. */
@Component
public final class Jobs {
    private final Map<JobQueue, SchedulerClient> queues = new EnumMap<>(JobQueue.class);
    private final Resources resources;
    private final JobTable table;
    private final JobWatch watch;
    private final JobStreams streams;
    private final TransactionTemplate transaction;
    private final ApplicationEventPublisher events;
    private final Executor replies;
    private final Limits limits;
    private final Clock clock;

    Jobs(
            DataSource dataSource,
            Resources resources,
            JobTable table,
            JobWatch watch,
            JobStreams streams,
            TransactionTemplate transaction,
            ApplicationEventPublisher events,
            @Qualifier("applicationTaskExecutor") Executor replies,
            Limits limits,
            Clock clock) {
        this.resources = resources;
        this.table = table;
        this.watch = watch;
        this.streams = streams;
        this.transaction = transaction;
        this.events = events;
        this.replies = replies;
        this.limits = limits;
        this.clock = clock;
        // Through this proxy a task is written in the transaction of its job: both are stored, or neither.
        DataSource transactional = new TransactionAwareDataSourceProxy(dataSource);
        for (JobQueue queue : JobQueue.values()) {
            queues.put(
                    queue,
                    SchedulerClient.Builder.create(transactional)
                            .tableName(queue.table())
                            .jdbcCustomization(JobQueue.POSTGRESQL)
                            .build());
        }
    }

    record Queued(JobQueue queue) {}

    /** Stores a new job and queues it. A job that is stored with {@link Resources#add} alone stays planned. */
    public <J extends Job> J submit(J job) {
        return transaction.execute(status -> {
            start(job.getClass(), resources.add(job).id());
            return job;
        });
    }

    /** Stores a job whose work another job has done. The caller adds its result in the same transaction. */
    public <J extends Job> J addSucceeded(J job) {
        return transaction.execute(status -> {
            UUID id = resources.add(job).id();
            for (JobStatus step : List.of(JobStatus.QUEUED, JobStatus.RUNNING, JobStatus.SUCCEEDED)) {
                table.move(id, step, null);
            }
            resources.lock(job.getClass(), id);
            return job;
        });
    }

    /** Queues a planned job. */
    public <J extends Job> J start(Class<J> type, UUID id) {
        return transaction.execute(status -> {
            J job = resources.lock(type, id);
            if (job.status() != JobStatus.PLANNED) {
                throw Refusal.conflict(
                        "The %s %s is %s, and only a planned one can start. Create a new one.",
                        Resources.noun(type), id, Spelling.of(job.status()));
            }
            if (table.queuedOfSameKind(id) >= limits.queuedJobs()) {
                throw Refusal.busy(
                        "%d jobs of this kind are queued already. Try again later, or cancel some.",
                        limits.queuedJobs());
            }
            table.move(id, JobStatus.QUEUED, null);
            requireNonNull(queues.get(job.queue()))
                    .scheduleIfNotExists(new TaskInstance<Void>(Job.kindOf(type), id.toString()), clock.instant());
            events.publishEvent(new Queued(job.queue()));
            return resources.lock(type, id);
        });
    }

    /** A job that never ran is cancelled here. One that did is left to its handler, which may have work to keep or undo. */
    public <J extends Job> J cancel(Class<J> type, UUID id) {
        return transaction.execute(status -> {
            J job = resources.lock(type, id);
            if (job.status().hasEnded()) {
                return job;
            }
            if (job.jobInfo().attempts() == 0) {
                table.move(id, JobStatus.CANCELLED, null);
            } else {
                table.requestCancel(id);
            }
            return resources.lock(type, id);
        });
    }

    JobStreams streams() {
        return streams;
    }

    /** The job as soon as it is neither queued nor running, or as it stands when patience runs out. */
    public <J extends Job> CompletableFuture<J> await(Class<J> type, UUID id, Duration patience) {
        J job = resources.get(type, id);
        return job.status().isActive() && !patience.isZero()
                ? watch.whenEnded(id, patience).thenApplyAsync(ended -> resources.get(type, id), replies)
                : CompletableFuture.completedFuture(job);
    }
}

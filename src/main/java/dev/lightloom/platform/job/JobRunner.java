package dev.lightloom.platform.job;

import dev.lightloom.platform.database.SqlFailure;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.problem.Problem;
import dev.lightloom.platform.problem.Problems;
import dev.lightloom.platform.resource.Resources;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinPool.ForkJoinWorkerThreadFactory;
import java.util.concurrent.ForkJoinWorkerThread;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes one attempt at a job, from the claim to its next status. */
@Component
final class JobRunner {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final String LOG_FIELD = "job";

    private final List<JobHandler<?>> handlers;
    private final JobTable table;
    private final JobWatch watch;
    private final Resources resources;
    private final TransactionTemplate transaction;
    private final JobSettings settings;
    private final ApplicationEventPublisher events;

    JobRunner(
            List<JobHandler<?>> handlers,
            JobTable table,
            JobWatch watch,
            Resources resources,
            TransactionTemplate transaction,
            JobSettings settings,
            ApplicationEventPublisher events) {
        this.handlers = handlers;
        this.table = table;
        this.watch = watch;
        this.resources = resources;
        this.transaction = transaction;
        this.settings = settings;
        this.events = events;
    }

    List<String> kinds() {
        return handlers.stream().map(handler -> Job.kindOf(handler.type())).toList();
    }

    /** Returns whether the job needs another attempt. Throws if the database cannot be reached. */
    boolean attempt(UUID id) {
        try (MDC.MDCCloseable ignored = MDC.putCloseable(LOG_FIELD, id.toString())) {
            table.claim(id).ifPresent(attempt -> {
                Job job = resources.get(Job.class, id);
                run(handlerOf(job), job, attempt);
            });
            return table.active(List.of(id)).containsKey(id);
        }
    }

    private JobHandler<?> handlerOf(Job job) {
        return handlers.stream()
                .filter(handler -> handler.type().isInstance(job))
                .findFirst()
                .orElseThrow();
    }

    private <J extends Job> void run(JobHandler<J> handler, Job job, JobTable.Attempt attempt) {
        LOG.info("Starting {} {}, attempt {}", Resources.noun(handler.type()), job.id(), attempt.attempt());
        ForkJoinPool pool = poolFor(job);
        long began = System.nanoTime();
        JobRun<J> run = new JobRun<>(handler.type(), attempt, table, resources, transaction, pool);
        watch.add(run);
        try {
            run.settle(attempt.crashes() >= settings.crashLimit() ? crashed(attempt) : problemOf(handler, job, run));
            resources.find(handler.type(), job.id()).ifPresent(now -> announce(now, began));
        } catch (CancellationException e) {
            LOG.warn("Attempt {} at job {} was overtaken, and its work is dropped", attempt.attempt(), job.id());
        } finally {
            pool.shutdownNow();
            watch.remove(run);
        }
    }

    /** Its threads log with the job's id, as the handler's own does. */
    private ForkJoinPool poolFor(Job job) {
        ForkJoinWorkerThreadFactory threads = pool -> new ForkJoinWorkerThread(pool) {
            @Override
            protected void onStart() {
                super.onStart();
                MDC.put(LOG_FIELD, job.id().toString());
            }
        };
        return new ForkJoinPool(settings.threadsPerJob(job.queue()), threads, null, false);
    }

    private void announce(Job job, long beganNanos) {
        Duration took = Duration.ofNanos(System.nanoTime() - beganNanos);
        Problem problem = job.jobInfo().problem();
        LOG.info(
                "The {} {} is {} after {} ms{}",
                Resources.noun(job.getClass()),
                job.id(),
                Spelling.of(job.status()),
                took.toMillis(),
                problem == null ? "" : ": " + problem.detail());
        events.publishEvent(new AttemptEnded(job, took));
    }

    /** Runs the handler; null if nothing went wrong. */
    private static <J extends Job> @Nullable Problem problemOf(JobHandler<J> handler, Job job, JobRun<J> run) {
        try {
            handler.run(handler.type().cast(job), run);
            return null;
        } catch (Exception | Error e) {
            if (SqlFailure.of(e) == SqlFailure.OUTAGE) {
                throw new IllegalStateException("The database went away; the job will be tried again", e);
            }
            return run.wasStopped() && ExceptionUtils.hasCause(e, CancellationException.class)
                    ? null
                    : Problems.from(e);
        }
    }

    private static Problem crashed(JobTable.Attempt attempt) {
        return Problem.of(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "The job lost its worker or its database " + attempt.crashes() + " times and is not tried again."
                        + " If the service is being killed for its memory, give it more or use a smaller input.");
    }
}

package dev.lightloom.platform.job;

import static java.util.Objects.requireNonNull;

import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.platform.problem.Problem;
import dev.lightloom.platform.resource.Resources;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;

/** One attempt at a job, as its handler sees it. Any thread may use it. */
public final class JobRun<J extends Job> {
    /** Why a handler is asked to stop. */
    enum Stop {
        CANCELLED,
        /** This replica is shutting down, or another has taken the job over. The job goes on elsewhere. */
        SUSPENDED
    }

    /** A job that gets so much work stored did not kill its earlier workers, whose loss is then no longer held against it. */
    private static final Duration PROOF_OF_HEALTH = Duration.ofMinutes(5);

    private final Class<J> type;
    private final JobTable.Attempt attempt;
    private final JobTable table;
    private final Resources resources;
    private final TransactionTemplate transaction;
    private final ForkJoinPool pool;
    private final AtomicReference<@Nullable Long> firstCheckpointNanos = new AtomicReference<>();

    private final AtomicReference<@Nullable Stop> requested = new AtomicReference<>();
    private final AtomicReference<@Nullable Object> unsavedProgress = new AtomicReference<>();

    /** A request counts only once the handler has seen it: work that was never cut short has simply succeeded. */
    private volatile @Nullable Stop obeyed;

    private volatile boolean leaving;
    private volatile boolean settled;

    JobRun(
            Class<J> type,
            JobTable.Attempt attempt,
            JobTable table,
            Resources resources,
            TransactionTemplate transaction,
            ForkJoinPool pool) {
        this.type = type;
        this.attempt = attempt;
        this.table = table;
        this.resources = resources;
        this.transaction = transaction;
        this.pool = pool;
    }

    /** This job's own threads; {@code getParallelism()} is its share of the cores. */
    public ForkJoinPool pool() {
        return pool;
    }

    /** 1 the first time that the job runs. */
    public int attemptNumber() {
        return attempt.attempt();
    }

    /** Whether the job was cancelled or must move to another worker. Cheap enough for an inner loop. */
    public boolean stopRequested() {
        Stop stop = requested.get();
        if (stop != null) {
            obeyed = stop;
        }
        return stop != null;
    }

    /** Whether the reason to stop is that a user cancelled the job. */
    public boolean cancelled() {
        return requested.get() == Stop.CANCELLED && stopRequested();
    }

    /** Whether the job must move to another worker, even if it was cancelled first. Asking commits to nothing. */
    public boolean mustMove() {
        return leaving;
    }

    /** Leaves the job to its next attempt, whatever the handler has seen: for a cancellation that is not yet carried out. */
    public void handOver() {
        requested.set(Stop.SUSPENDED);
        obeyed = Stop.SUSPENDED;
    }

    /** For work that has nothing to keep when it is stopped. */
    public void throwIfStopRequested() {
        if (stopRequested()) {
            throw new CancellationException();
        }
    }

    /** Shows a snapshot to users. It costs one write to memory; the latest is stored a few times a second. */
    public void report(Record progress) {
        unsavedProgress.set(progress);
    }

    /** Stores what a later attempt needs to go on from here. */
    public void checkpoint(Record state) {
        long now = System.nanoTime();
        firstCheckpointNanos.compareAndSet(null, now);
        boolean proven = now - requireNonNull(firstCheckpointNanos.get()) > PROOF_OF_HEALTH.toNanos();
        fenced(() -> table.saveCheckpoint(attempt.id(), state, proven));
    }

    public <C extends Record> Optional<C> lastCheckpoint(Class<C> checkpointType) {
        return table.checkpoint(attempt.id()).map(json -> StoredJson.read(json, checkpointType));
    }

    /** Changes the job's entity, and anything else, in one transaction that only the newest attempt can commit. */
    public void save(Consumer<J> change) {
        fenced(() -> change.accept(resources.get(type, attempt.id())));
    }

    /**
     * Like {@link #save}, and ends the job in the same transaction: as cancelled if the handler saw a cancellation, else
     * as succeeded. Work that a shutdown cut short is not stored, because the job will run again.
     */
    public void finish(Consumer<J> storeResult) {
        if (obeyed == Stop.SUSPENDED) {
            throw new CancellationException();
        }
        fenced(() -> {
            storeResult.accept(resources.get(type, attempt.id()));
            moveTo(outcome(), null);
        });
        settled = true;
    }

    /** Gives the job the status that its handler's return or exception implies, unless it has one. */
    void settle(@Nullable Problem problem) {
        if (!settled) {
            fenced(() -> moveTo(problem == null ? outcome() : JobStatus.FAILED, problem));
        }
    }

    private JobStatus outcome() {
        Stop stop = obeyed;
        if (stop == null) {
            return JobStatus.SUCCEEDED;
        }
        return stop == Stop.CANCELLED ? JobStatus.CANCELLED : JobStatus.QUEUED;
    }

    private void moveTo(JobStatus status, @Nullable Problem problem) {
        saveProgress();
        table.move(attempt.id(), status, problem);
    }

    private void fenced(Runnable writes) {
        transaction.executeWithoutResult(status -> {
            if (!table.hold(attempt)) {
                leaving = true;
                handOver();
                throw new CancellationException("Another attempt owns the job");
            }
            writes.run();
        });
    }

    void saveProgress() {
        Object progress = unsavedProgress.get();
        if (progress != null && table.saveProgress(attempt, progress)) {
            unsavedProgress.compareAndSet(progress, null);
        }
    }

    /** The first reason stands. */
    void requestStop(Stop reason) {
        requested.compareAndSet(null, reason);
        if (reason == Stop.SUSPENDED) {
            leaving = true;
        }
    }

    boolean wasStopped() {
        return obeyed != null;
    }

    JobTable.Attempt attempt() {
        return attempt;
    }
}

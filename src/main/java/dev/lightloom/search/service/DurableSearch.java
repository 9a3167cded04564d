package dev.lightloom.search.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.partition.Assignment;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.routing.Design;
import dev.lightloom.search.Algorithm;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.Budget;
import dev.lightloom.search.History;
import dev.lightloom.search.LowerBound;
import dev.lightloom.search.Problem;
import dev.lightloom.search.Progress;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.SearchResult;
import dev.lightloom.search.SearchSettings;
import dev.lightloom.search.StopReason;
import dev.lightloom.search.format.SearchProgress;
import dev.lightloom.search.format.SearchRequest;
import dev.lightloom.search.store.SearchEntity;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a search inside a job: shows its progress, checkpoints its best design, and goes on from an earlier attempt's. */
final class DurableSearch implements SearchMonitor, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DurableSearch.class);
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(2);

    /** A large checkpoint is followed by a pause so many times as long as it took. */
    private static final int PAUSE_FACTOR = 20;

    /** Enough for a resumed search to price its baselines again, however little time it had left. */
    private static final Duration SHORTEST_RESUMPTION = Duration.ofSeconds(1);

    private final Problem problem;
    private final SearchRequest request;
    private final JobRun<SearchEntity> run;
    private final @Nullable Checkpoint resumed;
    private final History convergence;
    private final long startNanos = System.nanoTime();
    private final AtomicLong nextCheckpointNanos = new AtomicLong(CHECKPOINT_INTERVAL.toNanos());

    /** Its own thread, so that a slow database does not hold the search up. */
    private final ExecutorService checkpointer = Executors.newSingleThreadExecutor();

    private volatile @Nullable Double lowerBoundSeconds;
    private volatile @Nullable Map<String, Double> baselineSeconds;
    private volatile @Nullable Assignment assignment;
    private volatile @Nullable Supplier<Checkpoint> latest;
    private final long limitNanos;
    private volatile boolean outOfTime;

    DurableSearch(Problem problem, SearchRequest request, JobRun<SearchEntity> run, @Nullable Checkpoint resumed) {
        this.problem = problem;
        this.request = request;
        this.limitNanos = request.timeLimit().toNanos();
        this.run = run;
        this.resumed = resumed;
        this.assignment = resumed == null ? null : resumed.assignment().orElse(null);
        this.convergence = new History(earlierHistory());
    }

    private List<Progress> earlierHistory() {
        return resumed == null ? List.of() : resumed.history();
    }

    @Override
    public void close() {
        checkpointer.shutdownNow();
    }

    /** The result of this attempt's search, as that of the whole job. */
    SearchResult concluded(SearchResult result) {
        List<Progress> history = Stream.concat(
                        earlierHistory().stream(), result.history().stream().map(this::sinceFirstAttempt))
                .toList();
        Progress last = history.get(history.size() - 1);
        report(last);
        if (result.stopReason() == StopReason.CANCELLED && !run.cancelled() && latest != null) {
            save(); // The replica is shutting down.
        }
        return result.after(history, outOfTime ? StopReason.TIME_LIMIT : result.stopReason());
    }

    /** A repeatable run and the paper's start over instead, which gives the design that they would have found. */
    private boolean canResume() {
        return request.maxEvaluations() == null && request.algorithm() != Algorithm.PAPER;
    }

    SearchSettings settings() {
        SearchSettings asked = request.settings();
        if (resumed == null) {
            return asked;
        }
        Duration left = request.timeLimit().minusMillis(Math.round(resumed.elapsedSeconds() * 1000));
        return new SearchSettings(
                asked.algorithm(),
                new Budget.Time(Collections.max(List.of(left, SHORTEST_RESUMPTION))),
                asked.seed() + run.attemptNumber(),
                resumed.design(problem));
    }

    @Override
    public boolean cancelled() {
        if (request.maxEvaluations() != null && System.nanoTime() - startNanos > limitNanos) {
            outOfTime = true;
        }
        return outOfTime || run.stopRequested();
    }

    @Override
    public void prepared(LowerBound bound, List<Baseline> baselines) {
        lowerBoundSeconds = bound.seconds();
        baselineSeconds = baselines.stream()
                .filter(baseline -> baseline.unmet() == null)
                .collect(Collectors.toMap(
                        baseline -> Spelling.of(baseline.shape()),
                        baseline -> baseline.cost().seconds(),
                        Math::min));
    }

    @Override
    public void partitioned(Assignment moved) {
        assignment = moved;
    }

    @Override
    public void progressed(Progress ofThisAttempt, Supplier<Design> best) {
        Progress progress = sinceFirstAttempt(ofThisAttempt);
        convergence.addIfNews(progress);
        report(progress);
        if (!canResume()) {
            return;
        }
        Assignment placed = assignment;
        latest = () -> Checkpoint.of(progress, convergence.points(), best.get(), placed);
        long due = nextCheckpointNanos.get();
        if (System.nanoTime() - startNanos >= due && nextCheckpointNanos.compareAndSet(due, Long.MAX_VALUE)) {
            checkpointer.execute(this::save);
        }
    }

    private synchronized void save() {
        long began = System.nanoTime();
        long pause = CHECKPOINT_INTERVAL.toNanos();
        try {
            run.checkpoint(requireNonNull(latest).get());
            pause = Math.max(pause, PAUSE_FACTOR * (System.nanoTime() - began));
        } catch (RuntimeException e) {
            LOG.warn("A checkpoint was not stored; the next may be: {}", ExceptionUtils.getRootCauseMessage(e));
        }
        nextCheckpointNanos.set(System.nanoTime() - startNanos + pause);
    }

    private void report(Progress progress) {
        run.report(new SearchProgress(
                null,
                progress.elapsedSeconds(),
                progress.evaluations(),
                progress.seconds(),
                progress.fabricSeconds(),
                lowerBoundSeconds,
                baselineSeconds,
                convergence.points()));
    }

    private Progress sinceFirstAttempt(Progress progress) {
        return resumed == null
                ? progress
                : new Progress(
                        resumed.elapsedSeconds() + progress.elapsedSeconds(),
                        resumed.evaluations() + progress.evaluations(),
                        progress.seconds(),
                        progress.fabricSeconds());
    }
}

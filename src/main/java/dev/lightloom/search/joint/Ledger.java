package dev.lightloom.search.joint;

import dev.lightloom.partition.Assignment;
import dev.lightloom.routing.Design;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.Budget;
import dev.lightloom.search.History;
import dev.lightloom.search.LowerBound;
import dev.lightloom.search.Progress;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Deals one budget out to the stages of a joint search, and tells their progress as that of one. Thread-safe. */
final class Ledger {
    private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** Of a time limit. A sweep of a huge graph can overrun its stage, and the baselines must still be judged. */
    private static final double LEAST_SHARE = 0.03;

    private final Budget budget;
    private final SearchMonitor monitor;
    private final long began = System.nanoTime();
    private final AtomicLong evaluations = new AtomicLong();
    private final History history = new History(List.of());

    private @Nullable Supplier<Design> bestDesign;
    private @Nullable Plan kept;
    private volatile long reportedAt = began - REPORT_NANOS;

    Ledger(Budget budget, SearchMonitor monitor) {
        this.budget = budget;
        this.monitor = monitor;
    }

    /** A share of what is left. Call it while no stage is under way. */
    Budget share(double share) {
        if (budget instanceof Budget.Evaluations counted) {
            return new Budget.Evaluations(Math.max(1, (long) (share * (counted.limit() - evaluations.get()))));
        }
        long limit = ((Budget.Time) budget).limit().toNanos();
        long left = limit - (System.nanoTime() - began);
        return new Budget.Time(Duration.ofNanos((long) Math.max(LEAST_SHARE * limit, share * left)));
    }

    StopReason whenSpent() {
        return budget instanceof Budget.Time ? StopReason.TIME_LIMIT : StopReason.EVALUATION_LIMIT;
    }

    boolean cancelled() {
        return monitor.cancelled();
    }

    /** Whether no further round may begin. Rounds share an evaluation budget out among themselves. */
    boolean isSpent() {
        return cancelled()
                || (budget instanceof Budget.Time timed
                        && System.nanoTime() - began >= timed.limit().toNanos());
    }

    void count(long moreEvaluations) {
        evaluations.addAndGet(moreEvaluations);
    }

    /** Takes note of a better design for the partition in hand, from a stage that is under way. */
    private synchronized void note(double seconds, double fabricSeconds, Supplier<Design> design) {
        if (recordIfFaster(seconds, fabricSeconds)
                || (seconds == latest().seconds() && fabricSeconds <= latest().fabricSeconds())) {
            bestDesign = design;
        }
    }

    private boolean recordIfFaster(double seconds, double fabricSeconds) {
        boolean faster = history.last().map(last -> seconds < last.seconds()).orElse(true);
        if (faster) {
            history.add(now(0, seconds, fabricSeconds));
        }
        return faster;
    }

    /** The partition in hand, before any vertex has moved. */
    void partitioned(Assignment assignment) {
        monitor.partitioned(assignment);
    }

    /** Returns the best plan that it has been given, whose partition and design are then the ones in hand. */
    synchronized Plan keep(Plan plan) {
        Plan best = kept == null ? plan : plan.orBetter(kept);
        kept = best;
        partitioned(best.partition().assignment());
        recordIfFaster(best.score().seconds(), best.score().fabricSeconds());
        bestDesign = best::design; // Also if it is slower, and better only with its rewiring counted.
        return best;
    }

    /** Tells the monitor where the search stands, if it has not been told lately. */
    void reportIfDue(long uncountedEvaluations) {
        if (System.nanoTime() - reportedAt >= REPORT_NANOS) {
            report(uncountedEvaluations);
        }
    }

    private synchronized void report(long uncountedEvaluations) {
        if (bestDesign != null) {
            reportedAt = System.nanoTime();
            monitor.progressed(now(uncountedEvaluations, latest().seconds(), latest().fabricSeconds()), bestDesign);
        }
    }

    /** The improvements, and last the given figures. */
    synchronized List<Progress> close(double seconds, double fabricSeconds) {
        history.add(now(0, seconds, fabricSeconds));
        report(0);
        return history.points();
    }

    private Progress latest() {
        return history.last().orElseThrow();
    }

    private Progress now(long uncountedEvaluations, double seconds, double fabricSeconds) {
        return new Progress(
                (System.nanoTime() - began) / 1e9, evaluations.get() + uncountedEvaluations, seconds, fabricSeconds);
    }

    /** For a search of placement and cabling, whose bound and baselines hold only until vertices move again. */
    SearchMonitor forStage() {
        return new Stage() {
            @Override
            public void progressed(Progress progress, Supplier<Design> best) {
                note(progress.seconds(), progress.fabricSeconds(), best);
                reportIfDue(progress.evaluations());
            }
        };
    }

    /** For the last search, whose bound and baselines are those of the result. */
    SearchMonitor forLastStage() {
        return new Stage() {
            @Override
            public void prepared(LowerBound bound, List<Baseline> baselines) {
                monitor.prepared(bound, baselines);
            }

            @Override
            public void progressed(Progress progress, Supplier<Design> best) {
                reportIfDue(progress.evaluations());
            }
        };
    }

    private class Stage implements SearchMonitor {
        @Override
        public boolean cancelled() {
            return monitor.cancelled();
        }
    }
}

package dev.lightloom.search.referee;

import dev.lightloom.routing.Design;
import dev.lightloom.search.History;
import dev.lightloom.search.Progress;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.anneal.Meter;
import dev.lightloom.search.anneal.Score;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The convergence history, and the reports to a monitor. What it hears never steers the search. Thread-safe. */
public final class Chronicle {
    private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final SearchMonitor monitor;
    private final Meter meter;
    private final History history = new History(List.of());

    private volatile @Nullable Best best;
    private volatile long reportedAt = -REPORT_NANOS;

    private record Best(Score score, Supplier<Design> design) {}

    public Chronicle(SearchMonitor monitor, Meter meter) {
        this.monitor = monitor;
        this.meter = meter;
    }

    /** Takes note of a design that keeps to the rules, if it is the best so far. */
    synchronized void note(Score score, Supplier<Design> design) {
        Best former = best;
        if (former == null || score.beats(former.score())) {
            best = new Best(score, design);
            history.add(now(score));
        }
    }

    /** Tells the monitor where the search stands, if it has not been told lately. */
    public void reportIfDue() {
        Best known = best;
        long time = meter.elapsedNanos();
        if (known != null && time - reportedAt >= REPORT_NANOS) {
            reportedAt = time;
            monitor.progressed(now(known.score()), known.design());
        }
    }

    /** Ends the history with the result. */
    public synchronized List<Progress> close(Verdict result) {
        Progress last = now(result.score());
        history.add(last);
        monitor.progressed(last, result::design);
        return history.points();
    }

    private Progress now(Score score) {
        return new Progress(meter.elapsedNanos() / 1e9, meter.evaluations(), score.seconds(), score.fabricSeconds());
    }
}

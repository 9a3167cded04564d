package dev.lightloom.demo;

import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.refusal.Refusal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs the demo on this replica, once at a time, and keeps its last report. */
@Component
public final class DemoRuns {
    private static final Logger LOG = LoggerFactory.getLogger(DemoRuns.class);
    private static final double SECONDS_PER_SEARCH = 5;

    /** In a smaller graph one vertex has so many edges that its server's cable sets the time of every design. */
    private static final int SCALE = 18;

    private final Demo demo;
    private final List<String> report = new CopyOnWriteArrayList<>();
    private @Nullable CompletableFuture<List<String>> latest;

    /**
     * The demo on the replica that answers.
     *
     * @param running whether it is at work
     * @param report what it has found so far, or why it stopped; empty if it has not run since the service started
     */
    public record DemoState(boolean running, List<String> report) {}

    DemoRuns(Demo demo) {
        this.demo = demo;
    }

    /** Joins the run that is under way, if there is one. Completes with the report. */
    public synchronized CompletableFuture<List<String>> start() {
        if (latest == null || latest.isDone()) {
            report.clear();
            latest = CompletableFuture.supplyAsync(this::run, work -> new Thread(work, "demo").start());
        }
        return latest;
    }

    public synchronized DemoState state() {
        return new DemoState(latest != null && !latest.isDone(), List.copyOf(report));
    }

    private List<String> run() {
        LOG.info("Running the demo, which takes about half a minute the first time");
        try {
            demo.run(SCALE, SECONDS_PER_SEARCH, RewiringTimes.PAPER, report::add);
        } catch (Refusal e) {
            report.add("The demo has stopped. " + e.getMessage());
        } catch (RuntimeException e) {
            LOG.error("The demo has failed", e);
            report.add("The demo has failed. The service's log says why.");
        }
        return List.copyOf(report);
    }
}

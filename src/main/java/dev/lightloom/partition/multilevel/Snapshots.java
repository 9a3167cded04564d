package dev.lightloom.partition.multilevel;

import dev.lightloom.partition.Assignment;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Hands out what one long annealing run has reached, now and then, so that a crash does not lose the whole run. */
public final class Snapshots {
    /** A snapshot is followed by a pause at least so many times as long as it took. */
    private static final int PAUSE_FACTOR = 20;

    private final long intervalNanos;
    private final Consumer<Assignment> receiver;
    private long lastNanos = System.nanoTime();
    private long pauseNanos;

    public Snapshots(Duration interval, Consumer<Assignment> receiver) {
        this.intervalNanos = interval.toNanos();
        this.receiver = receiver;
        pauseNanos = intervalNanos;
    }

    /** For a run that must not depend on the clock. */
    public static Snapshots none() {
        return new Snapshots(Duration.ofNanos(Long.MAX_VALUE), assignment -> {});
    }

    void takeIfDue(Supplier<Assignment> reached) {
        long began = System.nanoTime();
        if (began - lastNanos >= pauseNanos) {
            receiver.accept(reached.get());
            lastNanos = System.nanoTime();
            pauseNanos = Math.max(intervalNanos, PAUSE_FACTOR * (lastNanos - began));
        }
    }
}

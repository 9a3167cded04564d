package dev.lightloom.benchmarks.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects durations, in milliseconds. Thread-safe. */
public final class Stopwatch {
    private final List<Double> millis = new ArrayList<>();

    public void time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        addSince(start);
    }

    public void addSince(long startNanos) {
        add((System.nanoTime() - startNanos) / 1e6);
    }

    public synchronized void add(double duration) {
        millis.add(duration);
    }

    public synchronized int count() {
        return millis.size();
    }

    /** By nearest rank: 50 is the median, and 100 the longest. */
    public synchronized double percentile(double percent) {
        Collections.sort(millis);
        return millis.get((int) Math.ceil(percent / 100 * millis.size()) - 1);
    }

    @Override
    public String toString() {
        return "median %.1f ms, 99th percentile %.1f ms, longest %.1f ms, of %,d"
                .formatted(percentile(50), percentile(99), percentile(100), count());
    }
}

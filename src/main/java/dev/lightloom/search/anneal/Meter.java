package dev.lightloom.search.anneal;

import dev.lightloom.search.Budget;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Counts a search's time and evaluations, and deals out what is left. Under an evaluation budget no share depends on
 * the clock or on the number of threads. Thread-safe.
 */
public final class Meter {
    /** A repeatable search is planned for this many threads, whatever it gets. */
    private static final int PLANNED_THREADS = 2;

    private final long began = System.nanoTime();
    private final long evaluationLimit;
    private final long wholeNanos;
    private final int threads;
    private final BooleanSupplier cancelled;
    private final AtomicLong evaluations = new AtomicLong();
    private final AtomicLong charged = new AtomicLong();

    private long closingNanos;
    private long laneNanos;
    private volatile long nanoLimit;
    private volatile boolean finished;
    private volatile Runnable heartbeat = () -> {};

    /** @param cancelled polled all the time by the working threads */
    public Meter(Budget budget, int threads, BooleanSupplier cancelled) {
        evaluationLimit = budget instanceof Budget.Evaluations counted ? counted.limit() : Long.MAX_VALUE;
        wholeNanos = budget instanceof Budget.Time timed ? timed.limit().toNanos() : Long.MAX_VALUE;
        nanoLimit = wholeNanos;
        this.threads = isRepeatable() ? PLANNED_THREADS : threads;
        this.cancelled = cancelled;
    }

    /** Has the working threads run this whenever they count evaluations. */
    public void onWork(Runnable quickTask) {
        heartbeat = quickTask;
    }

    public boolean isRepeatable() {
        return evaluationLimit != Long.MAX_VALUE;
    }

    /** How many runs to plan side by side. */
    public int width() {
        return threads;
    }

    /** Keeps time back for judging and explaining the result. */
    public synchronized void reserve(long nanos) {
        closingNanos = nanos;
        applyReserves();
    }

    synchronized void reserveForLanes(long nanos) {
        laneNanos = nanos;
        applyReserves();
    }

    /** The search keeps at least half of its time. */
    private void applyReserves() {
        if (!isRepeatable()) {
            nanoLimit = wholeNanos - Math.min(closingNanos + laneNanos, wholeNanos / 2);
        }
    }

    /** Whether a step that has taken so long may go on: it is a small part of the limit, and could be done again. */
    boolean affordsTwice(long nanos) {
        return !cancelled.getAsBoolean() && nanos <= wholeNanos / 8 && elapsedNanos() + nanos <= wholeNanos;
    }

    /** Under an evaluation budget there is always time. */
    public boolean hasTimeFor(long nanos) {
        return isRepeatable() || elapsedNanos() + nanos <= nanoLimit;
    }

    /** Splits a fraction of what is left evenly among runs. Call it while none is under way. */
    public Supplier<Allowance> share(double fraction, int runs) {
        if (isRepeatable()) {
            long each = (long) (fraction * left() / runs);
            return () -> new Allowance(this, each, Long.MAX_VALUE);
        }
        int waves = (runs + threads - 1) / threads;
        long each = (long) (fraction * left() / waves);
        return () -> new Allowance(this, Long.MAX_VALUE, each);
    }

    /** How much of the budget has gone, in its own unit: evaluations and what was charged for, or nanoseconds. */
    public long spent() {
        return isRepeatable() ? evaluations.get() + charged.get() : elapsedNanos();
    }

    /** The rest of the budget, in the unit of {@link #spent}. */
    public long left() {
        return Math.max(0, (isRepeatable() ? evaluationLimit : nanoLimit) - spent());
    }

    /** Tells the other runs that nothing better can be found. Repeatable runs go on, so that none depends on another. */
    public void finishEarly() {
        finished = !isRepeatable();
    }

    /** Lets work go on after {@link #finishEarly}. */
    public void resume() {
        finished = false;
    }

    /** Whether all runs must end now. */
    public boolean mustStop() {
        return cancelled.getAsBoolean() || finished || elapsedNanos() >= nanoLimit;
    }

    /** As {@link #mustStop}, but also counts evaluations. Call it while no run is under way. */
    public boolean isSpent() {
        return mustStop() || left() == 0;
    }

    void count(long count) {
        evaluations.addAndGet(count);
        heartbeat.run();
    }

    void charge(long count) {
        charged.addAndGet(count);
    }

    public long evaluations() {
        return evaluations.get();
    }

    public long elapsedNanos() {
        return System.nanoTime() - began;
    }
}

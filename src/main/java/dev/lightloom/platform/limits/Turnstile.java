package dev.lightloom.platform.limits;

import dev.lightloom.refusal.Refusal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets a few requests do something at once. Others wait in line for a short time, and are then refused. */
public final class Turnstile {
    private static final int PATIENCE_SECONDS = 10;

    /** Each holds one of the server's threads, and most must stay free for other requests. */
    private static final int LONGEST_LINE = 64;

    private final Semaphore turns;
    private final int places;
    private final String work;

    /** The work is named in the plural: "GPU plans". */
    public Turnstile(int places, String work) {
        this.turns = new Semaphore(places, true);
        this.places = places;
        this.work = work;
    }

    /** For work that keeps a core busy, so that more at once would only make each slower. */
    public static Turnstile ofCores(String work) {
        return new Turnstile(Runtime.getRuntime().availableProcessors(), work);
    }

    /** Close it once. */
    public interface Turn extends AutoCloseable {
        @Override
        void close();
    }

    public Turn enter() {
        try {
            if (turns.getQueueLength() < LONGEST_LINE && turns.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return turns::release;
            }
        } catch (InterruptedException shutdown) {
            Thread.currentThread().interrupt();
        }
        throw Refusal.busy(
                "The service takes %d %s at once, and is busy with others. Try again shortly.", places, work);
    }
}

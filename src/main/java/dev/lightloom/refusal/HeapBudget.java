package dev.lightloom.refusal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToLongFunction;

/**
 * The part of the heap that large inputs may fill between them. Code claims memory before it allocates it, so an input
 * that is too large is refused instead of ending in an {@link OutOfMemoryError} on some other thread.
 */
public final class HeapBudget {
    /** What the service needs for itself. */
    private static final long RESERVED_BYTES = 128L << 20;

    /** The rest is left to the garbage collector and to work that makes no claims. */
    private static final double SHARE = 0.6;

    /** Some collectors keep back a twentieth of {@code -Xmx}. */
    private static final double USABLE = 0.95;

    private static final long MIB = 1 << 20;

    private final long limit;
    private final AtomicLong claimed = new AtomicLong();

    public HeapBudget(long limitBytes) {
        this.limit = limitBytes;
    }

    /** The budget that suits this JVM's {@code -Xmx}. */
    public static HeapBudget ofThisHeap() {
        return new HeapBudget((long) (SHARE * Math.max(0, Runtime.getRuntime().maxMemory() - RESERVED_BYTES)));
    }

    /** The {@code -Xmx} under which so much can be claimed, as the option spells it. */
    public static String heapFor(long bytes) {
        return "-Xmx" + (long) Math.ceil((bytes / SHARE + RESERVED_BYTES) / USABLE / MIB) + "m";
    }

    public long limitBytes() {
        return limit;
    }

    /** Whether so much could be claimed if nothing else were. */
    public boolean fits(long bytes) {
        return bytes <= limit;
    }

    /** Refuses now what is known to need more than the budget later. Claims nothing. */
    public void expect(String subject, long bytes) {
        if (!fits(bytes)) {
            throw Refusal.tooLarge(
                    "%s needs at least %,d MiB of memory, and the service's heap allows %,d MiB. Use a smaller"
                            + " input, or start the service with %s or more.",
                    subject, (bytes + MIB - 1) / MIB, limit / MIB, heapFor(bytes));
        }
    }

    /** The most threads, up to those available, whose work fits. It is never less than one: a claim refuses that. */
    public int threadsThatFit(int available, IntToLongFunction bytesForThreads) {
        int threads = available;
        while (threads > 1 && !fits(bytesForThreads.applyAsLong(threads))) {
            threads--;
        }
        return threads;
    }

    /**
     * Starts a claim that holds nothing yet, for work that makes no other.
     *
     * @param subject what the memory is for, as the start of a sentence: "The graph"
     */
    public Claim open(String subject) {
        return account(0).open(subject);
    }

    /**
     * For work that makes several claims.
     *
     * @param freeBytes what it may hold without asking, so that small work goes on while the budget is spent
     */
    public Account account(long freeBytes) {
        return new Account(freeBytes);
    }

    /** All claims of one piece of work, which must fit together. For one thread at a time. */
    public final class Account implements AutoCloseable {
        private final long freeBytes;
        private long total;

        private Account(long freeBytes) {
            this.freeBytes = freeBytes;
        }

        public Claim open(String subject) {
            return new Claim(this, subject);
        }

        /** Whether so much more could be claimed if no other work held any. */
        public boolean hasRoomFor(long bytes) {
            return fits(counted(total + bytes));
        }

        private long counted(long bytes) {
            return Math.max(0, bytes - freeBytes);
        }

        private boolean tryChange(long bytes) {
            long more = counted(total + bytes) - counted(total);
            boolean granted =
                    more == 0 || fits(claimed.getAndUpdate(all -> fits(all + more) ? all + more : all) + more);
            total += granted ? bytes : 0;
            return granted;
        }

        /** Gives back what its open claims hold. They must not be used again. */
        @Override
        public void close() {
            tryChange(-total);
        }
    }

    /** The memory for one purpose. Closing it gives all of it back. */
    public final class Claim implements AutoCloseable {
        private final Account account;
        private final String subject;
        private long held;

        private Claim(Account account, String subject) {
            this.account = account;
            this.subject = subject;
        }

        /** Refuses now if this claim could never grow to so much. Claims nothing. */
        public void expect(long bytes) {
            HeapBudget.this.expect(subject, account.counted(account.total - held + bytes));
        }

        /** Claims more, or refuses: for good if it can never fit, and for now if others hold the rest. */
        public void add(long bytes) {
            if (!tryAdd(bytes)) {
                throw Refusal.busy(
                        "%s needs memory that other requests and jobs are using. Try again when they have ended.",
                        subject);
            }
        }

        /** Claims what it lacks of so much, for a buffer that is used again and again. */
        public void growTo(long bytes) {
            if (bytes > held) {
                add(bytes - held);
            }
        }

        /** Claims more, waiting while others hold the rest. {@code whileWaiting} ends the wait by throwing. */
        public void await(long bytes, Runnable whileWaiting) {
            while (!tryAdd(bytes)) {
                whileWaiting.run();
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            }
        }

        private boolean tryAdd(long bytes) {
            if (held > 0 && !account.hasRoomFor(bytes)) {
                // A claim that grows with a stream cannot tell how much the rest would take.
                throw Refusal.tooLarge(
                        "%s needs more than the %,d MiB of memory that the service's heap allows. Use a smaller input, or"
                                + " start the service with a larger -Xmx.",
                        subject, limit / MIB);
            }
            expect(held + bytes);
            boolean granted = account.tryChange(bytes);
            held += granted ? bytes : 0;
            return granted;
        }

        @Override
        public void close() {
            account.tryChange(-held);
            held = 0;
        }
    }
}

package dev.lightloom.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.HashCommon;

/** Numbers names in the order in which they are added, and finds them again by their bytes, without making strings. */
public final class NameIndex {
    /** A name's share of the table at its emptiest, and of the one before it while that is copied. */
    public static final int OVERHEAD_BYTES = 6 * Long.BYTES;

    public static final int ABSENT = -1;

    private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

    private final NameList names;
    private final long seed;

    /** Open addressing. A slot holds a name's hash above its number plus one, so that 0 is an empty slot. */
    private long[] slots = new long[1 << 10];

    /** @param seed varies the hashes, so that no file can be made to collide; the numbers do not depend on it */
    public NameIndex(long seed) {
        this(new NameList(), seed);
    }

    /** Indexes a list of distinct names, and adds to that list from now on. */
    public NameIndex(NameList names, long seed) {
        this.names = names;
        this.seed = seed;
        for (int number = 0; number < names.size(); number++) {
            byte[] bytes = names.name(number).getBytes(UTF_8);
            index(number, hash(bytes, 0, bytes.length));
        }
    }

    public NameList names() {
        return names;
    }

    public int find(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        return find(bytes, 0, bytes.length);
    }

    /** The name's number, or {@link #ABSENT}. */
    public int find(byte[] bytes, int start, int end) {
        int hash = hash(bytes, start, end);
        int mask = slots.length - 1;
        for (int slot = hash & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
            int number = (int) slots[slot] - 1;
            if ((int) (slots[slot] >>> Integer.SIZE) == hash && names.nameEquals(number, bytes, start, end)) {
                return number;
            }
        }
        return ABSENT;
    }

    /** Adds a name that is absent, and returns its number. */
    public int add(byte[] bytes, int start, int end) {
        names.add(bytes, start, end);
        index(names.size() - 1, hash(bytes, start, end));
        return names.size() - 1;
    }

    private void index(int number, int hash) {
        if (number >= slots.length / 2) {
            long[] old = slots;
            slots = new long[Math.multiplyExact(2, old.length)];
            for (long entry : old) {
                if (entry != 0) {
                    place(entry);
                }
            }
        }
        place(((long) hash << Integer.SIZE) | (number + 1));
    }

    private void place(long entry) {
        int mask = slots.length - 1;
        int slot = (int) (entry >>> Integer.SIZE) & mask;
        while (slots[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        slots[slot] = entry;
    }

    private int hash(byte[] bytes, int start, int end) {
        long hash = seed + end - start;
        if (end - start < Long.BYTES) {
            for (int index = start; index < end; index++) {
                hash = mixIn(hash, bytes[index]);
            }
        } else {
            // The last word overlaps the one before it.
            for (int index = start; index < end; index += Long.BYTES) {
                hash = mixIn(hash, Words.get(bytes, Math.min(index, end - Long.BYTES)));
            }
        }
        return (int) HashCommon.mix(hash);
    }

    /** Both halves of the product count, so that no change to one word can be undone in the next without the seed. */
    private static long mixIn(long hash, long word) {
        return ((hash ^ word) * MULTIPLIER) ^ Math.multiplyHigh(hash ^ word, MULTIPLIER);
    }
}

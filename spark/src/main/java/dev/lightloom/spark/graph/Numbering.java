package dev.lightloom.spark.graph;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * Numbers ids as they arrive, and in the end by their order. Parcels arrive in any order, and a task that Spark runs
 * again must come to the same numbers.
 */
final class Numbering {
    private static final int ABSENT = -1;

    private final Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
    private final LongArrayList ids = new LongArrayList();

    /** @param finalNumbers for each number that was given out, the place of its id */
    record Sorted(long[] ids, int[] finalNumbers) {
        void renumber(int[] numbers) {
            for (int index = 0; index < numbers.length; index++) {
                numbers[index] = finalNumbers[numbers[index]];
            }
        }
    }

    Numbering() {
        numbers.defaultReturnValue(ABSENT);
    }

    int numberOf(long id) {
        int known = numbers.putIfAbsent(id, ids.size());
        if (known != ABSENT) {
            return known;
        }
        ids.add(id);
        return ids.size() - 1;
    }

    int size() {
        return ids.size();
    }

    Sorted sorted() {
        long[] sorted = ids.toLongArray();
        LongArrays.radixSort(sorted);
        int[] finalNumbers = new int[sorted.length];
        for (int place = 0; place < sorted.length; place++) {
            finalNumbers[numbers.get(sorted[place])] = place;
        }
        return new Sorted(sorted, finalNumbers);
    }
}

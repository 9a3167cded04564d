package dev.lightloom.graph.format;

import static dev.lightloom.graph.format.VertexSpelling.SMALL;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.graph.NameIndex;
import dev.lightloom.graph.NameList;
import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Turns the names in a file into vertex numbers. While the file is read a name has a key. A small whole number is its
 * own key and costs one bit, so the usual file needs no hash table; any other name gets its key from an index. In the
 * end the small numbers come first, in ascending order, and then the other names in the order of their first mention.
 */
final class VertexNumbering {
    private static final int SMALL_DIGITS = 9;
    private static final long CLAIM_STEP = 1 << 16;

    private final HeapBudget.Claim heap;
    private final NameIndex others = new NameIndex(ThreadLocalRandom.current().nextLong());
    private final VertexSpelling spelling = new VertexSpelling();
    private long[] seen = {};
    private long unclaimedBytes;

    VertexNumbering(HeapBudget.Claim heap) {
        this.heap = heap;
    }

    int key(long number) {
        if (number < 0 || number >= SMALL) {
            return key(Long.toString(number));
        }
        int word = (int) (number >>> 6);
        if (word >= seen.length) {
            int words = Math.min(SMALL >>> 6, Math.max(word + 1, 2 * seen.length));
            heap.add((long) (Long.BYTES + Integer.BYTES) * (words - seen.length));
            seen = Arrays.copyOf(seen, words);
        }
        seen[word] |= 1L << number;
        return (int) number;
    }

    /** For a name that is not a small number. */
    int key(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        int known = others.find(bytes, 0, bytes.length);
        return SMALL + (known != NameIndex.ABSENT ? known : add(bytes, 0, bytes.length));
    }

    int key(Field name, Lines lines) {
        long number = name.canonicalValue();
        if (number >= 0 && number < SMALL) {
            return key(number);
        }
        int known = others.find(name.bytes(), name.start(), name.end());
        if (known != NameIndex.ABSENT) {
            return SMALL + known;
        }
        spelling.check(name, lines);
        return SMALL + add(name.bytes(), name.start(), name.end());
    }

    private int add(byte[] bytes, int start, int end) {
        if (others.names().size() == EdgeCollector.MOST_VERTICES) {
            throw Refusal.tooLarge("The graph has more than %,d vertices.", EdgeCollector.MOST_VERTICES);
        }
        // Twice, because the names are copied if small numbers must go before them.
        unclaimedBytes += 2L * (end - start + NameList.OVERHEAD_BYTES) + NameIndex.OVERHEAD_BYTES;
        if (unclaimedBytes > CLAIM_STEP) {
            heap.add(unclaimedBytes);
            unclaimedBytes = 0;
        }
        return others.add(bytes, start, end);
    }

    int count() {
        return smallCount() + others.names().size();
    }

    private int smallCount() {
        return Arrays.stream(seen).mapToInt(Long::bitCount).sum();
    }

    /** Replaces the keys in packed edges by vertex numbers. */
    void renumber(List<long[]> blocks, Workers workers) {
        int[] before = new int[seen.length + 1];
        for (int word = 0; word < seen.length; word++) {
            before[word + 1] = before[word] + Long.bitCount(seen[word]);
        }
        workers.forEach(blocks.size(), index -> {
            long[] block = blocks.get(index);
            for (int edge = 0; edge < block.length; edge++) {
                block[edge] = SimpleGraph.pack(
                        vertex(SimpleGraph.source(block[edge]), before),
                        vertex(SimpleGraph.target(block[edge]), before));
            }
        });
    }

    private int vertex(int key, int[] before) {
        return key < SMALL
                ? before[key >>> 6] + Long.bitCount(seen[key >>> 6] & ((1L << key) - 1))
                : before[seen.length] + key - SMALL;
    }

    VertexNames names() {
        BitSet small = BitSet.valueOf(seen);
        NameList rest = others.names();
        refuseTwoSpellings(small);
        if (small.isEmpty()) {
            return rest;
        }
        int first = small.nextSetBit(0);
        if (rest.size() == 0 && small.length() - first == small.cardinality()) {
            return new VertexNames.Consecutive(first);
        }
        heap.add((long) small.cardinality() * (SMALL_DIGITS + NameList.OVERHEAD_BYTES));
        NameList all = new NameList();
        small.stream().forEach(number -> all.add(Integer.toString(number)));
        for (int page = 0; page < rest.pages(); page++) {
            all.addPage(rest.page(page));
        }
        return all;
    }

    private void refuseTwoSpellings(BitSet small) {
        for (int index = 0; index < others.names().size(); index++) {
            String name = others.names().name(index);
            String digits = VertexSpelling.withoutPoint(name);
            if (digits != null
                    && (others.find(digits) != NameIndex.ABSENT
                            || (digits.length() <= SMALL_DIGITS && small.get(Integer.parseInt(digits))))) {
                throw VertexSpelling.twoSpellings(digits, name);
            }
        }
    }
}

package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.graph.NameIndex;
import dev.lightloom.graph.NameList;
import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the names in a file into vertex numbers. While the file is read a name has a key. A small whole number is its
 * own key and costs one bit, so the usual file needs no hash table; any other name gets its key from an index. In the
 * end the small numbers come first, in ascending order, and then the other names in the order of their first mention.
 */
final class VertexNumbering {
    static final int LONGEST_NAME = 1024;

    /** The bits for all numbers below this take 32 MiB. */
    private static final int SMALL = 1 << 28;

    private static final int SMALL_DIGITS = 9;
    private static final long CLAIM_STEP = 1 << 16;
    private static final Pattern WITH_POINT = Pattern.compile("(\\d+)\\.0+");

    private final HeapBudget.Claim heap;
    private final NameIndex others = new NameIndex(ThreadLocalRandom.current().nextLong());
    private final CharsetDecoder strictUtf8 = UTF_8.newDecoder();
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

    int key(Lines.Field name, Lines lines) {
        long number = name.canonicalValue();
        if (number >= 0 && number < SMALL) {
            return key(number);
        }
        int known = others.find(name.bytes(), name.start(), name.end());
        if (known != NameIndex.ABSENT) {
            return SMALL + known;
        }
        check(name, lines);
        return SMALL + add(name.bytes(), name.start(), name.end());
    }

    private void check(Lines.Field name, Lines lines) {
        int length = name.end() - name.start();
        if (length > LONGEST_NAME) {
            throw Refusal.impossible(
                    "Line %d has a vertex name of %,d bytes, %s; the most is %,d.",
                    lines.number(), length, name.quoted(), LONGEST_NAME);
        }
        try {
            if (strictUtf8
                    .decode(ByteBuffer.wrap(name.bytes(), name.start(), length))
                    .chars()
                    .anyMatch(Character::isISOControl)) {
                throw lines.unreadable("has a control character in the vertex name %s.", name.quoted());
            }
        } catch (CharacterCodingException notUtf8) {
            throw lines.unreadable("has the name %s, which is not UTF-8. Save the file as UTF-8.", name.quoted());
        }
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

    /** A data frame writes "7.0" in a column that once had a gap, and "7" in the other. */
    private void refuseTwoSpellings(BitSet small) {
        Matcher matcher = WITH_POINT.matcher("");
        for (int index = 0; index < others.names().size(); index++) {
            String name = others.names().name(index);
            if (name.endsWith("0") && matcher.reset(name).matches()) {
                String digits = matcher.group(1);
                if (others.find(digits) != NameIndex.ABSENT
                        || (digits.length() <= SMALL_DIGITS && small.get(Integer.parseInt(digits)))) {
                    throw Refusal.unreadable(
                            "The file has both \"%s\" and \"%s\", which may be one vertex or two. Spell each vertex in"
                                    + " one way.",
                            digits, name);
                }
            }
        }
    }
}

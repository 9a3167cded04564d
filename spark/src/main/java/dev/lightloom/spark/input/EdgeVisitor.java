package dev.lightloom.spark.input;

import dev.lightloom.graph.format.EdgeRows;
import dev.lightloom.graph.format.Field;
import dev.lightloom.graph.format.Lines;
import dev.lightloom.graph.format.VertexSpelling;
import org.jspecify.annotations.Nullable;

/**
 * Hears a graph's edges. The service numbers small whole numbers first, and all other vertices in the order of their
 * first mention, so it also hears where those are mentioned.
 */
public abstract class EdgeVisitor implements EdgeRows {
    /** Leaves room for 2^39 rows in each of 2^22 pieces. */
    private static final int PLACE_BITS = 40;

    private final Keys keys;
    private long place;

    protected EdgeVisitor(Keys keys) {
        this.keys = keys;
    }

    /**
     * A vertex that is no small number.
     *
     * @param name null if it is a number, and so its own key
     * @param place grows through the input
     */
    protected void mention(long key, @Nullable String name, long place) {}

    final void moveTo(int piece, long row) {
        place = ((long) piece << PLACE_BITS) + 2 * row;
    }

    final long key(long number) {
        if (number < 0) {
            return key(Long.toString(number));
        }
        if (number >= VertexSpelling.SMALL) {
            mention(number, null, place++);
        }
        return number;
    }

    @Override
    public long key(Field name, Lines lines) {
        long number = name.canonicalValue();
        return number >= 0 ? key(number) : key(name.text());
    }

    @Override
    public final long key(String name) {
        long key = keys.of(name);
        if (key >= 0) {
            return key(key);
        }
        mention(key, name, place++);
        return key;
    }
}

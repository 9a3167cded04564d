package dev.lightloom.traffic.format;

import dev.lightloom.refusal.HeapBudget;
import java.io.InputStream;
import java.util.function.LongUnaryOperator;
import org.apache.commons.io.input.ProxyInputStream;

/** For a library that buffers one item at a time, however long: claims memory for the longest while it is being read. */
final class MeteredStream extends ProxyInputStream {
    private final HeapBudget.Claim heap;
    private final LongUnaryOperator heapForItem;
    private long total;
    private long itemStart;
    private long claimed;

    /** @param heapForItem from an item's bytes in the stream */
    MeteredStream(InputStream source, HeapBudget.Claim heap, LongUnaryOperator heapForItem) {
        super(source);
        this.heap = heap;
        this.heapForItem = heapForItem;
    }

    void nextItem() {
        itemStart = total;
    }

    long itemBytes() {
        return total - itemStart;
    }

    long totalBytes() {
        return total;
    }

    @Override
    protected void afterRead(int count) {
        total += Math.max(0, count);
        long needed = heapForItem.applyAsLong(itemBytes());
        if (needed > claimed) {
            heap.add(needed - claimed);
            claimed = needed;
        }
    }
}

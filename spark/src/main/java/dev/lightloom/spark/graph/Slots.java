package dev.lightloom.spark.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The inside of an outbox: what is gathered for each address, and how many rows that is in all. */
public final class Slots<S, P> implements Mail.Outbox<P> {
    private final List<@Nullable S> slots;
    private final int capacity;
    private final Supplier<S> newSlot;
    private final Function<S, P> wrap;
    private int rows;

    public Slots(int addresses, int capacity, Supplier<S> newSlot, Function<S, P> wrap) {
        this.slots = new ArrayList<>(Collections.nCopies(addresses, null));
        this.capacity = capacity;
        this.newSlot = newSlot;
        this.wrap = wrap;
    }

    /** Where to put one more row for this address. */
    public S forRow(int address) {
        rows++;
        S slot = slots.get(address);
        if (slot == null) {
            slot = newSlot.get();
            slots.set(address, slot);
        }
        return slot;
    }

    @Override
    public boolean isFull() {
        return rows >= capacity;
    }

    @Override
    public List<Tuple2<Integer, P>> drain() {
        List<Tuple2<Integer, P>> parcels = new ArrayList<>();
        for (int address = 0; address < slots.size(); address++) {
            S slot = slots.set(address, null);
            if (slot != null) {
                parcels.add(new Tuple2<>(address, wrap.apply(slot)));
            }
        }
        rows = 0;
        return parcels;
    }
}

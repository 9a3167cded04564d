package dev.lightloom.routing;

import dev.lightloom.fabric.RoutingEngine;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * DFSSSP's paths: Dijkstra's search outward from one destination after another, each making the cables that it used
 * heavier. Ties fall as OpenSM's 4-ary heap breaks them, so the heap here makes the same moves.
 */
final class DfssspEngine extends TableEngine {
    private static final int ARITY = 4;
    private static final long UNREACHED = Long.MAX_VALUE;

    private final BooleanSupplier giveUp;
    private final int[] routingOrder;
    private final int[] heapForSwitch;
    private final int[] heapForAdapter;
    private final long[] weight;

    private final long[] distance;
    private final int[] reachedVia;
    private final int[] settled;
    private final int[] portsBehind;

    private final int[] heap;

    /** The distance of each entry of the heap, and {@link #UNREACHED} for a few places past its end. */
    private final long[] keys;

    private final int[] slotOf;
    private long longestDistance;

    DfssspEngine(Wiring wiring) {
        this(wiring, Lanes.NEVER);
    }

    /** A pass takes seconds on the largest fabrics. Once {@code giveUp} is true, it ends as if the wiring were not connected. */
    DfssspEngine(Wiring wiring, BooleanSupplier giveUp) {
        super(wiring, RoutingEngine.DFSSSP);
        this.giveUp = giveUp;
        routingOrder = destinations.inRoutingOrder();
        heapForSwitch = destinations.switchesByGuid();
        heapForAdapter = afterAdapterPassed(heapForSwitch);
        weight = new long[wiring.channels()];
        distance = new long[switches];
        reachedVia = new int[switches];
        settled = new int[switches];
        portsBehind = new int[switches];
        heap = new int[switches];
        keys = new long[switches + ARITY];
        slotOf = new int[switches];
    }

    /** An adapter joins the heap last, rises to its root and is removed, which rotates the entries on its way. */
    private static int[] afterAdapterPassed(int[] switches) {
        int[] heap = Arrays.copyOf(switches, switches.length + 1);
        for (int slot = switches.length; slot > 0; slot = (slot - 1) / ARITY) {
            heap[slot] = heap[(slot - 1) / ARITY];
        }
        heap[0] = heap[switches.length];
        return Arrays.copyOf(heap, switches.length);
    }

    /** OpenSM takes 2^31 - 1 for infinity, and finds no route that is longer. */
    boolean exceededOpenSmDistances() {
        return longestDistance >= Integer.MAX_VALUE;
    }

    @Override
    boolean route(int count) {
        Arrays.fill(weight, (long) destinations.count() * destinations.count());
        longestDistance = 0;
        for (int position = 0; position < count; position++) {
            if (giveUp.getAsBoolean() || !search(routingOrder[position])) {
                return false;
            }
            record(routingOrder[position] * switches);
        }
        return true;
    }

    private boolean search(int destination) {
        boolean adapter = destination < destinations.adapters();
        System.arraycopy(adapter ? heapForAdapter : heapForSwitch, 0, heap, 0, switches);
        for (int slot = 0; slot < switches; slot++) {
            slotOf[heap[slot]] = slot;
        }
        Arrays.fill(keys, UNREACHED);
        Arrays.fill(distance, UNREACHED);
        lower(destinations.switchOf(destination), adapter ? 1 : 0);
        for (int done = 0; done < switches; done++) {
            int here = heap[0];
            long base = keys[0];
            if (base == UNREACHED) {
                return false;
            }
            settled[done] = here;
            removeRoot(switches - 1 - done);
            int end = wiring.firstChannel(here + 1);
            for (int channel = wiring.firstChannel(here); channel < end; channel++) {
                int there = wiring.neighbour(channel);
                if (base + weight[channel] < distance[there]) {
                    reachedVia[there] = channel;
                    lower(there, base + weight[channel]);
                }
            }
        }
        longestDistance = Math.max(longestDistance, distance[settled[switches - 1]]);
        return true;
    }

    /** Writes the row, and adds to each cable of the tree the adapters and switches that lie behind it. */
    private void record(int row) {
        Arrays.fill(portsBehind, 0);
        for (int position = switches - 1; position > 0; position--) {
            int here = settled[position];
            int channel = reachedVia[here];
            int ports = portsBehind[here] + destinations.adaptersOn(here) + 1;
            weight[channel] += ports;
            portsBehind[wiring.switchOf(channel)] += ports;
            table[row + here] = wiring.peer(channel);
        }
        table[row + settled[0]] = Routes.ARRIVED;
    }

    private void lower(int switchIndex, long key) {
        distance[switchIndex] = key;
        int slot = slotOf[switchIndex];
        while (slot > 0 && keys[(slot - 1) / ARITY] > key) {
            int parent = (slot - 1) / ARITY;
            put(slot, heap[parent], keys[parent]);
            slot = parent;
        }
        put(slot, switchIndex, key);
    }

    /** The last entry takes the root's place and sinks below strictly smaller children, the last of equal ones. */
    private void removeRoot(int last) {
        int sinking = heap[last];
        long key = keys[last];
        keys[last] = UNREACHED;
        int slot = 0;
        for (int first = 1; first < last; first = slot * ARITY + 1) {
            int left = first + (keys[first + 1] <= keys[first] ? 1 : 0);
            int right = first + 2 + (keys[first + 3] <= keys[first + 2] ? 1 : 0);
            int child = keys[right] <= keys[left] ? right : left;
            if (keys[child] >= key) {
                break;
            }
            put(slot, heap[child], keys[child]);
            slot = child;
        }
        put(slot, sinking, key);
    }

    private void put(int slot, int switchIndex, long key) {
        heap[slot] = switchIndex;
        keys[slot] = key;
        slotOf[switchIndex] = slot;
    }
}

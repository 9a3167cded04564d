package dev.lightloom.routing;

import dev.lightloom.fabric.Cluster;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Everything that a forwarding table has an entry for, numbered: first the cluster's adapters, then its switches.
 * Immutable.
 */
public final class Destinations {
    /** What {@link #byGuid} gives for a GUID that the cluster lacks. */
    public static final int UNKNOWN = -1;

    private final Cluster cluster;
    private final int adapters;
    private final int[] switchOf;
    private final int[] adaptersOn;

    public Destinations(Cluster cluster) {
        this.cluster = cluster;
        adapters = cluster.adapters().size();
        adaptersOn = new int[cluster.switches().size()];
        switchOf = new int[adapters + adaptersOn.length];
        for (int adapter = 0; adapter < adapters; adapter++) {
            switchOf[adapter] = cluster.adapters().get(adapter).port().switchIndex();
            adaptersOn[switchOf[adapter]]++;
        }
        for (int index = 0; index < adaptersOn.length; index++) {
            switchOf[adapters + index] = index;
        }
    }

    public int count() {
        return switchOf.length;
    }

    /** The destinations below this number are adapters. */
    public int adapters() {
        return adapters;
    }

    /** The destination that is the switch itself. */
    public int ofSwitch(int switchIndex) {
        return adapters + switchIndex;
    }

    /** The switch at which routes to the destination end. */
    public int switchOf(int destination) {
        return switchOf[destination];
    }

    public int adaptersOn(int switchIndex) {
        return adaptersOn[switchIndex];
    }

    public String name(int destination) {
        return destination < adapters
                ? cluster.adapters().get(destination).name()
                : cluster.switches().get(destination - adapters).name();
    }

    public long guid(int destination) {
        return destination < adapters
                ? cluster.adapters().get(destination).guid()
                : cluster.switches().get(destination - adapters).guid();
    }

    public Long2IntMap byGuid() {
        Long2IntMap byGuid = new Long2IntOpenHashMap(count());
        byGuid.defaultReturnValue(UNKNOWN);
        IntStream.range(0, count()).forEach(destination -> byGuid.put(guid(destination), destination));
        return byGuid;
    }

    /** The port through which the destination's own switch delivers; 0 is the switch itself. */
    public int lastPort(int destination) {
        return destination < adapters
                ? cluster.adapters().get(destination).port().number()
                : 0;
    }

    /** OpenSM keys its switches by GUIDs in network byte order, so on x86 the lowest byte counts most. */
    int[] switchesByGuid() {
        return sorted(
                IntStream.range(0, adaptersOn.length),
                Comparator.comparing(
                        index -> Long.reverseBytes(cluster.switches().get(index).guid()), Long::compareUnsigned));
    }

    /** Those with the most adapters first, and otherwise by GUID. */
    int[] switchesByAdapters() {
        return sorted(Arrays.stream(switchesByGuid()), Comparator.comparingInt(index -> -adaptersOn[index]));
    }

    /** The order in which minhop and DFSSSP take the destinations: all adapters, and then the switches. */
    int[] inRoutingOrder() {
        int[] switches = switchesByAdapters();
        int[] rank = new int[switches.length];
        for (int position = 0; position < switches.length; position++) {
            rank[switches[position]] = position;
        }
        return sorted(
                IntStream.range(0, count()),
                Comparator.<Integer, Boolean>comparing(destination -> destination >= adapters)
                        .thenComparingInt(destination -> rank[switchOf[destination]])
                        .thenComparingInt(this::lastPort));
    }

    private static int[] sorted(IntStream items, Comparator<Integer> order) {
        return items.boxed().sorted(order).mapToInt(Integer::intValue).toArray();
    }
}

package dev.lightloom.partition.multilevel;

import java.util.Arrays;

/**
 * Adds up edges by cluster for one vertex after another. It is a hash table that uses no more slots than the vertex
 * at hand needs, so that it stays in the first-level cache and is emptied in the time that it took to fill.
 */
final class Tally {
    private static final int EMPTY = -1;

    // By slot.
    private int[] clusters = {};
    private int[] edges = {};
    private int[] outgoing = {};

    /** By entry, with room for one more. */
    private int[] slots = {};

    private int size;
    private int shift;

    /** Empties the tally and makes room for so many distinct clusters. */
    void reset(int most) {
        for (int entry = 0; entry < size; entry++) {
            clusters[slots[entry]] = EMPTY;
            edges[slots[entry]] = 0;
            outgoing[slots[entry]] = 0;
        }
        size = 0;
        shift = Integer.numberOfLeadingZeros(Math.max(most, 512)) - 1;
        int capacity = 1 << (Integer.SIZE - shift);
        if (clusters.length < capacity) {
            clusters = new int[capacity];
            edges = new int[capacity];
            outgoing = new int[capacity];
            slots = new int[capacity / 2];
            Arrays.fill(clusters, EMPTY);
        }
    }

    /** Whether a cluster is new cannot be predicted, so this branches only on a collision. */
    void add(int cluster, int moreEdges, int moreOutgoing) {
        int slot = (cluster * 0x9e3779b9) >>> shift;
        // Positive only where another cluster has the slot.
        while ((clusters[slot] ^ cluster) > 0) {
            slot = (slot + 1) & (-1 >>> shift);
        }
        slots[size] = slot;
        size += clusters[slot] >>> 31;
        clusters[slot] = cluster;
        edges[slot] += moreEdges;
        outgoing[slot] += moreOutgoing;
    }

    /** Entries are numbered from 0, in the order in which their clusters first came. */
    int size() {
        return size;
    }

    int cluster(int entry) {
        return clusters[slots[entry]];
    }

    int edges(int entry) {
        return edges[slots[entry]];
    }

    int outgoing(int entry) {
        return outgoing[slots[entry]];
    }
}

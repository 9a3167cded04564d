package dev.lightloom.partition.multilevel;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.partition.PartitionSettings;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The balance rule for one graph: a vertex's work is one more than its degree, and no part may exceed the mean by more
 * than the imbalance. A vertex that is over the limit by itself counts as exactly filling a part. Where the others
 * still cannot be packed, the limit rises to that of the best packing found.
 */
final class Balance {
    private final Level graph;
    private final int parts;
    private final long totalWork;
    private final long limit;

    /** A partition within the limit, whatever it cuts. Empty if every vertex is sure to fit in the lightest part. */
    private final int[] packing;

    private Balance(Level graph, int parts, long totalWork, long limit, int[] packing) {
        this.graph = graph;
        this.parts = parts;
        this.totalWork = totalWork;
        this.limit = limit;
        this.packing = packing;
    }

    static Balance of(Adjacency adjacency, int parts, double imbalance) {
        long wanted = PartitionSettings.workLimit(adjacency.vertices() + 2L * adjacency.edges(), parts, imbalance);
        int[] work = new int[adjacency.vertices()];
        long total = 0;
        int heaviest = 0;
        for (int vertex = 0; vertex < work.length; vertex++) {
            work[vertex] = (int) Math.min(wanted, 1 + adjacency.degree(vertex));
            total += work[vertex];
            heaviest = Math.max(heaviest, work[vertex]);
        }
        Level graph = Level.of(adjacency, work);
        if ((total - heaviest) / parts + heaviest <= wanted) {
            return new Balance(graph, parts, total, wanted, new int[0]);
        }
        int[] packing = packHeaviestFirst(work, parts);
        new Rebalancing(graph, packing, parts, wanted).run();
        return new Balance(graph, parts, total, wanted, packing).admitting(packing);
    }

    /** The same rule, with the limit raised as far as the partition needs. */
    Balance admitting(int[] partOf) {
        long heaviest = Arrays.stream(workOfParts(graph, partOf, parts)).max().orElse(0);
        return new Balance(graph, parts, totalWork, Math.max(limit, heaviest), packing);
    }

    private static int[] packHeaviestFirst(int[] work, int parts) {
        int[] order = IntStream.range(0, work.length).toArray();
        IntArrays.radixSortIndirect(order, work, true);
        // An entry is a part's work x parts + its number, so the lightest part comes first.
        LongHeapPriorityQueue lightest = new LongHeapPriorityQueue(parts);
        IntStream.range(0, parts).forEach(lightest::enqueue);
        int[] partOf = new int[work.length];
        for (int index = order.length - 1; index >= 0; index--) {
            long entry = lightest.dequeueLong();
            partOf[order[index]] = (int) (entry % parts);
            lightest.enqueue(entry + (long) work[order[index]] * parts);
        }
        return partOf;
    }

    static long[] workOfParts(Level level, int[] partOf, int parts) {
        long[] work = new long[parts];
        for (int vertex = 0; vertex < partOf.length; vertex++) {
            work[partOf[vertex]] += level.work[vertex];
        }
        return work;
    }

    Level graph() {
        return graph;
    }

    int parts() {
        return parts;
    }

    long limit() {
        return limit;
    }

    long totalWork() {
        return totalWork;
    }

    /** The work of a cluster of which so many fill an average part. */
    int clusterWork(double clustersPerPart) {
        return (int) (totalWork / (parts * clustersPerPart));
    }

    /** Moves vertices of the graph until every part is within the limit, and none is needlessly empty. */
    void enforce(int[] partOf) {
        if (!new Rebalancing(graph, partOf, parts, limit).run()) {
            followPacking(partOf);
            new Rebalancing(graph, partOf, parts, limit).run();
        }
    }

    /**
     * Only vertices too heavy for the lightest part can be stuck. This gives each part as many of them, of each work,
     * as the packing does, and leaves as many as it can where they are.
     */
    private void followPacking(int[] partOf) {
        int[] heavy = IntStream.range(0, partOf.length)
                .filter(vertex -> graph.work[vertex] > limit - totalWork / parts)
                .toArray();
        IntArrays.radixSortIndirect(heavy, graph.work, true);
        Long2IntOpenHashMap vacancies = new Long2IntOpenHashMap();
        Arrays.stream(heavy).forEach(vertex -> vacancies.addTo(place(vertex, packing), 1));
        IntArrayList surplus = new IntArrayList();
        for (int vertex : heavy) {
            if (vacancies.addTo(place(vertex, partOf), -1) <= 0) {
                surplus.add(vertex);
            }
        }
        int next = 0;
        for (int vertex : heavy) {
            if (vacancies.addTo(place(vertex, packing), -1) > 0) {
                partOf[surplus.getInt(next++)] = packing[vertex];
            }
        }
    }

    private long place(int vertex, int[] partOf) {
        return (long) graph.work[vertex] * parts + partOf[vertex];
    }
}

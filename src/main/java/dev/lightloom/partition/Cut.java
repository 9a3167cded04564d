package dev.lightloom.partition;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.traffic.TrafficMatrix;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * Counts a graph's edges by the parts of their two ends, which gives the traffic between parts. Counts are whole
 * numbers, so the result is the same however the edges were split among counters. Not thread-safe.
 */
public final class Cut {
    /** What a Graph500 MPI search sends for an edge: two 64-bit vertex numbers. */
    public static final double DEFAULT_BYTES_PER_EDGE = 16;

    /** A hash table at its emptiest takes as much room for one pair as a plain table takes for this many. */
    private static final int SPARSE_COST = 6;

    private final int parts;
    private final boolean directed;

    /** Indexed by source part x parts + target part. Empty when too few pairs can occur, and the map is used. */
    private final long[] table;

    private final Long2LongOpenHashMap sparse = new Long2LongOpenHashMap();

    /** @param expectedEdges chooses between a table and a map, and has no bearing on the counts */
    public Cut(int parts, boolean directed, long expectedEdges) {
        this.parts = parts;
        this.directed = directed;
        long pairs = (long) parts * parts;
        this.table = new long[pairs <= SPARSE_COST * expectedEdges ? Math.toIntExact(pairs) : 0];
    }

    /** The most heap that one counter needs. */
    public static long heapBytes(int parts, long edges) {
        return Long.BYTES * Math.min((long) parts * parts, SPARSE_COST * edges);
    }

    /** Streams the graph once. */
    public static Cut of(EdgeSource graph, Assignment assignment, Workers workers, Progress progress) {
        List<CutSink> sinks = workers.scan(
                graph,
                () -> new CutSink(assignment, new Cut(assignment.parts(), graph.directed(), graph.edges())),
                progress);
        Cut total = sinks.get(0).cut();
        sinks.subList(1, sinks.size()).forEach(sink -> total.addAll(sink.cut()));
        return total;
    }

    /** For a graph that is in memory anyway. */
    public static Cut of(Adjacency graph, Assignment assignment) {
        int[] partOf = ExplicitAssignment.toArray(assignment);
        Cut cut = new Cut(assignment.parts(), graph.directed(), graph.edges());
        for (int vertex = 0; vertex < partOf.length; vertex++) {
            for (int arc = graph.offsets()[vertex]; arc < graph.sendEnd(vertex); arc++) {
                int neighbour = graph.neighbours()[arc];
                if (graph.directed() || vertex < neighbour) {
                    cut.add(partOf[vertex], partOf[neighbour], 1);
                }
            }
        }
        return cut;
    }

    /** Receives the number of edges from one part to another, or to itself. */
    @FunctionalInterface
    public interface PairConsumer {
        void accept(int sourcePart, int targetPart, long edges);
    }

    public void add(int sourcePart, int targetPart, long edges) {
        if (table.length > 0) {
            table[sourcePart * parts + targetPart] += edges;
        } else {
            sparse.addTo((long) sourcePart * parts + targetPart, edges);
        }
    }

    /** The other counter was made with the same arguments. */
    private void addAll(Cut other) {
        for (int pair = 0; pair < table.length; pair++) {
            table[pair] += other.table[pair];
        }
        other.sparse.long2LongEntrySet().fastForEach(entry -> sparse.addTo(entry.getLongKey(), entry.getLongValue()));
    }

    /** Visits the pairs that have edges, as they were added: an undirected edge is under one order of its ends. */
    public void forEachPair(PairConsumer consumer) {
        for (int source = 0; table.length > 0 && source < parts; source++) {
            for (int target = 0; target < parts; target++) {
                if (table[source * parts + target] > 0) {
                    consumer.accept(source, target, table[source * parts + target]);
                }
            }
        }
        sparse.long2LongEntrySet().fastForEach(entry -> {
            long pair = entry.getLongKey();
            consumer.accept((int) (pair / parts), (int) (pair % parts), entry.getLongValue());
        });
    }

    /** The edges whose ends are in different parts. */
    public long cutEdges() {
        long[] cut = {0};
        forEachPair((source, target, edges) -> cut[0] += source == target ? 0 : edges);
        return cut[0];
    }

    /** The work of the busiest part over the mean, where a vertex's work is one more than its degree. */
    public double balance(Assignment assignment) {
        long[] work = assignment.sizes();
        forEachPair((source, target, edges) -> {
            work[source] += edges;
            work[target] += edges;
        });
        LongSummaryStatistics summary = Arrays.stream(work).summaryStatistics();
        return summary.getSum() == 0 ? 1 : summary.getMax() / summary.getAverage();
    }

    /** A cut edge sends {@code bytesPerEdge} each way, or from source to target if the graph is directed. */
    public TrafficMatrix traffic(double bytesPerEdge) {
        TrafficMatrix.Builder flows = TrafficMatrix.builder();
        if (table.length > 0) {
            // In the matrix's own order, which spares it the sorting.
            for (int source = 0; source < parts; source++) {
                for (int target = 0; target < parts; target++) {
                    flows.add(source, target, messages(source, target) * bytesPerEdge);
                }
            }
        } else {
            forEachPair((source, target, edges) -> {
                flows.add(source, target, messages(source, target) * bytesPerEdge);
                if (!directed && edgesFrom(target, source) == 0) {
                    flows.add(target, source, edges * bytesPerEdge);
                }
            });
        }
        return flows.build(parts);
    }

    private long messages(int sourcePart, int targetPart) {
        return edgesFrom(sourcePart, targetPart) + (directed ? 0 : edgesFrom(targetPart, sourcePart));
    }

    private long edgesFrom(int sourcePart, int targetPart) {
        return table.length > 0
                ? table[sourcePart * parts + targetPart]
                : sparse.get((long) sourcePart * parts + targetPart);
    }
}

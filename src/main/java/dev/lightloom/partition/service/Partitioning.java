package dev.lightloom.partition.service;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Cut;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.partition.Partition;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.partition.Partitioner;
import dev.lightloom.partition.multilevel.BottleneckPartitioner;
import dev.lightloom.partition.multilevel.Network;
import dev.lightloom.partition.service.PartitionProgress.Stage;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.platform.job.WorkerHeaps;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Computes partitions inside a job of any kind: on that job's threads, within the heap budget, and ending with a
 * {@code CancellationException} when the job is asked to stop. It stores nothing.
 */
@Service
public final class Partitioning {
    private static final String SUBJECT = "Partitioning this graph";

    private final HeapBudget heap;
    private final WorkerHeaps workers;

    Partitioning(HeapBudget heap, WorkerHeaps workers) {
        this.heap = heap;
        this.workers = workers;
    }

    /** Refuses a request that could only fail, before it is queued. */
    public void check(EdgeSource graph, PartitionSettings settings) {
        check(graph, settings, workers.budget());
    }

    private static void check(EdgeSource graph, PartitionSettings settings, HeapBudget budget) {
        budget.expect(counting(settings.parts()), countingBytes(graph, settings.parts(), 1));
        if (settings.partitioner() == Partitioner.BOTTLENECK && !fitsBottleneck(graph, budget)) {
            throw Refusal.tooLarge("%s Use the partitioner cyclic, which takes any size.", tooLarge(graph));
        }
    }

    void checkUpload(EdgeSource graph, int parts) {
        workers.budget().expect(counting(parts), listedBytes(graph) + countingBytes(graph, parts, 1));
    }

    private static String counting(int parts) {
        return "The traffic between " + parts + " parts";
    }

    /** Whether the graph can be held in memory and partitioned by {@code bottleneck}. */
    public static boolean fitsBottleneck(EdgeSource graph, HeapBudget budget) {
        return Adjacency.canHold(graph) && budget.fits(BottleneckPartitioner.heapBytes(graph));
    }

    /** For servers of which nothing else is known. */
    public Partition partition(
            EdgeSource graph, PartitionSettings settings, JobRun<?> run, Consumer<PartitionProgress> listener) {
        return partition(graph, settings, Network.ofServers(settings.parts()), run, listener);
    }

    /** The network has a server for each of the settings' parts. */
    public Partition partition(
            EdgeSource graph,
            PartitionSettings settings,
            Network network,
            JobRun<?> run,
            Consumer<PartitionProgress> listener) {
        // This replica's heap may be smaller than that of the one that accepted the job.
        check(graph, settings, heap);
        if (settings.partitioner() != Partitioner.CYCLIC
                && fitsBottleneck(graph, heap)
                && heap.fits(listedBytes(graph) + countingBytes(graph, settings.parts(), 1))) {
            Assignment assignment = bottleneck(graph, settings, network, run, listener);
            return measure(graph, () -> assignment, settings, Partitioner.BOTTLENECK, List.of(), run, listener);
        }
        List<String> notes =
                settings.partitioner() == null ? List.of(tooLarge(graph) + " It was dealt out by cyclic.") : List.of();
        Assignment assignment = new CyclicAssignment(graph.vertices(), settings.parts(), settings.seed());
        return measure(graph, () -> assignment, settings, Partitioner.CYCLIC, notes, run, listener);
    }

    private Assignment bottleneck(
            EdgeSource graph,
            PartitionSettings settings,
            Network network,
            JobRun<?> run,
            Consumer<PartitionProgress> listener) {
        try (HeapBudget.Claim claim = heap.open(SUBJECT)) {
            claim.await(BottleneckPartitioner.heapBytes(graph), run::throwIfStopRequested);
            return BottleneckPartitioner.partition(
                    Adjacency.of(graph, progress(Stage.LOADING, run, listener)),
                    network,
                    settings.imbalance(),
                    settings.seed(),
                    new Workers(run.pool(), run.pool().getParallelism()),
                    progress(Stage.PARTITIONING, run, listener));
        }
    }

    private static String tooLarge(EdgeSource graph) {
        return Adjacency.canHold(graph)
                ? String.format(
                        Locale.ROOT,
                        "The graph is too large for bottleneck, which needs %,d MiB for it and so %s or more.",
                        BottleneckPartitioner.heapBytes(graph) >> 20,
                        HeapBudget.heapFor(BottleneckPartitioner.heapBytes(graph)))
                : "The graph is too large for bottleneck in any heap.";
    }

    /** Counts the traffic of an assignment, which is asked for once there is room. {@link Partition#of} describes the rest. */
    public Partition measure(
            EdgeSource graph,
            Supplier<Assignment> given,
            PartitionSettings settings,
            @Nullable Partitioner partitioner,
            List<String> notes,
            JobRun<?> run,
            Consumer<PartitionProgress> listener) {
        long assignmentBytes = partitioner == Partitioner.CYCLIC ? 0 : listedBytes(graph);
        IntToLongFunction bytes = count -> assignmentBytes + countingBytes(graph, settings.parts(), count);
        int threads = heap.threadsThatFit(run.pool().getParallelism(), bytes);
        try (HeapBudget.Claim claim = heap.open(SUBJECT)) {
            claim.await(bytes.applyAsLong(threads), run::throwIfStopRequested);
            Assignment assignment = given.get();
            Cut cut = Cut.of(
                    graph, assignment, new Workers(run.pool(), threads), progress(Stage.COUNTING, run, listener));
            return Partition.of(assignment, cut, settings, partitioner, notes);
        }
    }

    /** An assignment that lists the part of each vertex. */
    private static long listedBytes(EdgeSource graph) {
        return Integer.BYTES * graph.vertices();
    }

    /** A counter for each thread, and the matrix while its rows grow. */
    private static long countingBytes(EdgeSource graph, int parts, int threads) {
        return threads * Cut.heapBytes(parts, graph.edges()) + TrafficMatrix.heapBytes(parts, mostFlows(graph, parts));
    }

    /** In the traffic of any partition of the graph. */
    public static long mostFlows(EdgeSource graph, int parts) {
        return Math.min((long) parts * parts, 2 * graph.edges());
    }

    private static Progress progress(Stage stage, JobRun<?> run, Consumer<PartitionProgress> listener) {
        return (done, total) -> {
            run.throwIfStopRequested();
            listener.accept(new PartitionProgress(stage, total == 0 ? 1 : (double) done / total));
        };
    }
}

package dev.lightloom.search.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Workers;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Partition;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.partition.Partitioner;
import dev.lightloom.partition.multilevel.Refiner;
import dev.lightloom.partition.service.PartitionProgress;
import dev.lightloom.partition.service.Partitioning;
import dev.lightloom.partition.service.Partitions;
import dev.lightloom.partition.store.PartitionEntity;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.platform.job.WorkerHeaps;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.service.Workloads;
import dev.lightloom.search.Algorithm;
import dev.lightloom.search.Problem;
import dev.lightloom.search.Seats;
import dev.lightloom.search.format.SearchProgress;
import dev.lightloom.search.format.SearchRequest;
import dev.lightloom.search.joint.JointResult;
import dev.lightloom.search.joint.JointSearch;
import dev.lightloom.search.joint.MovableVertices;
import dev.lightloom.search.joint.Networks;
import dev.lightloom.search.run.SearchFootprint;
import dev.lightloom.search.store.SearchEntity;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Searches for a graph or a partition. The parts' placement is written into a new partition, not into the topology. */
@Component
final class GraphSearches implements WorkloadSearches {
    private static final String SUBJECT = "A search of this cluster for this graph";

    private final Graphs graphs;
    private final Partitions partitions;
    private final Partitioning partitioning;
    private final Workloads workloads;
    private final SearchProblems problems;
    private final SearchOutcomes outcomes;
    private final HeapBudget heap;
    private final WorkerHeaps workers;

    GraphSearches(
            Graphs graphs,
            Partitions partitions,
            Partitioning partitioning,
            Workloads workloads,
            SearchProblems problems,
            SearchOutcomes outcomes,
            HeapBudget heap,
            WorkerHeaps workers) {
        this.graphs = graphs;
        this.partitions = partitions;
        this.partitioning = partitioning;
        this.workloads = workloads;
        this.problems = problems;
        this.outcomes = outcomes;
        this.heap = heap;
        this.workers = workers;
    }

    /** The graph, how it is or is to be partitioned, and the partition if it exists. */
    private record Source(
            UUID graphId,
            EdgeSource edges,
            PartitionSettings settings,
            @Nullable PartitionEntity given) {

        /** Of a partition that is given, or whose vertices have moved. */
        @Nullable
        Partitioner maker() {
            return given == null
                    ? Partitioner.BOTTLENECK
                    : requireNonNull(given.summary()).partitioner();
        }
    }

    @Override
    public Problem preview(SearchEntity search, ClusterRevision revision) {
        Source source = source(search.request(), revision.cluster());
        if (source.given() == null) {
            partitioning.check(source.edges(), source.settings());
        }
        Problem outline = outline(search, revision.cluster(), source);
        HeapBudget budget = workers.budget();
        budget.expect(
                SUBJECT, searchBytes(search.request(), source, outline, budget).applyAsLong(1));
        return outline;
    }

    private Problem outline(SearchEntity search, Cluster cluster, Source source) {
        Seats seats = SearchProblems.seats(search.request(), cluster);
        PartitionEntity given = source.given();
        int parts = source.settings().parts();
        if (given != null && hasMoreParts(parts, seats)) {
            parts = (int) Math.max(
                    1,
                    Arrays.stream(partitions.assignment(given).sizes())
                            .filter(size -> size > 0)
                            .count());
        }
        TrafficMatrix background = workloads.backgroundOutline(search.request().backgroundTrafficMatrixId(), cluster);
        return problems.of(
                search, cluster, new Workload(List.of(TrafficMatrix.builder().build(parts)), background), null);
    }

    /** For each number of threads: the search, and three partitions, which are the first, the best and the one stored. */
    private IntToLongFunction searchBytes(SearchRequest request, Source source, Problem outline, HeapBudget budget) {
        PartitionEntity given = source.given();
        EdgeSource graph = source.edges();
        int parts = source.settings().parts();
        long flows = given == null
                ? Partitioning.mostFlows(graph, parts)
                : partitions.traffic(given).flows();
        boolean listed =
                source.settings().partitioner() != Partitioner.CYCLIC && Partitioning.fitsBottleneck(graph, budget);
        long assignment = given != null
                ? partitions.assignmentBytes(given, graph.vertices())
                : listed ? Integer.BYTES * graph.vertices() : 0;
        Workloads.Size background = workloads.backgroundSize(request.backgroundTrafficMatrixId());
        long held = 3 * (assignment + TrafficMatrix.BYTES_PER_FLOW * flows) + background.heapBytes();
        return threads -> held + SearchFootprint.heapBytes(outline, flows + background.flows(), threads);
    }

    @Override
    public void run(SearchEntity search, ClusterRevision revision, JobRun<SearchEntity> run) {
        SearchRequest request = search.request();
        Cluster cluster = revision.cluster();
        Source source = source(request, cluster);
        Problem outline = outline(search, cluster, source);
        Optional<Checkpoint> resumed = run.lastCheckpoint(Checkpoint.class);
        // A stored partition is loaded only once there is room for it.
        Partition made = resumed.flatMap(Checkpoint::assignment)
                .map(assignment -> recounted(source, assignment, run))
                .orElseGet(() -> source.given() == null ? firstPartition(source, outline, request, run) : null);
        Partitioner partitioner = made != null ? made.summary().partitioner() : source.maker();

        IntToLongFunction searching = searchBytes(request, source, outline, heap);
        int threads = heap.threadsThatFit(run.pool().getParallelism(), searching);
        long searchBytes = searching.applyAsLong(threads);
        // A graph that the heap cannot hold as well keeps its vertices where they are.
        IntToLongFunction refining = count -> searchBytes + Refiner.heapBytes(source.edges(), count);
        boolean refines = outline.movableTo() != null
                && partitioner != Partitioner.CYCLIC
                && Adjacency.canHold(source.edges())
                && heap.fits(refining.applyAsLong(1));
        int refiners = heap.threadsThatFit(run.pool().getParallelism(), refining);

        try (HeapBudget.Claim claim = heap.open(SUBJECT)) {
            claim.await(refines ? refining.applyAsLong(refiners) : searchBytes, run::throwIfStopRequested);
            Partition first = made != null
                    ? made
                    : withoutGaps(
                            partitions.load(requireNonNull(source.given())), SearchProblems.seats(request, cluster));
            TrafficMatrix background = workloads.background(request.backgroundTrafficMatrixId(), cluster);
            Problem problem = outline.withWorkload(new Workload(List.of(first.traffic()), background));
            MovableVertices vertices = refines ? load(source, refiners, run) : null;
            try (DurableSearch durable = new DurableSearch(problem, request, run, resumed.orElse(null))) {
                JointResult found = JointSearch.run(
                        problem, first, vertices, durable.settings(), durable, new Workers(run.pool(), threads));
                finish(source, revision, new JointResult(found.partition(), durable.concluded(found.search())), run);
            }
        }
    }

    private void finish(Source source, ClusterRevision revision, JointResult found, JobRun<SearchEntity> run) {
        run.finish(entity -> {
            PartitionEntity stored = partitions.store(
                    entity.identity().derive("partition"), source.graphId(), source.settings(), found.partition());
            outcomes.record(
                    entity,
                    revision,
                    found.search(),
                    false,
                    List.of(),
                    requireNonNull(stored.trafficMatrixId()),
                    stored.id());
        });
    }

    /** A partition made for some of the servers has empty parts for the others, which need no seat. */
    private static Partition withoutGaps(Partition partition, Seats seats) {
        long[] sizes = partition.assignment().sizes();
        if (!hasMoreParts(sizes.length, seats)) {
            return partition;
        }
        int[] newNumbers = new int[sizes.length];
        int parts = 0;
        for (int part = 0; part < sizes.length; part++) {
            newNumbers[part] = sizes[part] > 0 ? parts++ : 0;
        }
        return partition.renumbered(newNumbers, Math.max(1, parts));
    }

    /** The partition that an earlier attempt had reached. */
    private Partition recounted(Source source, Assignment assignment, JobRun<SearchEntity> run) {
        return partitioning.measure(
                source.edges(),
                () -> assignment,
                source.settings(),
                source.maker(),
                List.of(),
                run,
                progress -> report(progress, run));
    }

    private static boolean hasMoreParts(int parts, Seats seats) {
        return parts > (long) seats.servers().size() * seats.ranksPerServer();
    }

    private Partition firstPartition(Source source, Problem outline, SearchRequest request, JobRun<SearchEntity> run) {
        Networks networks = new Networks(
                outline.cluster(),
                workloads.background(request.backgroundTrafficMatrixId(), outline.cluster()),
                source.settings().bytesPerEdge());
        return partitioning.partition(
                source.edges(),
                source.settings(),
                networks.beforeCabling(outline.placement()),
                run,
                progress -> report(progress, run));
    }

    private static MovableVertices load(Source source, int threads, JobRun<SearchEntity> run) {
        Adjacency graph = Adjacency.of(source.edges(), (done, total) -> {
            run.throwIfStopRequested();
            report(new PartitionProgress(PartitionProgress.Stage.LOADING, (double) done / total), run);
        });
        return new MovableVertices(graph, source.settings(), threads);
    }

    private static void report(PartitionProgress progress, JobRun<SearchEntity> run) {
        run.report(SearchProgress.partitioning(Spelling.of(progress.stage()), progress.fraction()));
    }

    private Source source(SearchRequest request, Cluster cluster) {
        Seats seats = SearchProblems.seats(request, cluster);
        if (request.partitionId() != null) {
            PartitionEntity given = partitions.referenced(request.partitionId());
            return new Source(
                    given.graphId(), graphs.edges(graphs.referenced(given.graphId())), given.settings(), given);
        }
        boolean paper = request.algorithm() == Algorithm.PAPER;
        if (paper && request.partitioner() == Partitioner.BOTTLENECK) {
            throw Refusal.impossible(
                    "algorithm 'paper' partitions cyclically. To run its GA on another partition, give a partitionId.");
        }
        long parts = (long) seats.servers().size() * seats.ranksPerServer();
        if (parts > PartitionSettings.MOST_PARTS) {
            throw Refusal.impossible(
                    "ranksPerServer is %d, which makes %d parts on %d servers, but the most is %d. Lower it.",
                    seats.ranksPerServer(), parts, seats.servers().size(), PartitionSettings.MOST_PARTS);
        }
        PartitionSettings settings = PartitionSettings.withDefaults(
                (int) parts,
                paper ? Partitioner.CYCLIC : request.partitioner(),
                request.bytesPerEdge(),
                request.imbalance(),
                request.seed());
        UUID graphId = requireNonNull(request.graphId());
        return new Source(graphId, graphs.edges(graphs.referenced(graphId)), settings, null);
    }
}

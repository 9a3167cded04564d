package dev.lightloom.search.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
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
import dev.lightloom.search.store.SearchEntity;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Searches for a graph or a partition. The parts' placement is written into a new partition, not into the topology. */
@Component
final class GraphSearches implements WorkloadSearches {
    private final Graphs graphs;
    private final Partitions partitions;
    private final Partitioning partitioning;
    private final Workloads workloads;
    private final SearchProblems problems;
    private final SearchOutcomes outcomes;
    private final HeapBudget heap;

    GraphSearches(
            Graphs graphs,
            Partitions partitions,
            Partitioning partitioning,
            Workloads workloads,
            SearchProblems problems,
            SearchOutcomes outcomes,
            HeapBudget heap) {
        this.graphs = graphs;
        this.partitions = partitions;
        this.partitioning = partitioning;
        this.workloads = workloads;
        this.problems = problems;
        this.outcomes = outcomes;
        this.heap = heap;
    }

    /** The graph, how it is or is to be partitioned, and the partition if it exists. */
    private record Source(
            UUID graphId,
            EdgeSource edges,
            PartitionSettings settings,
            @Nullable PartitionEntity given) {}

    @Override
    public Problem preview(SearchEntity search, ClusterRevision revision) {
        Source source = source(search.request(), revision.cluster());
        partitioning.check(source.edges(), source.settings());
        Seats seats = SearchProblems.seats(search.request(), revision.cluster());
        PartitionEntity given = source.given();
        int parts = source.settings().parts();
        if (given != null && parts > seats.servers().size()) {
            parts = withoutGaps(partitions.load(given), seats).assignment().parts();
        }
        return problem(search, revision.cluster(), TrafficMatrix.builder().build(parts));
    }

    @Override
    public void run(SearchEntity search, ClusterRevision revision, JobRun<SearchEntity> run) {
        Source source = source(search.request(), revision.cluster());
        Optional<Checkpoint> resumed = run.lastCheckpoint(Checkpoint.class);
        Partition first = resumed.flatMap(Checkpoint::assignment)
                .map(assignment -> recounted(source, assignment, run))
                .orElseGet(() -> source.given() != null
                        ? withoutGaps(
                                partitions.load(source.given()),
                                SearchProblems.seats(search.request(), revision.cluster()))
                        : firstPartition(source, preview(search, revision), run));
        Problem problem = problem(search, revision.cluster(), first.traffic());
        JointResult found;
        try (HeapBudget.Claim claim = heap.open("Refining this graph's partition")) {
            boolean movable = problem.movableTo() != null && first.summary().partitioner() != Partitioner.CYCLIC;
            MovableVertices vertices = movable ? loadIfItFits(source, claim, run) : null;
            try (DurableSearch durable = new DurableSearch(problem, search.request(), run, resumed.orElse(null))) {
                found = search(problem, first, vertices, durable);
            }
        }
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
        if (sizes.length <= (long) seats.servers().size() * seats.ranksPerServer()) {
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
        PartitionEntity given = source.given();
        Partitioner maker = given == null
                ? Partitioner.BOTTLENECK
                : requireNonNull(given.summary()).partitioner();
        return partitioning.measure(
                source.edges(),
                assignment,
                source.settings(),
                maker,
                List.of(),
                run,
                progress -> report(progress, run));
    }

    private Partition firstPartition(Source source, Problem preview, JobRun<SearchEntity> run) {
        Networks networks = new Networks(
                preview.cluster(),
                preview.workload().background(),
                source.settings().bytesPerEdge());
        return partitioning.partition(
                source.edges(),
                source.settings(),
                networks.beforeCabling(preview.placement()),
                run,
                progress -> report(progress, run));
    }

    /** With as many threads as the heap has room for. A graph that it cannot hold keeps its vertices where they are. */
    private @Nullable MovableVertices loadIfItFits(Source source, HeapBudget.Claim claim, JobRun<SearchEntity> run) {
        if (!partitioning.fitsBottleneck(source.edges())) {
            return null;
        }
        int threads =
                heap.threadsThatFit(run.pool().getParallelism(), count -> Refiner.heapBytes(source.edges(), count));
        claim.await(Refiner.heapBytes(source.edges(), threads), run::throwIfStopRequested);
        Adjacency graph = Adjacency.of(source.edges(), (done, total) -> {
            run.throwIfStopRequested();
            report(new PartitionProgress(PartitionProgress.Stage.LOADING, (double) done / total), run);
        });
        return new MovableVertices(graph, source.settings(), threads);
    }

    private static JointResult search(
            Problem problem, Partition first, @Nullable MovableVertices vertices, DurableSearch durable) {
        JointResult found = JointSearch.run(problem, first, vertices, durable.settings(), durable, durable.workers());
        return new JointResult(found.partition(), durable.concluded(found.search()));
    }

    private static void report(PartitionProgress progress, JobRun<SearchEntity> run) {
        run.report(SearchProgress.partitioning(Spelling.of(progress.stage()), progress.fraction()));
    }

    private Problem problem(SearchEntity search, Cluster cluster, TrafficMatrix traffic) {
        TrafficMatrix background = workloads.background(search.request().backgroundTrafficMatrixId(), cluster);
        return problems.of(search, cluster, new Workload(List.of(traffic), background), null);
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

package dev.lightloom.rehearsal.service;

import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.partition.service.Partitions;
import dev.lightloom.platform.job.JobHandler;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.rehearsal.Rehearsal;
import dev.lightloom.rehearsal.RehearsalResult;
import dev.lightloom.rehearsal.RehearsalSettings;
import dev.lightloom.rehearsal.Step;
import dev.lightloom.rehearsal.Timing;
import dev.lightloom.rehearsal.service.RehearsalProgress.RehearsalStage;
import dev.lightloom.rehearsal.store.RehearsalEntity;
import dev.lightloom.rehearsal.store.RehearsalOutcome;
import dev.lightloom.rehearsal.store.RehearsalOutcome.TopologyTiming;
import dev.lightloom.rehearsal.store.RehearsalOutcome.TraversalTotal;
import dev.lightloom.rehearsal.store.RehearsalSteps;
import dev.lightloom.rehearsal.store.RehearsalSteps.TraversalSteps;
import dev.lightloom.rehearsal.store.StoredSteps;
import dev.lightloom.routing.service.Designs;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Runs a rehearsal. One that is stopped keeps nothing, and a new attempt starts over and gives the same result. */
@Component
final class RehearsalHandler implements JobHandler<RehearsalEntity> {
    private final Rehearsals rehearsals;
    private final Graphs graphs;
    private final Partitions partitions;
    private final StoredSteps storedSteps;
    private final HeapBudget heap;
    private final Designs designs;

    RehearsalHandler(
            Rehearsals rehearsals,
            Graphs graphs,
            Partitions partitions,
            StoredSteps storedSteps,
            HeapBudget heap,
            Designs designs) {
        this.rehearsals = rehearsals;
        this.graphs = graphs;
        this.partitions = partitions;
        this.storedSteps = storedSteps;
        this.heap = heap;
        this.designs = designs;
    }

    @Override
    public Class<RehearsalEntity> type() {
        return RehearsalEntity.class;
    }

    @Override
    public void run(RehearsalEntity job, JobRun<RehearsalEntity> run) {
        RehearsalSettings settings = job.settings();
        Rehearsals.Inputs inputs = rehearsals.inputs(settings);
        int threads = heap.threadsThatFit(run.pool().getParallelism(), count -> rehearsals.heapBytes(inputs, count));
        try (HeapBudget.Claim claim = heap.open(Rehearsals.HEAP_SUBJECT)) {
            claim.await(rehearsals.heapBytes(inputs, threads), run::throwIfStopRequested);
            VertexNames names = graphs.names(inputs.graph());
            RehearsalResult result = new Rehearsal(
                            Adjacency.of(graphs.edges(inputs.graph()), progress(RehearsalStage.LOADING, run)),
                            partitions.assignment(inputs.partition()),
                            inputs.partition().settings().bytesPerEdge(),
                            inputs.topologies().stream().map(designs::load).toList())
                    .run(
                            settings.roots(),
                            settings.seed(),
                            new Workers(run.pool(), threads),
                            progress(RehearsalStage.TRAVERSING, run));
            run.finish(entity -> {
                entity.recordResult(new RehearsalOutcome(timings(inputs.topologies(), result), totals(result, names)));
                storedSteps.add(entity.id(), steps(result, names));
            });
        }
    }

    private static Progress progress(RehearsalStage stage, JobRun<?> run) {
        return (done, total) -> {
            run.throwIfStopRequested();
            run.report(new RehearsalProgress(stage, (double) done / total));
        };
    }

    private static List<TopologyTiming> timings(List<TopologyEntity> topologies, RehearsalResult result) {
        return IntStream.range(0, result.timings().size())
                .mapToObj(index -> {
                    Timing timing = result.timings().get(index);
                    return new TopologyTiming(
                            topologies.get(index).id(),
                            topologies.get(index).identity().name(),
                            timing.estimateSeconds(),
                            timing.meanSeconds(),
                            timing.totalSeconds());
                })
                .toList();
    }

    private static List<TraversalTotal> totals(RehearsalResult result, VertexNames names) {
        return result.traversals().stream()
                .map(traversal -> {
                    Step all = traversal.total();
                    return new TraversalTotal(
                            names.name(traversal.root()),
                            all.lastDistance() + 1,
                            all.frontierVertices(),
                            all.messages(),
                            all.seconds());
                })
                .toList();
    }

    private static RehearsalSteps steps(RehearsalResult result, VertexNames names) {
        return new RehearsalSteps(result.traversals().stream()
                .map(traversal -> new TraversalSteps(names.name(traversal.root()), traversal.steps()))
                .toList());
    }
}

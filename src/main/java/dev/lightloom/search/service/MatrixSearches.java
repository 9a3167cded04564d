package dev.lightloom.search.service;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.graph.Workers;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.platform.job.WorkerHeaps;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.service.Workloads;
import dev.lightloom.search.Problem;
import dev.lightloom.search.SearchResult;
import dev.lightloom.search.format.SearchRequest;
import dev.lightloom.search.run.Search;
import dev.lightloom.search.run.SearchFootprint;
import dev.lightloom.search.store.SearchEntity;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.springframework.stereotype.Component;

/** Searches for one traffic matrix, or for the worst of several. */
@Component
final class MatrixSearches implements WorkloadSearches {
    private static final String SUBJECT = "A search of this cluster for these matrices";

    private final Workloads workloads;
    private final SearchProblems problems;
    private final SearchOutcomes outcomes;
    private final HeapBudget heap;
    private final WorkerHeaps workers;

    MatrixSearches(
            Workloads workloads,
            SearchProblems problems,
            SearchOutcomes outcomes,
            HeapBudget heap,
            WorkerHeaps workers) {
        this.heap = heap;
        this.workloads = workloads;
        this.problems = problems;
        this.outcomes = outcomes;
        this.workers = workers;
    }

    @Override
    public Problem preview(SearchEntity search, ClusterRevision revision) {
        Problem outline = outline(search, revision.cluster());
        workers.budget().expect(SUBJECT, heapBytes(search.request(), outline).applyAsLong(1));
        return outline;
    }

    private Problem outline(SearchEntity search, Cluster cluster) {
        SearchRequest request = search.request();
        Workloads.Loaded rows =
                workloads.outline(field(request), request.matrixIds(), request.backgroundTrafficMatrixId(), cluster);
        return problems.of(search, cluster, rows.workload(), rows.namedServers());
    }

    /** For each number of threads. */
    private IntToLongFunction heapBytes(SearchRequest request, Problem outline) {
        Workloads.Size size = workloads.size(field(request), request.matrixIds(), request.backgroundTrafficMatrixId());
        return threads -> size.heapBytes() + SearchFootprint.heapBytes(outline, size.flows(), threads);
    }

    private static String field(SearchRequest request) {
        return request.trafficMatrixId() != null ? "trafficMatrixId" : "trafficMatrixIds";
    }

    @Override
    public void run(SearchEntity search, ClusterRevision revision, JobRun<SearchEntity> run) {
        SearchRequest request = search.request();
        Problem outline = outline(search, revision.cluster());
        IntToLongFunction bytes = heapBytes(request, outline);
        int threads = heap.threadsThatFit(run.pool().getParallelism(), bytes);
        try (HeapBudget.Claim claim = heap.open(SUBJECT)) {
            claim.await(bytes.applyAsLong(threads), run::throwIfStopRequested);
            Problem problem = outline.withWorkload(workloads
                    .load(field(request), request.matrixIds(), request.backgroundTrafficMatrixId(), revision.cluster())
                    .workload());
            try (DurableSearch durable = new DurableSearch(
                    problem, request, run, run.lastCheckpoint(Checkpoint.class).orElse(null))) {
                SearchResult result =
                        Search.run(problem, durable.settings(), durable, new Workers(run.pool(), threads));
                finish(search, revision, problem, durable.concluded(result), run);
            }
        }
    }

    private void finish(
            SearchEntity search,
            ClusterRevision revision,
            Problem problem,
            SearchResult result,
            JobRun<SearchEntity> run) {
        int worst = result.cost().worstMatrix();
        SearchResult reported =
                problem.workload().matrices().size() == 1 ? result : withFiguresOf(worst, result, problem.workload());
        List<String> rowNames = problem.workload().matrices().get(0).names();
        // Rows that bear servers' names start out of order, and without a placement would be taken to be still there.
        boolean named = !rowNames.isEmpty() && !problem.placement().isInOrder();
        run.finish(entity -> outcomes.record(
                entity,
                revision,
                reported,
                named,
                rowNames,
                search.request().matrixIds().get(worst),
                null));
    }

    /** The search weighs the worst fabric and the worst server of any matrix. Users get the named matrix's own. */
    private static SearchResult withFiguresOf(int matrix, SearchResult result, Workload workload) {
        Workload alone = new Workload(List.of(workload.matrices().get(matrix)), workload.background());
        return result.withCost(CostModel.cost(result.design(), alone));
    }
}

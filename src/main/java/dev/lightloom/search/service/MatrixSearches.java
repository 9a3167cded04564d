package dev.lightloom.search.service;

import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.graph.Workers;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.service.Workloads;
import dev.lightloom.search.Problem;
import dev.lightloom.search.SearchResult;
import dev.lightloom.search.format.SearchRequest;
import dev.lightloom.search.run.Search;
import dev.lightloom.search.store.SearchEntity;
import java.util.List;
import org.springframework.stereotype.Component;

/** Searches for one traffic matrix, or for the worst of several. */
@Component
final class MatrixSearches implements WorkloadSearches {
    private static final String SUBJECT = "A search of this cluster for these matrices";

    private final Workloads workloads;
    private final SearchProblems problems;
    private final SearchOutcomes outcomes;
    private final HeapBudget heap;

    MatrixSearches(Workloads workloads, SearchProblems problems, SearchOutcomes outcomes, HeapBudget heap) {
        this.heap = heap;
        this.workloads = workloads;
        this.problems = problems;
        this.outcomes = outcomes;
    }

    @Override
    public Problem preview(SearchEntity search, ClusterRevision revision) {
        SearchRequest request = search.request();
        String field = request.trafficMatrixId() != null ? "trafficMatrixId" : "trafficMatrixIds";
        Workloads.Loaded traffic =
                workloads.load(field, request.matrixIds(), request.backgroundTrafficMatrixId(), revision.cluster());
        Problem problem = problems.of(search, revision.cluster(), traffic.workload(), traffic.namedServers());
        try (HeapBudget.Claim claim = heap.open(SUBJECT)) {
            claim.expect(Search.heapBytes(problem, 1));
        }
        return problem;
    }

    @Override
    public void run(SearchEntity search, ClusterRevision revision, JobRun<SearchEntity> run) {
        Problem problem = preview(search, revision);
        int threads = heap.threadsThatFit(run.pool().getParallelism(), count -> Search.heapBytes(problem, count));
        SearchResult result;
        try (HeapBudget.Claim claim = heap.open(SUBJECT);
                DurableSearch durable = new DurableSearch(
                        problem,
                        search.request(),
                        run,
                        run.lastCheckpoint(Checkpoint.class).orElse(null))) {
            claim.await(Search.heapBytes(problem, threads), run::throwIfStopRequested);
            result = durable.concluded(
                    Search.run(problem, durable.settings(), durable, new Workers(run.pool(), threads)));
        }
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
        return new SearchResult(
                result.design(),
                CostModel.cost(result.design(), alone),
                result.bound(),
                result.stopReason(),
                result.baselines(),
                result.explanation(),
                result.history(),
                result.rewiring());
    }
}

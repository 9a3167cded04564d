package dev.lightloom.search.run;

import dev.lightloom.fabric.Components;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.DumpedTables;
import dev.lightloom.search.Algorithm;
import dev.lightloom.search.Budget;
import dev.lightloom.search.Problem;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.SearchResult;
import dev.lightloom.search.SearchSettings;
import dev.lightloom.search.Start;
import dev.lightloom.search.anneal.Objective;

/**
 * Finds the design that finishes a workload soonest.
 *
 * <pre>{@code
 * Cluster cluster = UniformCluster.of(16, 4, 4, 2.5).expand();
 * Problem problem = Problem.of(cluster, Workload.of(matrix));
 * SearchSettings settings = SearchSettings.memetic(new Budget.Time(Duration.ofSeconds(10)), 1);
 * SearchResult result = Search.run(problem, settings, SearchMonitor.NONE, Workers.ALONE);
 * }</pre>
 */
public final class Search {
    private Search() {}

    /** Refuses, without searching, settings that contradict their problem. */
    public static void check(Problem problem, SearchSettings settings) {
        Start start = problem.start();
        if (!problem.routing().isModelled() && problem.givenTables() == null) {
            throw DumpedTables.missing(problem.routing());
        }
        if (settings.algorithm() != Algorithm.PAPER) {
            checkStartCanBeMended(problem);
            return;
        }
        if (!problem.routing().isModelled()) {
            throw Refusal.impossible(
                    "algorithm is 'paper', which moves only cables, and under routing %s none can move. Use 'memetic'.",
                    problem.routing());
        }
        if (problem.movableTo() != null || problem.routing() == RoutingEngine.TUNED) {
            throw Refusal.impossible("algorithm is 'paper', which moves no rows and tunes no tables. "
                    + "Use 'memetic' with placement 'optimize' or routing 'tuned'.");
        }
        if (start != null && (start.maxLinkChanges() != null || start.expectedRuns() != null)) {
            throw Refusal.impossible("algorithm is 'paper', which does not start from a topology. "
                    + "Use 'memetic' with maxLinkChanges or expectedRuns.");
        }
    }

    private static void checkStartCanBeMended(Problem problem) {
        Objective objective = new Objective(problem);
        int groups = Components.of(
                        problem.cluster().switches().size(), objective.start().links())
                .count();
        if (groups - 1 > objective.maxAdded()) {
            throw Refusal.impossible(
                    "maxLinkChanges is %d, but on the cluster as it is now the start leaves the switches in %d separate groups. Allow at least %d.",
                    objective.maxAdded(), groups, groups - 1);
        }
    }

    /**
     * Runs on the calling thread and on the workers, until the budget is spent, the bound is met or the monitor cancels.
     *
     * @throws Refusal if no design was found that fits the lanes and the cap on changes. Its cause is a {@link java.util.concurrent.CancellationException} if the search was cancelled.
     */
    public static SearchResult run(Problem problem, SearchSettings settings, SearchMonitor monitor, Workers workers) {
        check(problem, settings);
        return new SearchRun(problem, settings, monitor, workers).run(null);
    }

    /** A memetic search that goes on from a design for the same problem, under any budget, and returns none worse. */
    public static SearchResult improve(
            Problem problem, Design design, Budget budget, long seed, SearchMonitor monitor, Workers workers) {
        return new SearchRun(problem, SearchSettings.memetic(budget, seed), monitor, workers).run(design);
    }
}

package dev.lightloom.search.run;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.routing.Footprint;
import dev.lightloom.search.Problem;

/** The memory by which a search is admitted. */
public final class SearchFootprint {
    private SearchFootprint() {}

    /**
     * About the most memory that a search takes, beside its matrices. Each thread keeps two numbers for each pair of
     * switches and each matrix, and judges designs of its own.
     *
     * @param problem may have matrices without their flows
     * @param flows of all matrices, each with the background
     */
    public static long heapBytes(Problem problem, long flows, int threads) {
        Cluster cluster = problem.cluster();
        RoutingEngine routing = problem.routing();
        Footprint footprint = new Footprint(cluster);
        int matrices = problem.workload().matrices().size();
        long switches = cluster.switches().size();
        long pairs = switches * Long.highestOneBit(2 * switches - 1);
        long tableEntries =
                routing.routesPerAdapter() ? switches * cluster.adapters().size() : 0;
        // The baselines' tori have the longest routes.
        long judging = routing == RoutingEngine.TUNED
                ? footprint.tuning(problem.lanes(), matrices, flows)
                : footprint.laneCount(routing, problem.lanes(), (int) Math.sqrt((double) switches) / 2 + 1);
        long perThread = pairs * (16L * matrices + 32) + 24 * tableEntries + judging;
        // The result and its baselines are stored as topologies.
        return threads * perThread + flows * (problem.movableTo() == null ? 32 : 56) + 4 * cluster.heapBytes();
    }
}

package dev.lightloom.partition.multilevel;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.partition.ExplicitAssignment;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Splits a graph so that the busiest server's cable and the busiest switch's uplinks carry as little as possible. The
 * result keeps the {@linkplain Balance balance rule}, leaves no part empty while another has two vertices, and depends
 * on the seed but not on the threads.
 *
 * <pre>{@code
 * Assignment parts = BottleneckPartitioner.partition(
 *         Adjacency.of(graph), Network.ofServers(64), 0.05, seed, Workers.ALONE, Progress.IGNORED);
 * }</pre>
 *
 * The graph is coarsened in parallel, and then two attempts descend through its levels side by side. On a small graph
 * each goes on with a long annealing run, and two more attempts follow if luck seems to matter.
 */
public final class BottleneckPartitioner {
    private static final int ATTEMPTS_AT_ONCE = 2;

    /** Two attempts whose busiest cables differ by less than this share have found about all that more of them would. */
    private static final double MARGIN = 0.015;

    // How far the graph is coarsened.
    private static final double CLUSTERS_PER_PART = 12;
    private static final double LEAST_CLUSTERS = 500;

    // The descent has the fewer of these.
    private static final long DESCENT_STEPS = 4_000_000;
    private static final int DESCENT_SWEEPS = 80;

    /** The most that an attempt anneals a small graph: about a quarter of a second. */
    private static final double COOLING_STEPS = 6e7;

    /** The run shortens for graphs that take more steps than this to sweep, which is some 50,000 vertices. */
    private static final double SMALL_GRAPH_STEPS = 1e6;

    /** Fewer sweeps gain nothing over the descent, and a graph gains nothing from more. */
    private static final int LEAST_SWEEPS = 10;

    private static final int MOST_SWEEPS = 1200;

    private static final double HOT = 0.6;
    private static final double COLD = 0.1;
    private static final int PROGRESS_UNITS = 1000;
    private static final double COARSENING_SHARE = 0.3;

    private BottleneckPartitioner() {}

    /** The most heap that partitioning needs, the {@link Adjacency} included. */
    public static long heapBytes(EdgeSource graph) {
        long arcs = 2 * graph.edges();
        int arraysPerArc = graph.directed() ? 3 : 2;
        // The levels that are kept, and twice the one being made: once in pieces and once joined.
        // On a small graph each attempt makes levels of its own as well.
        double coarseArcs = (Hierarchy.MOST_ARCS + 2) * arcs + (1 + 2 * ATTEMPTS_AT_ONCE) * Hierarchy.SPARE_ARCS;
        double numbers = arraysPerArc * coarseArcs + (graph.directed() ? arcs : 0) + 20.0 * graph.vertices();
        return Adjacency.heapBytes(graph) + (long) (Integer.BYTES * numbers);
    }

    /** Lets a part's work exceed the mean by the share {@code imbalance}. */
    public static ExplicitAssignment partition(
            Adjacency graph, Network network, double imbalance, long seed, Workers workers, Progress progress) {
        int parts = network.parts();
        if (parts == 1 || parts >= graph.vertices()) {
            return new ExplicitAssignment(
                    IntStream.range(0, graph.vertices()).map(v -> v % parts).toArray(), parts);
        }
        Balance balance = Balance.of(graph, parts, imbalance);
        long sweep = balance.graph().sweepSteps();
        double fading = Math.min(1, SMALL_GRAPH_STEPS / sweep);
        long coolingSteps = (long) Math.min(COOLING_STEPS * fading * fading, (double) MOST_SWEEPS * sweep);
        boolean small = coolingSteps >= LEAST_SWEEPS * sweep;
        long descentSteps = Math.min(DESCENT_STEPS, DESCENT_SWEEPS * sweep) + sweep;
        int attempts = (small ? 2 : 1) * ATTEMPTS_AT_ONCE;

        DoubleAccumulator done = new DoubleAccumulator(Math::max, 0);
        Runnable checkpoint = () -> progress.report((long) (done.get() * PROGRESS_UNITS), PROGRESS_UNITS);
        SplittableRandom random = new SplittableRandom(seed);
        int clusterWork = balance.clusterWork(Math.max(CLUSTERS_PER_PART, LEAST_CLUSTERS / parts));
        Hierarchy hierarchy =
                new Hierarchy(new Attempt(balance, network, random, checkpoint), new int[0], clusterWork, workers);
        long[] seeds = random.longs(attempts).toArray();
        IntFunction<Candidate> attemptNumber = index -> {
            Attempt attempt = new Attempt(balance, network, new SplittableRandom(seeds[index]), checkpoint);
            Candidate first = Descent.run(
                    attempt,
                    hierarchy,
                    descentSteps,
                    share -> done.accumulate(COARSENING_SHARE + (1 - COARSENING_SHARE) * (index + share) / attempts));
            return small
                    ? Cooling.run(attempt, first.partOf(), Schedule.counted(coolingSteps, HOT, COLD), Snapshots.none())
                    : first;
        };
        List<Candidate> candidates = new ArrayList<>(workers.map(ATTEMPTS_AT_ONCE, attemptNumber));
        if (small && !agree(candidates, parts)) {
            candidates.addAll(workers.map(ATTEMPTS_AT_ONCE, index -> attemptNumber.apply(ATTEMPTS_AT_ONCE + index)));
        }
        progress.report(PROGRESS_UNITS, PROGRESS_UNITS);
        return new ExplicitAssignment(
                candidates.stream().reduce(Candidate::orBetter).orElseThrow().partOf(), parts);
    }

    /** Where parts cut so few edges that a single one is more than the margin, a tie is only chance. */
    private static boolean agree(List<Candidate> candidates, int parts) {
        double cutAtOnePart = 2.0 * candidates.get(0).score().cutEdges() / parts;
        DoubleSummaryStatistics peaks =
                candidates.stream().mapToDouble(each -> each.score().peak()).summaryStatistics();
        return MARGIN * cutAtOnePart >= 1 && peaks.getMax() <= (1 + MARGIN) * peaks.getMin();
    }
}

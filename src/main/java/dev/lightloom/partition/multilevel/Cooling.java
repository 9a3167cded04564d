package dev.lightloom.partition.multilevel;

import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.ExplicitAssignment;

/**
 * One long annealing run on a partition of the graph. It goes in cycles: each gathers the vertices of every part into
 * new clusters and anneals from the coarsest level to the finest, so that branches and communities move as a whole.
 */
final class Cooling {
    /** A run has a sweep at each level of a cycle for every so many sweeps of the graph that it can afford. */
    private static final int AFFORDED_PER_SWEEP = 50;

    private static final int LEAST_SWEEPS_PER_LEVEL = 2;
    private static final int MOST_SWEEPS_PER_LEVEL = 12;

    /** Making a cycle's levels takes about as long as so many sweeps of the graph. */
    private static final int SWEEPS_TO_COARSEN = 4;

    /** A run too short for so many sweeps of the graph is better spent on single vertices. */
    private static final int SWEEPS_FOR_CLUSTERS = 30;

    private static final double CLUSTERS_PER_PART = 3;

    /** Firmness is the run's progress to this power, so the balance is loose for most of the way. */
    private static final double FIRMING = 2;

    /** For a mean degree of 1. A vertex's ties to its part differ by about the root of its degree. */
    private static final double MELTING_POINT = 0.4;

    private final Attempt attempt;
    private final Schedule schedule;
    private final Annealer annealer;
    private final double meltingPoint;
    private int[] partOf;
    private long coarseningSteps;
    private Candidate best;

    private Cooling(Attempt attempt, int[] start, Schedule schedule) {
        this.attempt = attempt;
        this.schedule = schedule;
        Level graph = attempt.balance().graph();
        partOf = start.clone();
        annealer = new Annealer(attempt, graph, partOf);
        best = new Candidate(start, annealer.score());
        meltingPoint = MELTING_POINT * Math.sqrt(Math.max(1, (double) graph.arcs() / graph.vertices()));
    }

    /**
     * Returns the best partition seen that keeps the balance rule, which may be the start.
     *
     * @param start keeps the rule, and is not changed
     */
    static Candidate run(Attempt attempt, int[] start, Schedule schedule, Snapshots snapshots) {
        Cooling cooling = new Cooling(attempt, start, schedule);
        while (cooling.spent() < 1) {
            snapshots.takeIfDue(cooling::snapshot);
            cooling.cycle();
        }
        return cooling.best.orBetter(Candidate.settled(attempt, cooling.annealer, cooling.partOf));
    }

    /** What the run would give if it ended now. It goes on undisturbed. */
    private Assignment snapshot() {
        int[] copy = partOf.clone();
        best = best.orBetter(Candidate.settled(
                attempt, new Annealer(attempt, attempt.balance().graph(), copy), copy));
        return new ExplicitAssignment(best.partOf(), attempt.balance().parts());
    }

    private void cycle() {
        Level graph = attempt.balance().graph();
        boolean clusters = schedule.steps() >= SWEEPS_FOR_CLUSTERS * graph.sweepSteps();
        int clusterWork = clusters ? attempt.balance().clusterWork(CLUSTERS_PER_PART) : 0;
        Hierarchy hierarchy = new Hierarchy(attempt, partOf, clusterWork, Workers.ALONE);
        coarseningSteps += (clusters ? SWEEPS_TO_COARSEN : 0) * graph.sweepSteps();
        partOf = hierarchy.restrict(partOf);
        for (int depth = hierarchy.deepest(); depth >= 0; depth--) {
            annealer.enter(hierarchy.level(depth), partOf);
            sweepLevel(hierarchy, depth);
            if (depth > 0) {
                partOf = hierarchy.project(partOf, depth);
            }
        }
    }

    private void sweepLevel(Hierarchy hierarchy, int depth) {
        long afforded = schedule.steps() / hierarchy.level(0).sweepSteps() / AFFORDED_PER_SWEEP;
        long sweeps =
                (depth == 0 ? 2 : 1) * Math.max(LEAST_SWEEPS_PER_LEVEL, Math.min(MOST_SWEEPS_PER_LEVEL, afforded));
        for (double spent; sweeps-- > 0 && (spent = spent()) < 1; ) {
            annealer.sweep(meltingPoint * schedule.temperature(spent), StrictMath.pow(spent, FIRMING));
            if (annealer.overload() <= 0 && annealer.score().compareTo(best.score()) < 0) {
                int[] fine = partOf.clone();
                for (int coarse = depth; coarse > 0; coarse--) {
                    fine = hierarchy.project(fine, coarse);
                }
                best = new Candidate(fine, annealer.score());
            }
        }
    }

    private double spent() {
        return schedule.spent().applyAsDouble(annealer.steps() + coarseningSteps);
    }
}

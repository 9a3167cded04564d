package dev.lightloom.partition.multilevel;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.ExplicitAssignment;
import java.util.SplittableRandom;

/** Improves partitions of one graph against the loads on a network. Thread-safe. */
public final class Refiner {
    private final Balance balance;

    /** If a part of {@code first} has more work than the imbalance allows, then any part may have as much. */
    public Refiner(Adjacency graph, Assignment first, double imbalance) {
        balance = Balance.of(graph, first.parts(), imbalance).admitting(ExplicitAssignment.toArray(first));
    }

    /** The most heap that so many runs need side by side, the {@link Adjacency} included. */
    public static long heapBytes(EdgeSource graph, int runs) {
        long shared = Adjacency.heapBytes(graph);
        return shared + runs * (BottleneckPartitioner.heapBytes(graph) - shared);
    }

    /** The steps that it takes to try a move of every vertex. */
    public long sweepSteps() {
        return balance.graph().sweepSteps();
    }

    /**
     * Runs on the calling thread.
     *
     * @param start the first partition, or one that came from here, with its parts in any order
     * @return a partition whose busiest cable is no busier than the start's
     */
    public ExplicitAssignment anneal(
            Assignment start, Network network, Schedule schedule, long seed, Snapshots snapshots) {
        Attempt attempt = new Attempt(balance, network, new SplittableRandom(seed), () -> {});
        Candidate best = Cooling.run(attempt, ExplicitAssignment.toArray(start), schedule, snapshots);
        return new ExplicitAssignment(best.partOf(), start.parts());
    }
}

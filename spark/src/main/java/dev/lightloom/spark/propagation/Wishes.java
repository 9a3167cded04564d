package dev.lightloom.spark.propagation;

import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.spark.graph.Owner;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Where an owner's vertices are, and where they would rather be.
 *
 * @param work of each; one that is over the limit by itself counts as exactly filling a part
 * @param wanted the best of the other parts that it considered, or its own if there was none
 * @param gain by how much that part is better, which may be negative
 */
record Wishes(long[] ids, long[] work, int[] partOf, int[] wanted, float[] gain, Census census)
        implements Serializable {
    static Wishes of(Owner owner, int[] partOf, Iterator<Ties> inbox, boolean directed, Round round) {
        Ties.Totals ties = new Ties.Totals(owner, inbox);
        long[] ids = owner.ids();
        double[] sends = new double[ids.length];
        Arrays.setAll(sends, vertex -> directed ? ties.sends[vertex] : ties.degree[vertex] / 2.0);
        for (int vertex = 0; vertex < ids.length; vertex++) {
            int stranger = round.stranger(ids[vertex]);
            if (round.isActive(ids[vertex]) && stranger != partOf[vertex]) {
                ties.others.addTo(SimpleGraph.pack(vertex, stranger), 0);
            }
        }

        int[] wanted = partOf.clone();
        double[] least = new double[ids.length];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        ties.others.long2LongEntrySet().fastForEach(entry -> {
            int vertex = SimpleGraph.source(entry.getLongKey());
            int part = SimpleGraph.target(entry.getLongKey());
            double cost = round.cost(
                    ids[vertex], part, sends[vertex], ties.degree[vertex] - sends[vertex], entry.getLongValue());
            if (cost < least[vertex] || (cost == least[vertex] && part < wanted[vertex])) {
                least[vertex] = cost;
                wanted[vertex] = part;
            }
        });

        long[] work = new long[ids.length];
        float[] gain = new float[ids.length];
        Census census = new Census(round.parts());
        for (int vertex = 0; vertex < ids.length; vertex++) {
            int part = partOf[vertex];
            double receives = ties.degree[vertex] - sends[vertex];
            work[vertex] = Math.min(round.limit(), 1 + ties.degree[vertex]);
            census.work()[part] += work[vertex];
            census.sent()[part] += (long) (2 * sends[vertex]) - ties.own[vertex];
            census.received()[part] += (long) (2 * receives) - ties.own[vertex];
            if (wanted[vertex] != part) {
                gain[vertex] = (float)
                        (round.cost(ids[vertex], part, sends[vertex], receives, ties.own[vertex]) - least[vertex]);
            }
            if (gain[vertex] > 0) {
                census.leaving()[part] += work[vertex];
                census.arriving()[wanted[vertex]] += work[vertex];
            }
        }
        return new Wishes(ids, work, partOf, wanted, gain, census);
    }

    /** The parts once each vertex that would gain has had its chance. */
    int[] granted(Round round, Steering.Admission admission) {
        int[] next = partOf.clone();
        for (int vertex = 0; vertex < next.length; vertex++) {
            int part = wanted[vertex];
            if (gain[vertex] > 0
                    && work[vertex] <= admission.room()[part]
                    && round.admits(ids[vertex], admission.chances()[part])) {
                next[vertex] = part;
            }
        }
        return next;
    }

    /** With each vertex in the part that the function gives for its place. The census is not brought up to date. */
    Wishes moved(IntUnaryOperator newPart) {
        return new Wishes(ids, work, IntStream.range(0, ids.length).map(newPart).toArray(), wanted, gain, census);
    }
}

package dev.lightloom.spark.graph;

import dev.lightloom.partition.CyclicAssignment;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function0;
import scala.Tuple2;

/**
 * Parts that follow from the number that the service gives a vertex, which is its rank among all vertices. Owners
 * send their values to sorters, each of which has a range, and get the ranks back.
 */
public final class RankedParts {
    private RankedParts() {}

    /**
     * A run of one owner's sorted values, or on the way back their ranks.
     *
     * @param start how many of the owner's values come before the run
     */
    private record Run(int owner, int start, long[] values) implements Serializable {}

    /** Deals out the vertices exactly as the service does. */
    public static JavaRDD<int[]> cyclic(SpreadGraph graph, int parts, long seed) {
        long vertices = graph.vertices();
        return of(graph, () -> new CyclicAssignment(vertices, parts, seed)::partOf);
    }

    /** Cuts the vertices, in their order, into slices of equal length. */
    public static JavaRDD<int[]> sliced(SpreadGraph graph, int slices) {
        long vertices = graph.vertices();
        return of(graph, () -> rank -> (int) (rank * slices / vertices));
    }

    private static JavaRDD<int[]> of(SpreadGraph graph, Function0<LongToIntFunction> rule) {
        int count = graph.sharding().shards();
        // Vertices fall to owners by a hash, so any owner's are a fair sample.
        long[] limits = graph.owners()
                .map(owner -> quantiles(sorted(owner.order()), count))
                .first();
        JavaPairRDD<Integer, Run> runs = graph.owners().flatMapToPair(owner -> split(owner, limits));
        JavaPairRDD<Integer, Run> ranks = Mail.deliver(runs, count).flatMapToPair(RankedParts::rank);
        return graph.owners().zip(Mail.deliver(ranks, count)).map(mail -> {
            long[] order = mail._1().order();
            int[] byOrder = IntStream.range(0, order.length).toArray();
            LongArrays.radixSortIndirect(byOrder, order, false);
            LongToIntFunction partOfRank = rule.call();
            int[] partOf = new int[order.length];
            mail._2().forEachRemaining(run -> {
                for (int index = 0; index < run.values().length; index++) {
                    partOf[byOrder[run.start() + index]] = partOfRank.applyAsInt(run.values()[index]);
                }
            });
            return partOf;
        });
    }

    private static long[] sorted(long[] values) {
        long[] sorted = values.clone();
        LongArrays.radixSort(sorted);
        return sorted;
    }

    /** Where each sorter's range ends. */
    private static long[] quantiles(long[] sample, int sorters) {
        long[] limits = new long[sorters];
        for (int sorter = 0; sorter < sorters; sorter++) {
            int place = (int) ((sorter + 1L) * sample.length / sorters);
            limits[sorter] = place < sample.length ? sample[place] : Long.MAX_VALUE;
        }
        return limits;
    }

    /** Empty runs are sent too: the starts of all runs add up to the rank at which a sorter's range begins. */
    private static Iterator<Tuple2<Integer, Run>> split(Owner owner, long[] limits) {
        long[] values = sorted(owner.order());
        int[] bounds = new int[limits.length + 1];
        for (int sorter = 0; sorter < limits.length; sorter++) {
            int found = Arrays.binarySearch(values, limits[sorter]);
            bounds[sorter + 1] = found >= 0 ? found : -found - 1;
        }
        return Mail.toEach(
                limits.length,
                sorter -> true,
                sorter -> new Run(
                        owner.index(), bounds[sorter], Arrays.copyOfRange(values, bounds[sorter], bounds[sorter + 1])));
    }

    private static Iterator<Tuple2<Integer, Run>> rank(Iterator<Run> inbox) {
        List<Run> runs = new ArrayList<>();
        inbox.forEachRemaining(runs::add);
        long first = runs.stream().mapToLong(Run::start).sum();
        long[] all = sorted(
                runs.stream().flatMapToLong(run -> Arrays.stream(run.values())).toArray());
        return runs.stream()
                .filter(run -> run.values().length > 0)
                .map(run -> new Tuple2<>(
                        run.owner(),
                        new Run(
                                run.owner(),
                                run.start(),
                                Arrays.stream(run.values())
                                        .map(value -> first + Arrays.binarySearch(all, value))
                                        .toArray())))
                .iterator();
    }
}

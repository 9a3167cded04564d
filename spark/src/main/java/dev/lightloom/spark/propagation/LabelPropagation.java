package dev.lightloom.spark.propagation;

import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.spark.graph.Mail;
import dev.lightloom.spark.graph.RankedParts;
import dev.lightloom.spark.graph.Sharding;
import dev.lightloom.spark.graph.SpreadGraph;
import dev.lightloom.spark.graph.Sums;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.StorageLevels;

/**
 * In each round some vertices move to the part where they add least to the weighted traffic. Shards count each vertex's
 * {@link Ties}, owners turn them into {@link Wishes}, and the driver does the {@link Steering} from sums for each part.
 * A last {@link Repair} enforces the balance rule.
 */
public final class LabelPropagation {
    public static final int DEFAULT_ROUNDS = 40;

    /** The start is put together from so many slices for each part, up to a number that the driver can sum at ease. */
    private static final int SLICES_PER_PART = 64;

    private static final int MOST_SLICES = 1 << 18;

    private LabelPropagation() {}

    /** With {@code outOfPasses}, the repair left a part over the limit that heavy vertices do not account for. */
    public record Result(JavaRDD<int[]> assignment, boolean outOfPasses) {}

    /** All executors must reach the folder for checkpoints, and it must outlive the use of the result. */
    public static Result run(SpreadGraph graph, PartitionSettings settings, int rounds, Path checkpoints)
            throws IOException {
        int parts = settings.parts();

        if (parts == 1 || parts >= graph.vertices()) {
            return new Result(RankedParts.cyclic(graph, parts, settings.seed()), false);
        }
        long totalWork = graph.vertices() + 2 * graph.edges();
        long limit = PartitionSettings.workLimit(totalWork, parts, settings.imbalance());
        Steering steering = new Steering(parts, limit, rounds, settings.seed());
        JavaRDD<int[]> assignment = start(graph, parts, limit);
        assignment.context().setCheckpointDir(checkpoints.toString());
        JavaRDD<Wishes> previous = null;
        for (int number = 0; ; number++) {
            Round round = steering.round(number);
            JavaRDD<Wishes> step = wishes(graph, assignment, round);
            // The checkpoint cuts the lineage, so a lost executor costs this round and not all before it. It is taken
            // of a copy, because the step must still know its shuffles afterwards, to delete them.
            JavaRDD<Wishes> wishes = step.map(same -> same).persist(StorageLevels.DISK_ONLY);
            wishes.checkpoint();
            Census census = Sums.reduce(wishes.map(Wishes::census), Census::plus);
            step.rdd().cleanShuffleDependencies(false);
            if (previous != null) {
                discard(previous);
            }
            if (number == rounds) {
                return new Repair(parts, limit, totalWork).run(wishes, census.work());
            }
            Steering.Admission admission = steering.steer(census);
            assignment = wishes.map(each -> each.granted(round, admission));
            previous = wishes;
        }
    }

    /**
     * Runs of vertices in their order, with about equal work. Meshes, maps and crawls number neighbours close together,
     * which local moves could not find out again. Any other graph is thus dealt out at random.
     */
    private static JavaRDD<int[]> start(SpreadGraph graph, int parts, long limit) {
        int slices = Math.min(MOST_SLICES, SLICES_PER_PART * parts);
        JavaRDD<int[]> sliced = RankedParts.sliced(graph, slices).persist(StorageLevels.DISK_ONLY);
        long[] work = Sums.reduce(
                wishes(graph, sliced, Round.still(slices, limit))
                        .map(each -> each.census().work()),
                Sums::add);
        double total = (double) Arrays.stream(work).sum();
        int[] partOfSlice = new int[slices];
        long before = 0;
        for (int slice = 0; slice < slices; slice++) {
            partOfSlice[slice] = (int) Math.min(parts - 1, parts * (before + work[slice] / 2.0) / total);
            before += work[slice];
        }
        return sliced.map(sliceOf ->
                Arrays.stream(sliceOf).map(slice -> partOfSlice[slice]).toArray());
    }

    private static JavaRDD<Wishes> wishes(SpreadGraph graph, JavaRDD<int[]> assignment, Round round) {
        Sharding sharding = graph.sharding();
        boolean directed = graph.directed();
        JavaPairRDD<Integer, Ties> ties = graph.labelled(assignment)
                .flatMapToPair(shard -> Ties.send(shard._1(), shard._2(), directed, sharding, round));
        return graph.owners()
                .zip(assignment)
                .zip(Mail.deliver(ties, sharding.shards()))
                .map(mail -> Wishes.of(mail._1()._1(), mail._1()._2(), mail._2(), directed, round));
    }

    /** Spark would keep every round until the driver happens to collect its garbage. */
    private static void discard(JavaRDD<Wishes> wishes) throws IOException {
        wishes.unpersist(false);
        Path files = new Path(wishes.getCheckpointFile().get());
        files.getFileSystem(wishes.context().hadoopConfiguration()).delete(files, true);
    }
}

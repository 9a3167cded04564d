package dev.lightloom.spark.graph;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Where edges and vertices go. An edge's shard depends on both its ends, so a hub's edges spread over all shards and
 * repeats meet in one. A vertex's id is its key, scrambled one to one, and each owner has a range of ids.
 *
 * @param shards also the number of owners
 * @param shardRows the rows that a task's heap is good for
 */
public record Sharding(int shards, int shardRows) implements Serializable {
    /** At worst every row brings two new vertices, and hash tables are a third full. */
    private static final int HEAP_PER_ROW = 256;

    /** A name takes about as much heap as so many edges. */
    private static final int ROWS_PER_NAME = 4;

    private static final int FEWEST_ROWS = 1 << 16;
    public static final int MOST_ROWS = 1 << 25;

    /** The rows that fit the heap which an executor has for each of its cores. */
    public static int rowsThatFit(JavaSparkContext context) {
        long heap =
                context.parallelize(List.of(0), 1).map(task -> heapPerTask()).first();
        return (int) Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, heap / HEAP_PER_ROW));
    }

    public static Sharding of(JavaSparkContext context, long rows, int shardRows) {
        long needed = rows / shardRows + 1;
        long useful = Math.min(context.defaultParallelism(), rows / FEWEST_ROWS + 1);
        return new Sharding(Math.toIntExact(Math.max(needed, useful)), shardRows);
    }

    private static long heapPerTask() {
        SparkConf conf = SparkEnv.get().conf();
        Matcher local = Pattern.compile("local\\[(\\d+).*").matcher(conf.get("spark.master", ""));
        int cores = local.matches()
                ? Integer.parseInt(local.group(1))
                : conf.getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors());
        return Runtime.getRuntime().maxMemory()
                / Math.max(1, cores / TaskContext.get().cpus());
    }

    /** The names that a task's heap is good for. */
    int shardNames() {
        return shardRows / ROWS_PER_NAME;
    }

    static long idOf(long key) {
        return HashCommon.mix(key);
    }

    static long keyOf(long id) {
        return HashCommon.invMix(id);
    }

    /** The same for both directions. */
    int shardOf(long sourceKey, long targetKey) {
        return ownerOf(HashCommon.murmurHash3(idOf(Math.min(sourceKey, targetKey)) + Math.max(sourceKey, targetKey)));
    }

    /** Never falls as the id grows. */
    int ownerOf(long id) {
        return (int) ((((id ^ Long.MIN_VALUE) >>> Integer.SIZE) * shards) >>> Integer.SIZE);
    }

    /** For ascending ids: where each owner's begin, and where the last end. */
    public int[] bounds(long[] ids) {
        int[] bounds = new int[shards + 1];
        for (long id : ids) {
            bounds[ownerOf(id) + 1]++;
        }
        for (int owner = 0; owner < shards; owner++) {
            bounds[owner + 1] += bounds[owner];
        }
        return bounds;
    }
}

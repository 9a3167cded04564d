package dev.lightloom.spark.graph;

import java.util.Arrays;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.Function2;

/** Adds up arrays that each task has one of. */
public final class Sums {
    private static final int FAN_IN = 16;

    private Sums() {}

    /** The tree deepens with the tasks, so that about {@value #FAN_IN} values at most reach the driver or any task. */
    public static <T> T reduce(JavaRDD<T> values, Function2<T, T, T> plus) {
        int depth = (int) Math.ceil(Math.log(values.getNumPartitions()) / Math.log(FAN_IN));
        return values.treeReduce(plus, Math.max(1, depth));
    }

    public static long[] add(long[] first, long[] second) {
        long[] sum = new long[first.length];
        Arrays.setAll(sum, index -> first[index] + second[index]);
        return sum;
    }
}

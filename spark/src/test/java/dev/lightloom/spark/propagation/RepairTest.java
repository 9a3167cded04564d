package dev.lightloom.spark.propagation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.spark.LocalSpark;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepairTest {
    /** An odd number of equal vertices cannot be halved. */
    @ParameterizedTest
    @CsvSource({"129, 2, true", "3, 86, false", "128, 2, false"})
    void tellsRunningOutOfPassesFromHeavyVertices(int vertices, long each, boolean outOfPasses) {
        long[] work = new long[vertices];
        Arrays.fill(work, each);
        Wishes allInOne = new Wishes(
                LongStream.range(0, vertices).toArray(),
                work,
                new int[vertices],
                new int[vertices],
                new float[vertices],
                new Census(2));
        JavaRDD<Wishes> start = JavaSparkContext.fromSparkContext(LocalSpark.SESSION.sparkContext())
                .parallelize(List.of(allInOne), 1);
        long total = vertices * each;

        assertThat(new Repair(2, total / 2, total)
                        .run(start, new long[] {total, 0})
                        .outOfPasses())
                .isEqualTo(outOfPasses);
    }
}

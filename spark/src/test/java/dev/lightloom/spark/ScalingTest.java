package dev.lightloom.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.graph.Recipe;
import dev.lightloom.spark.graph.Division;
import dev.lightloom.spark.graph.MatrixFile;
import dev.lightloom.spark.graph.Sums;
import dev.lightloom.spark.input.GeneratedEdges;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;

/** The shape of the work, which only a large cluster would show in the time. */
class ScalingTest {
    private static final JavaSparkContext CONTEXT =
            JavaSparkContext.fromSparkContext(LocalSpark.SESSION.sparkContext());
    private static final AtomicInteger ADDED_ON_DRIVER = new AtomicInteger();

    @Test
    void bringsFewSumsToTheDriver() {
        int total = Sums.reduce(CONTEXT.parallelize(Collections.nCopies(400, 1), 400), (first, second) -> {
            ADDED_ON_DRIVER.addAndGet(TaskContext.get() == null ? 1 : 0);
            return first + second;
        });

        assertThat(total).isEqualTo(400);
        assertThat(ADDED_ON_DRIVER).hasValueLessThan(16);
    }

    @Test
    void countsAGeneratedGraphInAFewTasksForEachCore() {
        Division division = Division.cyclic(new GeneratedEdges(CONTEXT, Recipe.graph500(28, 16, 1)), 1024, 1, 1 << 20);

        assertThat(division.cuts().getNumPartitions()).isEqualTo(3 * CONTEXT.defaultParallelism());
    }

    @Test
    void addsUpEvenASmallMatrixOnAllCores() throws IOException {
        Division division = Division.cyclic(new GeneratedEdges(CONTEXT, Recipe.graph500(6, 4, 1)), 8, 1, 1 << 20);
        AtomicInteger bands = new AtomicInteger();

        MatrixFile.write(division, 16, new OutputStream() {
            @Override
            public void write(int single) {}

            @Override
            public void write(byte[] band, int start, int length) {
                bands.incrementAndGet();
            }
        });

        assertThat(bands).hasValue(CONTEXT.defaultParallelism());
    }
}

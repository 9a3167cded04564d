package dev.lightloom.spark;

import static dev.lightloom.spark.LocalSpark.estimate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.graph.Recipe;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.spark.graph.Sharding;
import dev.lightloom.spark.graph.SpreadGraph;
import dev.lightloom.spark.input.GeneratedEdges;
import dev.lightloom.spark.input.Keys;
import dev.lightloom.spark.propagation.LabelPropagation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropagationTest {
    private static final String PROPAGATION = "--partitioner=label-propagation";

    @TempDir
    Path folder;

    private static String mesh(int side) {
        return IntStream.range(0, side * side)
                .mapToObj(vertex -> vertex + " " + (vertex / side * side + (vertex + 1) % side) + "\n" + vertex + " "
                        + (vertex + side) % (side * side) + "\n")
                .collect(Collectors.joining());
    }

    private Written propagate(String text, String... options) throws IOException {
        Path file = Files.writeString(Files.createTempFile(folder, "edges", ".txt"), text);
        return estimate(Stream.concat(Stream.of("--edges=" + file, PROPAGATION), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void lightensTheBusiestPartAndKeepsTheBalance() throws IOException {
        Reference graph = Reference.of(mesh(30), false);

        Written written = propagate(mesh(30), "--parts=8", "--rounds=12");

        graph.assertFoundBy(written, written.assignment(graph), 16);
        assertThat(written.summary().get("balance").asDouble()).isLessThanOrEqualTo(1.05);
        assertThat(written.summary().get("busiestPartBytes").asDouble())
                .isLessThan(
                        0.6 * graph.partition(graph.cyclic(8, 1), 16).summary().busiestPartBytes());
        assertThat(written.folder().resolve("checkpoints")).doesNotExist();
    }

    @Test
    void dependsOnTheSeedAndNotOnTheShards() throws IOException {
        String text = RandomGraphs.csv(RandomGraphs.edges(1, 200, 600, RandomGraphs::mixedName));
        Reference graph = Reference.of(text, true);

        Assignment first =
                propagate(text, "--parts=6", "--rounds=3", "--directed").assignment(graph);

        graph.assertFoundBy(propagate(text, "--parts=6", "--rounds=3", "--directed", "--shardRows=250"), first, 16);
        assertThat(ExplicitAssignment.toArray(propagate(text, "--parts=6", "--rounds=3", "--directed", "--seed=2")
                        .assignment(graph)))
                .isNotEqualTo(ExplicitAssignment.toArray(first));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.05", "2, 0.01", "3, 0"})
    void keepsTheBalanceRuleAmongHubs(long seed, double imbalance) throws IOException {
        Written written = estimate(
                "--scale=10",
                "--graphSeed=" + seed,
                "--parts=12",
                PROPAGATION,
                "--rounds=2",
                "--imbalance=" + imbalance,
                "--output=" + folder.resolve("out"));

        Reference graph = Reference.of(Recipe.graph500(10, 16, seed));
        graph.assertFoundBy(written, written.assignment(graph), 16);
        assertThat(written.summary().get("notes")).isEmpty();
        assertThat(written.summary().get("balance").asDouble()).isLessThanOrEqualTo(1.0005 + imbalance);
    }

    @Test
    void keepsOnlyTheLastRound() throws IOException {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(LocalSpark.SESSION.sparkContext());
        SpreadGraph graph = SpreadGraph.of(
                new GeneratedEdges(context, Recipe.graph500(8, 4, 1)), false, new Sharding(2, 1000), Keys.FIRST);
        PartitionSettings settings = PartitionSettings.withDefaults(4, null, null, null, null);

        JavaRDD<int[]> parts = LabelPropagation.run(graph, settings, 4, new org.apache.hadoop.fs.Path(folder.toUri()))
                .assignment();

        assertThat(parts.toDebugString()).contains("ReliableCheckpointRDD").doesNotContain("ShuffledRDD");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> file.getFileName().toString().startsWith("rdd-")))
                    .hasSize(1);
        }
    }

    @Test
    void givesAVertexThatIsTooHeavyAPartOfItsOwnAndSaysSo() throws IOException {
        String star =
                IntStream.range(1, 200).mapToObj(leaf -> "0 " + leaf + "\n").collect(Collectors.joining());

        Written written = propagate(star, "--parts=8", "--rounds=2");

        Assignment assignment = written.assignment(Reference.of(star, false));
        assertThat(assignment.sizes()[assignment.partOf(0)]).isOne();
        assertThat(written.summary().get("notes").toString()).contains("single vertices are too heavy");
    }
}

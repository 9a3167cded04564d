package dev.lightloom.spark;

import static dev.lightloom.spark.LocalSpark.estimate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.graph.EdgeArray;
import dev.lightloom.graph.Initiator;
import dev.lightloom.graph.Recipe;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.spark.graph.Shard;
import dev.lightloom.spark.graph.Sharding;
import dev.lightloom.spark.graph.SpreadGraph;
import dev.lightloom.spark.input.EdgeInput;
import dev.lightloom.spark.input.InputFiles;
import dev.lightloom.spark.input.Keys;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The job's cluster file, matrix and figures against those of the service's own code. */
class SameAsServiceTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void dealsOutAFileAsTheServiceDoes(long seed) throws IOException {
        boolean directed = seed % 2 == 0;
        int parts = 1 + new SplittableRandom(seed).nextInt(40);
        String text = RandomGraphs.csv(
                RandomGraphs.edges(seed, 400, 1500, seed <= 2 ? vertex -> "" + 7 * vertex : RandomGraphs::mixedName));
        Path file = Files.writeString(folder.resolve("edges.csv"), text);

        Written written = estimate(
                "--edges=" + file,
                "--parts=" + parts,
                "--seed=" + seed,
                "--directed=" + directed,
                "--bytesPerEdge=0.1",
                "--shardRows=300");

        Reference graph = Reference.of(text, directed);
        graph.assertFoundBy(written, graph.cyclic(parts, seed), 0.1);
        assertThat(written.summary().get("edges").asLong())
                .isEqualTo(graph.edges().edges());
    }

    @ParameterizedTest
    @CsvSource({"int, 0", "bigint, 5000000000", "bigint, -200", "string, 0"})
    void readsParquetAsTheSameRowsInText(String type, long first) throws IOException {
        List<List<String>> edges = RandomGraphs.edges(
                1, 400, 1500, type.equals("string") ? RandomGraphs::mixedName : vertex -> "" + (first + vertex));
        Function<String, Object> cell =
                type.equals("int") ? Integer::valueOf : type.equals("bigint") ? Long::valueOf : name -> name;
        Path table = LocalSpark.parquet(
                folder.resolve("edges"),
                "weight double, dst " + type + ", src " + type,
                edges.stream()
                        .map(edge -> RowFactory.create(0.5, cell.apply(edge.get(1)), cell.apply(edge.get(0))))
                        .toList());

        Written written = estimate("--edges=" + table, "--parts=9", "--directed", "--shardRows=500");

        Reference graph = Reference.of(RandomGraphs.csv(edges), true);
        graph.assertFoundBy(written, graph.cyclic(9, 1), 16);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void takesThePartsFromATable(boolean parquet) throws IOException {
        String text = RandomGraphs.csv(RandomGraphs.edges(7, 500, 1500, RandomGraphs::mixedName));
        Reference graph = Reference.of(text, false);
        // The last part stays empty.
        int[] partOf = new Random(7).ints(graph.edges().vertices(), 0, 11).toArray();
        Path table = folder.resolve("parts");
        if (parquet) {
            LocalSpark.parquet(
                    table,
                    "part bigint, vertex string",
                    IntStream.range(0, partOf.length)
                            .mapToObj(vertex -> RowFactory.create(
                                    (long) partOf[vertex], graph.names().name(vertex)))
                            .toList());
        } else {
            try (Writer out = Files.newBufferedWriter(table)) {
                CsvRows.write(out, csv -> {
                    csv.row("Part", "Vertex");
                    IntStream.range(0, partOf.length)
                            .forEach(vertex ->
                                    csv.row("" + partOf[vertex], graph.names().name(vertex)));
                });
            }
        }

        Written written = estimate(
                "--edges=" + Files.writeString(folder.resolve("edges.csv"), text),
                "--assignment=" + table,
                "--parts=12",
                "--shardRows=400");

        graph.assertFoundBy(written, new ExplicitAssignment(partOf, 12), 16);
        assertThat(written.summary().get("notes").toString()).contains("1 of the 12 parts have no vertex");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void countsTheRepeatsOfAGeneratedGraph(boolean directed) throws IOException {
        Reference graph =
                Reference.of(new Recipe(Recipe.Model.GRAPH500, Initiator.GRAPH500, 12, 150 << 12, directed, 5));

        Written dealt = estimate(
                "--scale=12",
                "--edgeFactor=150",
                "--graphSeed=5",
                "--directed=" + directed,
                "--parts=64",
                "--seed=3",
                "--output=" + folder.resolve("a"));
        Written listed = estimate(
                "--scale=12",
                "--edgeFactor=150",
                "--graphSeed=5",
                "--directed=" + directed,
                "--parts=64",
                "--assignment=" + dealt.folder().resolve("cluster"),
                "--output=" + folder.resolve("b"));

        graph.assertFoundBy(dealt, graph.cyclic(64, 3), 16);
        graph.assertFoundBy(listed, graph.cyclic(64, 3), 16);
    }

    @Test
    void writesTheMatrixOfTheMostPartsInBands() throws IOException {
        Written written =
                estimate("--scale=16", "--edgeFactor=9", "--parts=32768", "--output=" + folder.resolve("out"));

        Reference graph = Reference.of(Recipe.graph500(16, 9, 1));
        graph.assertFoundBy(written, graph.cyclic(32768, 1), 16);
    }

    @Test
    void readsMetisWithItsIsolatedVertices() throws IOException {
        String metis = "5 3\n2 3\n1 3\n1 2\n\n\n";

        Written written = estimate(
                "--edges=" + Files.writeString(folder.resolve("mesh.graph"), metis), "--parts=2", "--format=metis");

        Reference graph = new Reference(new EdgeArray(5, false, 0, 1, 0, 2, 1, 2), new VertexNames.Consecutive(1));
        graph.assertFoundBy(written, graph.cyclic(2, 1), 16);
    }

    @Test
    void keepsNamesApartWhoseHashesMeet() throws IOException {
        String text = RandomGraphs.csv(RandomGraphs.edges(3, 300, 900, vertex -> "host" + vertex));

        SpreadGraph spread = spreadWithShortHashes(text);

        assertThat(spread.keys().salts()).isNotEmpty();
        assertThat(spread.vertices())
                .isEqualTo(Reference.of(text, false).edges().vertices());
        assertThat(spread.edges()).isEqualTo(Reference.of(text, false).edges().edges());
    }

    @Test
    void givesTheSameKeysWhicheverNameComesFirst() throws IOException {
        List<List<String>> edges = new ArrayList<>(RandomGraphs.edges(3, 300, 900, vertex -> "host" + vertex));
        Keys forwards = spreadWithShortHashes(RandomGraphs.csv(edges)).keys();
        Collections.reverse(edges);

        assertThat(spreadWithShortHashes(RandomGraphs.csv(edges)).keys()).isEqualTo(forwards);
    }

    private SpreadGraph spreadWithShortHashes(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("edges.csv"), text);
        EdgeInput input = EdgeInput.of(
                new InputFiles(LocalSpark.SESSION, file.toString()), GraphOptions.of(null, false), List.of());
        return SpreadGraph.of(input, false, new Sharding(3, 400), new Keys(0xfff, Map.of()));
    }

    @Test
    void spreadsAHubOverAllShardsAndDropsAnEdgeThatFloodsOne() throws IOException {
        String star = IntStream.range(1, 4001)
                .mapToObj(leaf -> "0 " + leaf + "\n1 0\n")
                .collect(Collectors.joining());
        Path file = Files.writeString(folder.resolve("star.txt"), star);
        EdgeInput input = EdgeInput.of(
                new InputFiles(LocalSpark.SESSION, file.toString()), GraphOptions.of(null, false), List.of());

        SpreadGraph spread = SpreadGraph.of(input, false, new Sharding(8, 500), Keys.FIRST);

        assertThat(spread.edges()).isEqualTo(4000);
        assertThat(spread.shards().map(Shard::edges).collect())
                .allSatisfy(edges -> assertThat(edges).isBetween(400, 600));
    }
}

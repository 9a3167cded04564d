package dev.lightloom.spark;

import static dev.lightloom.spark.LocalSpark.estimate;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them, and files that are wrong. */
class InputTest {
    private static final String CLEAN = RandomGraphs.plain(1);
    private static final String ROWS = CLEAN.substring(CLEAN.indexOf('\n') + 1);

    @TempDir
    Path folder;

    static Stream<Named<String>> savings() {
        return Stream.of(
                Named.of(
                        "SNAP",
                        "# Directed graph\n# Nodes: 301 Edges: 1651\n# FromNodeId\tToNodeId\n"
                                + ROWS.replace(',', '\t')),
                Named.of(
                        "spreadsheet",
                        "\uFEFFMy graph;\r\n;\r\nFrom;To\r\n"
                                + ROWS.replace(',', ';').replace("\n", "\r\n;\r\n")),
                Named.of("weight first", "weight|target|source\n" + ROWS.replaceAll("(\\d+),(\\d+)", "0.5|$2|$1")),
                Named.of(
                        "blanks and weights",
                        ROWS.replaceAll("(\\d+),(\\d+)", " $1   $2 1,5\n").stripTrailing()),
                Named.of("carriage returns", CLEAN.replace('\n', '\r')));
    }

    @ParameterizedTest
    @MethodSource("savings")
    void readsAFileHoweverItWasSaved(String text) throws IOException {
        assertIsTheCleanGraph(Files.writeString(folder.resolve("edges.txt"), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz", "zstd"})
    void unpacksAFileWhateverItsName(String compression) throws IOException {
        Path file = folder.resolve("edges");
        try (OutputStream packed =
                new CompressorStreamFactory().createCompressorOutputStream(compression, Files.newOutputStream(file))) {
            packed.write(CLEAN.getBytes(UTF_8));
        }
        assertIsTheCleanGraph(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "lz4", "deflate"})
    void unpacksWhatSparkPacked(String compression) throws IOException {
        Path edges = folder.resolve("edges");
        LocalSpark.SESSION
                .createDataset(ROWS.lines().toList(), Encoders.STRING())
                .write()
                .option("compression", compression)
                .text(edges.toString());
        assertIsTheCleanGraph(edges);
    }

    @Test
    void readsAFolderAsItsFilesJoined() throws IOException {
        Path edges = Files.createDirectory(folder.resolve("edges"));
        int middle = ROWS.indexOf('\n', ROWS.length() / 2);
        Files.writeString(edges.resolve("part-0.csv"), "source,target\n");
        Files.writeString(edges.resolve("part-1.csv"), "source,target\n" + ROWS.substring(0, middle));
        Files.writeString(edges.resolve("part-2.csv"), "\uFEFFsource,target" + ROWS.substring(middle));
        Files.writeString(edges.resolve("part-3.csv"), "");
        Files.writeString(edges.resolve("_SUCCESS"), "done");
        assertIsTheCleanGraph(edges);
    }

    @ParameterizedTest
    @CsvSource({"'', more", "a, b[1]/c", "'', day=1", "a/day=1, b/day=1", "day=1, hour=2", "day=1, day=2"})
    void readsParquetInAnySubfolders(String first, String second) throws IOException {
        Path edges = folder.resolve("edges");
        LocalSpark.parquet(edges.resolve(first), "src int, dst int", List.of(RowFactory.create(1, 2)));
        LocalSpark.parquet(edges.resolve(second), "src int, dst int", List.of(RowFactory.create(2, 3)));

        assertThat(estimate("--edges=" + edges, "--parts=2")
                        .summary()
                        .get("edges")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void takesAColumnFromTheNamesOfFolders() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges.txt"), "1 2\n2 3\n");
        Path table = folder.resolve("parts");
        LocalSpark.parquet(table.resolve("part=0"), "vertex int", List.of(RowFactory.create(1), RowFactory.create(2)));
        LocalSpark.parquet(table.resolve("part=1"), "vertex int", List.of(RowFactory.create(3)));

        Written written = estimate("--edges=" + edges, "--assignment=" + table, "--parts=2");

        assertThat(written.summary().get("cutEdges").asInt()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"*/*.csv, 1", "*/*, 1", "_staging/*.csv, 1", "'{day,_staging}/*.csv', 2"})
    void matchesNothingHiddenByAWildcard(String pattern, int edges) throws IOException {
        Path lake = folder.resolve("_lake");
        Files.writeString(Files.createDirectories(lake.resolve("day")).resolve("a.csv"), "1,2\n");
        Files.writeString(Files.createDirectories(lake.resolve("_staging")).resolve("a.csv"), "3,4\n");

        Written written = estimate("--edges=" + lake + "/" + pattern, "--parts=2", "--output=" + folder.resolve("out"));

        assertThat(written.summary().get("edges").asInt()).isEqualTo(edges);
    }

    @ParameterizedTest
    @CsvSource({
        "_delta_log/0.json, data/day=1/*.csv",
        ".hoodie/hoodie.properties, data/day=1",
        "metadata/v1.metadata.json, data",
        "metadata/v1.metadata.json, ''"
    })
    void refusesAnyPartOfAVersionedTable(String log, String part) throws IOException {
        Path table = folder.resolve("table");
        Files.writeString(Files.createDirectories(table.resolve("data/day=1")).resolve("a.csv"), CLEAN);
        Files.createDirectories(table.resolve(log).getParent());
        Files.writeString(table.resolve(log), "{}");

        assertRefused(List.of("--edges=" + table + "/" + part, "--output=" + folder.resolve("out")), "deleted rows");
    }

    @Test
    void refusesOptionsThatTheFormatHasNoUseFor() throws IOException {
        Path table = LocalSpark.parquet(folder.resolve("edges"), "src int, dst int", List.of(RowFactory.create(1, 2)));
        for (String option : List.of("--header=false", "--format=metis", "--textNames", "--edgeBytes=12")) {
            assertRefused(List.of("--edges=" + table, option), option.replaceFirst("=.*", ""));
        }
        Path text = Files.writeString(folder.resolve("edges.csv"), CLEAN);
        assertRefused(List.of("--edges=" + text, "--edgeBytes=12"), "--bytesPerEdge");
    }

    private static void assertIsTheCleanGraph(Path edges) throws IOException {
        Reference graph = Reference.of(CLEAN, true);
        graph.assertFoundBy(estimate("--edges=" + edges, "--parts=5", "--directed"), graph.cyclic(5, 1), 16);
    }

    @Test
    void countsMalformedRowsAndGivesTheirLines() throws IOException {
        List<String> lines = new ArrayList<>(CLEAN.lines().toList());
        for (int line = 200; line <= 1400; line += 200) {
            lines.set(line - 1, line == 1200 ? "\"open,2" : "17");
        }
        Path file = Files.write(folder.resolve("edges.csv"), lines);

        assertRefused(
                List.of("--edges=" + file),
                "Malformed rows: 7, such as",
                "Line 200 of file:" + file + " is \"17\"",
                "Line 600 of",
                "Line 1000 of");
    }

    static Stream<org.junit.jupiter.params.provider.Arguments> doubts() {
        return Stream.of(
                arguments(CLEAN + "total,1651\n", "Line 1653 of"),
                arguments("# Nodes: 301 Edges: 9999\n" + ROWS, "after 1651 of the 9999 edges"),
                arguments("301,1651\n" + ROWS, "may be an edge or the numbers of vertices and edges"),
                arguments(CLEAN + ROWS.replace(",", ".0,"), "may be one vertex or two"),
                arguments(CLEAN + "1,2,3,4,5,6\n", "has 6 fields"),
                arguments("source,target\n", "names no vertex"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("doubts")
    void refusesWhatTheServiceRefuses(String text, String message) throws IOException {
        assertThatThrownBy(() -> Reference.of(text, false)).isInstanceOf(Refusal.class);
        assertRefused(
                List.of("--edges=" + Files.writeString(folder.resolve("edges.csv"), text), "--shardRows=900"), message);
    }

    @Test
    void refusesFilesWhoseColumnsDiffer() throws IOException {
        Files.writeString(folder.resolve("a.csv"), CLEAN);
        Files.writeString(folder.resolve("b.csv"), "target,source\n" + ROWS);
        assertRefused(
                List.of("--edges=" + folder + "/*.csv", "--output=" + folder.resolve("out")),
                "b.csv has another header");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 40})
    void refusesAGzipThatIsCutOff(int copies) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packed = new GZIPOutputStream(bytes)) {
            packed.write(CLEAN.repeat(copies).getBytes(UTF_8));
        }
        Path file = Files.write(folder.resolve("edges.gz"), Arrays.copyOf(bytes.toByteArray(), bytes.size() - 50));
        assertRefused(List.of("--edges=" + file), "edges.gz is cut off");
    }

    @Test
    void refusesParquetWithoutVertices() throws IOException {
        Path table = LocalSpark.parquet(
                folder.resolve("edges"),
                "a string, b int, c double",
                List.of(
                        RowFactory.create("x", 1, 1.0),
                        RowFactory.create("", 2, 1.0),
                        RowFactory.create("y", null, 1.0)));
        assertRefused(List.of("--edges=" + table), "[a, b, c]", "--source and --target");
        assertRefused(List.of("--edges=" + table, "--source=a", "--target=c"), "holds double");
        assertRefused(
                List.of("--edges=" + table, "--source=a", "--target=b"), "not plain text: 2", "has a \"y\" and b null");
        Files.createDirectory(table.resolve("_delta_log"));
        assertRefused(List.of("--edges=" + table), "deleted rows");
    }

    @Test
    void refusesATableThatDoesNotFitTheGraph() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges.txt"), "1 2\n2 3\n3 4\n007 007\n");
        Path table = folder.resolve("parts.csv");
        List<String> options = List.of("--edges=" + edges, "--assignment=" + table);

        Files.writeString(table, "vertex,part\n1,0\n2,1\n2,1\n7,0\n3,0\n");
        assertRefused(options, "gives no part: 2", "007", "has one already: 1\n  2", "no vertex of the graph: 1\n  7");
        Files.writeString(table, "vertex,part\n1,0\n2,5\n3,-1\n4,0\n007,0\n");
        assertRefused(
                options, "table of parts: 2", "Line 3 of file:" + table + " has \"5\" as the part", "from 0 to 4");
        Path parquet =
                LocalSpark.parquet(folder.resolve("parts"), "vertex int, part int", List.of(RowFactory.create(1, 5)));
        assertRefused(
                List.of("--edges=" + edges, "--assignment=" + parquet), "from 0 to 4: 1", "has vertex 1 and part 5");
    }

    /** A refusal must also leave nothing behind. */
    private void assertRefused(List<String> options, String... messages) {
        String[] before = folder.toFile().list();
        assertThatThrownBy(() -> estimate(
                        Stream.concat(options.stream(), Stream.of("--parts=5")).toArray(String[]::new)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(messages);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
    }
}

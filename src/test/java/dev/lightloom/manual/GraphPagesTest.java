package dev.lightloom.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.PageTest;
import dev.lightloom.testing.Samples;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GraphPagesTest extends PageTest {
    private static final int VERTICES = 640;

    @Test
    void aSnapFileIsPlacedAndRehearsed() throws Exception {
        writeSnapRing("graph.txt.gz");

        String printed = follow("graph-analytics.md");

        assertThat(printed).contains("\"edges\": 640", "dropped: 640 of 1,280");
        assertThat(folder.resolve("vertices.csv"))
                .content()
                .startsWith("vertex,part\n0,")
                .hasLineCount(1 + VERTICES);
        assertThat(folder.resolve("hosts")).content().startsWith("h0\nh1\n").hasLineCount(64);
        assertThat(folder.resolve("cabling.csv")).content().contains("s15");
        // Arcs of the ring cut two edges at each server, and hashing cuts about twenty.
        assertThat(Pattern.compile("(\\S+) times as fast as hashing on")
                        .matcher(printed)
                        .results())
                .hasSizeGreaterThan(2)
                .allMatch(gain -> Double.parseDouble(gain.group(1)) > 3);
        assertThat(printed).contains("s for one search on the design", "s for one search on torus-2d baseline");
    }

    @Test
    void graphsAreUploadedGeneratedAndPartitioned() throws Exception {
        writeSnapRing("roads.txt.gz");
        String path = IntStream.range(2, VERTICES)
                .mapToObj(vertex -> (vertex - 1) + " " + (vertex + 1) + "\n")
                .collect(joining("", "640 639\n2\n", "639\n"));
        Files.writeString(folder.resolve("mesh.graph"), path);
        Files.write(
                folder.resolve("mesh.graph.part.64"),
                IntStream.range(0, VERTICES)
                        .mapToObj(vertex -> "" + vertex / 10)
                        .toList());

        String printed = follow("graphs.md");

        assertThat(printed).contains("\"edges\":2147483648", "\"edges\":5000000", "\"cutEdges\": 63", "\"parts\":64");
        assertThat(folder.resolve("cluster.csv"))
                .content()
                .startsWith("vertex,part\n1,")
                .hasLineCount(1 + VERTICES);
    }

    @Test
    void aRehearsalListsItsSteps() throws Exception {
        String graph = api.post("/graphs", snapRing()).id();
        JsonNode partition = api.run("/partitions", Map.of("graphId", graph, "parts", 4));
        String topology = api.post("/topologies", Map.of("clusterId", fourServers(), "links", Samples.ring(4, 2)))
                .id();

        String printed =
                follow("rehearsal.md", Map.of("partition", partition.get("id").asString(), "topology", topology));

        assertThat(printed).contains(topology, "meanSeconds");
        JsonNode traversals =
                JsonMapper.shared().readTree(folder.resolve("steps.json")).get("traversals");
        assertThat(traversals).hasSize(16);
        assertThat(traversals.get(0).get("steps"))
                .last()
                .matches(step -> step.get("lastDistance").asInt() == VERTICES / 2);
    }

    @Test
    void aMatrixFromSparkIsPlaced() throws Exception {
        String matrix = api.post("/traffic-matrices", "source,target,bytes\n0,2,16\n2,0,16\n1,3,16\n3,1,16\n")
                .id();

        assertThat(follow("spark.md", Map.of("cluster", fourServers(), "matrix", matrix)))
                .contains("succeeded");
    }

    private String fourServers() {
        return api.post("/clusters", Samples.cluster(4, 1, 2)).id();
    }

    /** As SNAP saves an undirected graph: each edge both ways, and gaps in the numbers. */
    private static String snapRing() {
        return IntStream.range(0, VERTICES)
                .mapToObj(vertex -> "%1$d\t%2$d\n%2$d\t%1$d\n".formatted(3 * vertex, 3 * ((vertex + 1) % VERTICES)))
                .collect(joining("", "# Nodes: 640 Edges: 1280\n# FromNodeId\tToNodeId\n", ""));
    }

    private void writeSnapRing(String name) throws IOException {
        try (OutputStream file = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            file.write(snapRing().getBytes(UTF_8));
        }
    }
}

package dev.lightloom.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.partition.service.Partitions;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.testing.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class PartitionApiTest extends ServiceTest {
    private static final String PATH_OF_FOUR = "4 3\n2\n1 3\n2 4\n3\n";

    @Autowired
    private Partitions partitions;

    @Autowired
    private Graphs graphs;

    @Test
    void theTrafficOfACyclicPartitionFollowsFromItsClusterFile() {
        String graphId = generated(7);

        JsonNode partition = api.run(
                "/partitions", Map.of("graphId", graphId, "parts", 5, "partitioner", "cyclic", "bytesPerEdge", 3));

        Map<String, String> partOf = rows("/partitions/" + partition.get("id").asString() + "/assignment").stream()
                .collect(Collectors.toMap(row -> row.get(0), row -> row.get(1)));
        Map<String, Integer> expected = new TreeMap<>();
        for (List<String> edge : rows("/graphs/" + graphId + "/content")) {
            if (!partOf.get(edge.get(0)).equals(partOf.get(edge.get(1)))) {
                expected.merge(partOf.get(edge.get(0)) + "," + partOf.get(edge.get(1)), 3, Integer::sum);
                expected.merge(partOf.get(edge.get(1)) + "," + partOf.get(edge.get(0)), 3, Integer::sum);
            }
        }
        assertThat(partOf).hasSize(128);
        assertThat(traffic(partition).lines().skip(1))
                .containsExactlyElementsOf(expected.entrySet().stream()
                        .map(flow -> flow.getKey() + "," + flow.getValue())
                        .toList());
        assertThat(6 * partition.at("/result/cutEdges").asInt())
                .isEqualTo(expected.values().stream().mapToInt(bytes -> bytes).sum());
        api.delete("/graphs/" + graphId).expectProblem(409, partition.get("id").asString());
    }

    @Test
    void metisOutputIsTakenAsItIs() {
        String graphId = api.post("/graphs", PATH_OF_FOUR).id();

        JsonNode partition = imported(graphId, "0\n0\n2\n1\n");

        assertThat(partition.get("parts").asInt()).isEqualTo(3);
        assertThat(traffic(partition)).isEqualTo("source,target,bytes\n0,2,16\n1,2,16\n2,0,16\n2,1,16\n");
        assertThat(clusterFile(partition)).isEqualTo("vertex,part\n1,0\n2,0\n3,2\n4,1\n");
    }

    @Test
    void aServedClusterFileCanBeUploadedAgain() {
        String graphId = api.post("/graphs?directed=true", "source,target\n=a,'=a\n\"#b\",\"%c, d\"\n-5,@e\n")
                .id();
        JsonNode first = api.run("/partitions", Map.of("graphId", graphId, "parts", 6, "partitioner", "cyclic"));

        JsonNode second = imported(graphId, clusterFile(first));

        assertThat(clusterFile(first)).contains("\n'=a,", "\n''=a,", "\n-5,", "\n'@e,");
        assertThat(clusterFile(second)).isEqualTo(clusterFile(first));
        assertThat(traffic(second)).isEqualTo(traffic(first)).hasLineCount(1 + 3);
        assertThat(api.get("/partitions/" + first.get("id").asString() + "/assignment?verbatim=true")
                        .text())
                .contains("\n=a,", "\n'=a,", "\n@e,");
        assertThat(api.get("/graphs/" + graphId + "/content?verbatim=true").text())
                .contains("\n=a,'=a\n", "\n-5,@e\n");
    }

    @Test
    void anUploadMustGiveEachVertexOnePart() {
        String path = "/partitions/imports?graphId="
                + api.post("/graphs", PATH_OF_FOUR).id();

        api.post(path, "0\n0\n1\n").expectProblem(422, "3 of the graph's 4", "\"4\"");
        api.post(path, "0\n0\n1\n1\n1\n").expectProblem(422, "Line 5");
        api.post(path, "vertex;part\n1;0\n2;0\n2;1\n").expectProblem(422, "Line 4", "second time");
        api.post(path, "vertex,part\n0,0\n").expectProblem(422, "Line 2", "no vertex");
        api.post(path, "vertex,part\n1,\n2,\n3,\n4,\n").expectProblem(400, "Line 2", "a vertex and its part");
        api.post(path, "0\n-1\n1\n1\n").expectProblem(400, "Line 2", "-1");
        api.post(path + "&parts=2", "0\n2\n1\n1\n").expectProblem(400, "Line 2", "0 to 1");
        api.post("/partitions/imports?graphId=" + api.post("/graphs", "10 30\n").id(), "0\n1\n")
                .expectProblem(422, "vertex,part");
    }

    @Test
    void aRenumberedCyclicPartitionIsStoredWithItsMatrix() {
        UUID graphId = UUID.fromString(generated(6));
        EdgeSource graph = graphs.edges(graphs.referenced(graphId));
        PartitionSettings settings = PartitionSettings.withDefaults(3, Partitioner.CYCLIC, null, null, 9L);
        Assignment dealt = new CyclicAssignment(graph.vertices(), 3, 9);
        Partition moved = Partition.of(
                        dealt,
                        Cut.of(graph, dealt, Workers.ALONE, Progress.IGNORED),
                        settings,
                        Partitioner.CYCLIC,
                        List.of())
                .renumbered(new int[] {4, 0, 2}, 5);

        UUID id =
                partitions.store(Identity.fresh(null), graphId, settings, moved).id();

        JsonNode stored = api.get("/partitions/" + id).expect(200);
        assertThat(stored.get("status").asString()).isEqualTo("succeeded");
        assertThat(ExplicitAssignment.toArray(
                        partitions.load(partitions.referenced(id)).assignment()))
                .isEqualTo(ExplicitAssignment.toArray(moved.assignment()))
                .containsOnly(0, 2, 4);
        assertThat(traffic(stored)).isEqualTo(traffic(imported(graphId, clusterFile(stored))));
    }

    @Test
    void bottleneckIsTheDefault() {
        String triangles =
                api.post("/graphs", "a b\nb c\nc a\nc x\nx y\ny z\nz x\n").id();

        JsonNode result =
                api.run("/partitions", Map.of("graphId", triangles, "parts", 2)).get("result");

        assertThat(result.get("partitioner").asString()).isEqualTo("bottleneck");
        assertThat(result.get("cutEdges").asInt()).isEqualTo(1);
        api.post("/partitions", Map.of("graphId", generated(36), "parts", 2, "partitioner", "bottleneck"))
                .expectProblem(413, "cyclic");
    }

    @Test
    void aGraphTooLargeForBottleneckIsDealtCyclicallyAndTheResultSaysSo() {
        String graphId = api.post("/graphs/generated", Map.of("model", "graph500", "scale", 36, "edges", 1000))
                .id();

        JsonNode result =
                api.run("/partitions", Map.of("graphId", graphId, "parts", 4)).get("result");

        assertThat(result.get("partitioner").asString()).isEqualTo("cyclic");
        assertThat(result.at("/notes/0").asString()).contains("too large for bottleneck");
    }

    @Test
    void aLongPartitionShowsProgressAndCanBeCancelled() {
        String path = "/partitions/"
                + api.post("/partitions", Map.of("graphId", generated(36), "parts", 64))
                        .id();
        await().until(() -> api.get(path).json().at("/progress/fraction").asDouble(0) > 0);

        api.post(path + "/cancel", null).expect(202);

        assertThat(api.awaitEnd(path).get("status").asString()).isEqualTo("cancelled");
        api.get(path + "/assignment").expectProblem(409, "cancelled");
    }

    @Test
    void impossibleRequestsAreRefusedBeforeTheyAreQueued() {
        String graphId = generated(4);

        api.post("/partitions", Map.of("graphId", graphId, "parts", 0)).expectProblem(422, "parts is 0");
        api.post("/partitions", Map.of("graphId", graphId, "parts", 2, "imbalance", 5))
                .expectProblem(422, "imbalance");
        api.post("/partitions", Map.of("graphId", UUID.randomUUID(), "parts", 2))
                .expectProblem(422, "graphId");
    }

    private JsonNode imported(Object graphId, String file) {
        String id = api.post("/partitions/imports?graphId=" + graphId, file).id();
        return api.awaitEnd("/partitions/" + id);
    }

    private String generated(int scale) {
        return api.post("/graphs/generated", Map.of("model", "graph500", "scale", scale))
                .id();
    }

    private List<List<String>> rows(String path) {
        return api.get(path)
                .text()
                .lines()
                .skip(1)
                .map(line -> List.of(line.split(",")))
                .toList();
    }

    private String clusterFile(JsonNode partition) {
        return api.get("/partitions/" + partition.get("id").asString() + "/assignment")
                .text();
    }

    private String traffic(JsonNode partition) {
        return api.get("/traffic-matrices/"
                        + partition.at("/result/trafficMatrixId").asString() + "/content")
                .text();
    }
}

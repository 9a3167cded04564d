package dev.lightloom.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.ServiceTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class GraphApiTest extends ServiceTest {
    @Test
    void anUploadComesBackWithItsOwnNames() {
        JsonNode graph = api.post(
                        "/graphs",
                        "source,target\n18446744073709551615,007\n\"Oslo, Norway\",=cmd()\n7,-7\n-7,7\nalone,alone\n")
                .expect(201);
        String path = "/graphs/" + graph.get("id").asString();

        assertThat(graph.get("vertices").asInt()).isEqualTo(7);
        assertThat(graph.get("edges").asInt()).isEqualTo(3);
        assertThat(graph.get("format").asString()).isEqualTo("edge-list");
        assertThat(api.get(path).expect(200)).isEqualTo(graph);
        assertThat(api.get(path + "/content").text())
                .isEqualTo("source,target\n7,-7\n18446744073709551615,007\n\"Oslo, Norway\",'=cmd()\n");
    }

    @Test
    void saysHowManyEdgesWereDropped() {
        String edges = "# Directed graph\n1 2\n2 1\n2 3\n";

        assertThat(api.post("/graphs", edges).json().at("/notes/0").asString()).contains("1 of 3", "directed=true");
        assertThat(api.post("/graphs?directed=true", edges).json().get("notes")).isEmpty();
    }

    @Test
    void theLongestNamesComeBackEscaped() {
        String quotes = "\"\"".repeat(1020);
        String edges = IntStream.range(0, 100)
                .mapToObj(edge -> "\"%1$sa%2$03d\",\"%1$sb%2$03d\"\n".formatted(quotes, edge))
                .collect(Collectors.joining("", "source,target\n", ""));

        assertThat(api.get("/graphs/" + api.post("/graphs", edges).id() + "/content")
                        .text())
                .isEqualTo(edges);
    }

    @Test
    void aShownRecipeMakesTheSameGraphAgain() {
        JsonNode recipe = api.post("/graphs/generated", Map.of("model", "graph500", "scale", 5, "seed", 3))
                .expect(201)
                .get("recipe");

        assertThat(api.post("/graphs/generated", recipe.toString()).expect(201).get("recipe"))
                .isEqualTo(recipe);
    }

    @Test
    void aGraphOfSeveralChunksIsStoredWhole() {
        String edges = IntStream.range(0, 300_000)
                .mapToObj(edge -> 3 * (edge / 5) + "," + (1_000_000 + 7 * edge) + "\n")
                .collect(Collectors.joining());

        String id = api.post("/graphs", edges).id();

        assertThat(api.get("/graphs/" + id + "/content").text()).isEqualTo("source,target\n" + edges);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz", "zstd"})
    void aCompressedFileIsReadOnlyIfItIsWhole(String compression) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(compression, packed)) {
            for (int vertex = 0; vertex < 20_000; vertex++) {
                out.write((vertex + " " + (vertex + 1) + "\n").getBytes(UTF_8));
            }
        }
        byte[] whole = packed.toByteArray();

        assertThat(api.post("/graphs", whole).expect(201).get("edges").asInt()).isEqualTo(20_000);
        for (int length : new int[] {whole.length / 2, whole.length - 2}) {
            api.post("/graphs?name=cut-short", Arrays.copyOf(whole, length)).expectProblem(400, "cut off");
        }
        assertThat(api.get("/graphs").text()).doesNotContain("cut-short");
    }

    @Test
    void aHeaderThatPromisesTooMuchIsRefusedAtOnce() {
        api.post("/graphs", "p sp 1000 90000000000\na 1 2 1\n").expectProblem(413, "90,000,000,000");
    }

    @Test
    void aRecipeIsStoredAndItsEdgesAreStreamed() {
        Map<String, Object> recipe = Map.of("model", "graph500", "scale", 5, "edgeFactor", 4, "seed", 3);
        JsonNode graph = api.post("/graphs/generated", recipe).expect(201);
        StringBuilder expected = new StringBuilder("source,target\n");
        KroneckerGraph.graph500(5, 4, 3)
                .readAll((sources, targets, count) -> IntStream.range(0, count)
                        .forEach(edge -> expected.append(sources[edge] + "," + targets[edge] + "\n")));

        assertThat(graph.get("vertices").asInt()).isEqualTo(32);
        assertThat(graph.get("edges").asInt()).isEqualTo(128);
        assertThat(api.get("/graphs/" + graph.get("id").asString() + "/content").text())
                .isEqualTo(expected.toString());
    }

    @Test
    void aKroneckerRecipeTakesAnyInitiator() {
        List<List<Double>> initiator = List.of(List.of(0.9, 0.5), List.of(0.5, 0.1));

        JsonNode graph = api.post(
                        "/graphs/generated",
                        Map.of("model", "kronecker", "scale", 36, "edges", 1000, "initiator", initiator))
                .expect(201);

        assertThat(graph.get("vertices").asLong()).isEqualTo(1L << 36);
        assertThat(graph.get("edges").asInt()).isEqualTo(1000);
        api.post("/graphs/generated", Map.of("model", "kronecker", "scale", 4)).expectProblem(422, "initiator");
        api.post("/graphs/generated", Map.of("model", "graph500", "scale", 99)).expectProblem(422, "scale is 99");
        api.post("/graphs/generated", "{\"model\": \"kronecker\", \"scale\": 4, \"initiator\": [[1, null], [1, 1]]}")
                .expectProblem(400, "initiator");
    }
}

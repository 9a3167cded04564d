package dev.lightloom.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The calls to the service, against a stand-in that fails on demand. */
class PostingTest {
    private static final String TOKEN = "a-token-for-this-test";

    private final List<String> keys = new CopyOnWriteArrayList<>();
    private final AtomicInteger failuresLeft = new AtomicInteger();
    private volatile String role = "planner";
    private volatile byte[] posted;
    private HttpServer server;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
                "/api/v1/me", exchange -> reply(exchange, 200, "{\"name\": \"ci\", \"role\": \"" + role + "\"}"));
        server.createContext("/api/v1/traffic-matrices", exchange -> {
            keys.add(exchange.getRequestHeaders().getFirst("Idempotency-Key"));
            posted = exchange.getRequestBody().readAllBytes();
            int failures = failuresLeft.getAndDecrement();
            if (failures == 1) {
                exchange.close();
            } else {
                reply(exchange, failures > 0 ? 503 : 201, failures > 0 ? "<html>" : "{\"id\": \"m1\"}");
            }
        });
        server.start();
    }

    private static void reply(HttpExchange exchange, int status, String body) throws IOException {
        boolean known = ("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"));
        exchange.sendResponseHeaders(known ? status : 401, 0);
        exchange.getResponseBody().write((known ? body : "{\"detail\": \"Unknown token.\"}").getBytes(UTF_8));
        exchange.close();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private String service() {
        return "--service=http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    private JsonNode estimate(String token) throws IOException {
        return LocalSpark.run(
                Map.of("LIGHTLOOM_TOKEN", token),
                "estimate",
                "--scale=5",
                "--parts=4",
                "--output=" + folder.resolve("out"),
                service());
    }

    @Test
    void repeatsAPostUnderOneKey() throws IOException {
        failuresLeft.set(2);

        assertThat(estimate(TOKEN).get("trafficMatrixId").asText()).isEqualTo("m1");

        assertThat(keys).hasSize(3).containsOnly(keys.get(0)).doesNotContainNull();
        assertThat(folder.resolve("out/traffic.csv.gz")).hasBinaryContent(posted);
    }

    @Test
    void keepsTheEstimateForALaterPost() throws IOException {
        failuresLeft.set(100);
        assertThatThrownBy(() -> estimate(TOKEN)).hasMessageContainingAll("503", "post --output=");
        failuresLeft.set(0);
        Path tokenFile = Files.writeString(folder.resolve("token"), TOKEN + "\r\n");

        JsonNode result = LocalSpark.run(
                Map.of(), "post", "--output=" + folder.resolve("out"), service(), "--tokenFile=" + tokenFile);

        assertThat(result.get("trafficMatrixId").asText()).isEqualTo("m1");
        assertThat(keys).containsOnly(keys.get(0));
    }

    @Test
    void postsAgainOnlyIfTheMatrixWasDeleted() throws IOException {
        AtomicInteger status = new AtomicInteger(200);
        server.createContext(
                "/api/v1/traffic-matrices/m1", exchange -> reply(exchange, status.get(), "{\"id\": \"m1\"}"));
        estimate(TOKEN);
        String[] post = {"post", "--output=" + folder.resolve("out"), service()};

        LocalSpark.run(Map.of("LIGHTLOOM_TOKEN", TOKEN), post);
        assertThat(keys).hasSize(1);

        status.set(404);
        LocalSpark.run(Map.of("LIGHTLOOM_TOKEN", TOKEN), post);
        assertThat(keys).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void placesPartsOnNamedServersAndOnlyForItsOwnMatrix() throws IOException {
        estimate(TOKEN);
        String own = UUID.randomUUID().toString();
        String other = UUID.randomUUID().toString();
        Map.of(
                        "searches/" + own,
                        "{'request': {'trafficMatrixIds': ['m0', 'm1']}, 'result': {'topologyId': 't'}}",
                        "searches/" + other,
                        "{'request': {'trafficMatrixId': 'm2'}, 'result': {'topologyId': 't'}}",
                        "topologies/t",
                        "{'clusterId': 'c', 'clusterRevision': 2, 'placement': ['z', 'x', 'z', 'x']}",
                        "clusters/c/revisions/2",
                        "{'layout': {'servers': [{'name': 'x'}, {'name': 'y'}, {'name': 'z'}]}}")
                .forEach((path, body) -> server.createContext(
                        "/api/v1/" + path, exchange -> reply(exchange, 200, body.replace('\'', '"'))));

        assertThatThrownBy(() -> place(other)).hasMessageContaining("another workload");
        place(own);

        Path placed = folder.resolve("out/placed-" + own);
        Assignment before = new CyclicAssignment(32, 4, 1);
        assertThat(Files.readAllLines(placed.resolve("servers.csv"))).contains("2,z,cluster/part-00002");
        assertThat(Files.readAllLines(placed.resolve("cluster/part-00001"))).containsExactly("vertex,part");
        assertThat(Files.readAllLines(placed.resolve("cluster/part-00002")).stream()
                        .skip(1))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 32)
                        .filter(vertex -> before.partOf(vertex) % 2 == 0)
                        .mapToObj(vertex -> vertex + ",2")
                        .toList());
    }

    private void place(String search) throws IOException {
        LocalSpark.run(
                Map.of("LIGHTLOOM_TOKEN", TOKEN),
                "place",
                "--output=" + folder.resolve("out"),
                "--search=" + search,
                service());
    }

    @Test
    void checksTheTokenBeforeAnyWork() {
        assertThatThrownBy(() -> estimate("another")).hasMessageContaining("401: Unknown token.");
        role = "viewer";
        assertThatThrownBy(() -> estimate(TOKEN)).hasMessageContaining("has the role viewer");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void postsNothingForAMalformedFile() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges.csv"), RandomGraphs.plain(1) + "5\n");
        assertThatThrownBy(() -> LocalSpark.run(
                        Map.of("LIGHTLOOM_TOKEN", TOKEN), "estimate", "--edges=" + edges, "--parts=4", service()))
                .hasMessageContaining("Malformed rows: 1");
        assertThat(keys).isEmpty();
    }

    @Test
    void neverQuotesATokenThatIsInTheWrongPlace() {
        for (String mistake : List.of("--token=" + TOKEN, TOKEN, "--tokenFile=" + TOKEN)) {
            assertThatThrownBy(() -> LocalSpark.run(Map.of(), "post", service(), mistake))
                    .isInstanceOf(Refusal.class)
                    .hasMessageNotContaining(TOKEN);
        }
        assertThatThrownBy(() -> estimate(TOKEN + "\nmore"))
                .isInstanceOf(Refusal.class)
                .hasMessageNotContaining(TOKEN);
    }
}

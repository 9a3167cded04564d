package dev.lightloom.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar on a standalone cluster, against the service's own jar: from an edge list to placed parts. */
class StandaloneIT {
    private final HttpClient http = HttpClient.newHttpClient();
    private String service;
    private String token;

    @TempDir
    Path folder;

    @Test
    void holdsNoClassThatSparkHasAndNoneOfTheServicesShell() throws IOException {
        try (ZipFile jar = new ZipFile("target/lightloom-spark.jar")) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .allMatch(name -> name.startsWith("dev/lightloom/"))
                    .noneMatch(name -> name.matches(".*/(api|service|store|search)/.*"));
        }
    }

    @Test
    void estimatesPostsAndPlaces() throws Exception {
        Path jar = Path.of("../target/lightloom.jar").toAbsolutePath();
        Path home = folder.resolve("home");
        try (Child lightloom = Child.start(
                        folder.resolve("service.log"),
                        Map.of(),
                        List.of("-jar", jar.toString(), "--server.port=0", "--lightloom.home=" + home));
                Standalone spark = new Standalone(folder.resolve("spark"))) {
            spark.start();
            service = "http://127.0.0.1:" + lightloom.await("started on port (\\d+)");
            lightloom.await("(Started LightloomApplication)");
            token = Files.readString(home.resolve("admin.token")).strip();
            Path edges = Files.writeString(
                    folder.resolve("edges.csv"),
                    RandomGraphs.csv(RandomGraphs.edges(1, 300, 400, RandomGraphs::mixedName)));
            Written written = new Written(folder.resolve("_edges.csv.lightloom"));

            try (Child job = spark.submit(
                    Map.of("LIGHTLOOM_TOKEN", token),
                    "estimate",
                    "--edges=" + edges,
                    "--parts=14",
                    "--seed=9",
                    "--shardRows=150",
                    "--service=" + service)) {
                String ui = "http://127.0.0.1:" + job.await("service 'SparkUI' on port (\\d+)");
                String application = job.await("with app ID (\\S+)");
                job.await("(Starting job)");
                assertThat(fetch(ui + "/environment/")).doesNotContain(token);
                // The page fills its tables from here.
                assertThat(fetch(ui + "/api/v1/applications/" + application + "/environment"))
                        .contains("--parts=14")
                        .doesNotContain(token);
                assertSucceeds(job);
            }
            String matrixId = new ObjectMapper()
                    .readTree(written.folder().resolve("posted.json").toFile())
                    .get("trafficMatrixId")
                    .asText();
            String graphId = json("/graphs", Files.readString(edges)).get("id").asText();
            JsonNode dealt = finished(
                    "/partitions",
                    "{\"graphId\": \"" + graphId + "\", \"parts\": 14, \"partitioner\": \"cyclic\", \"seed\": 9}");
            assertThat(call("/traffic-matrices/" + matrixId + "/content", null))
                    .isEqualTo(call(
                            "/traffic-matrices/"
                                    + dealt.at("/result/trafficMatrixId").asText() + "/content",
                            null));
            assertThat(new String(written.cluster(), UTF_8).lines().distinct())
                    .containsExactlyInAnyOrderElementsOf(
                            call("/partitions/" + dealt.get("id").asText() + "/assignment", null)
                                    .lines()
                                    .toList());

            placeAndCheck(spark, written, graphId, matrixId, home.resolve("admin.token"));

            assertThat(everythingIn(spark.events()))
                    .contains("\"Executor ID\":\"0\"", "\"Executor ID\":\"1\"", "--parts=14");
            assertThat(everythingIn(folder.resolve("spark")) + everythingIn(written.folder()))
                    .doesNotContain(token);
        }
    }

    /** With part p on the p-th server, the placed cluster file must cost on the search's cables what the search found. */
    private void placeAndCheck(Standalone spark, Written written, String graphId, String matrixId, Path tokenFile)
            throws Exception {
        String clusterId = json(
                        "/clusters",
                        "{\"switches\": 8, \"serversPerSwitch\": 2, \"uplinksPerSwitch\": 2, \"linkGbps\": 1, \"serverGbps\": 100}")
                .get("id")
                .asText();
        JsonNode search = finished(
                "/searches",
                "{\"clusterId\": \"" + clusterId + "\", \"trafficMatrixId\": \"" + matrixId
                        + "\", \"placement\": \"optimize\", \"maxEvaluations\": 5000}");
        JsonNode topology =
                json("/topologies/" + search.at("/result/topologyId").asText(), null);
        assertThat(topology.path("placement")).as("the search moved ranks").hasSize(14);

        try (Child job = spark.submit(
                Map.of(),
                "place",
                "--output=" + written.folder(),
                "--search=" + search.get("id").asText(),
                "--service=" + service,
                "--tokenFile=" + tokenFile)) {
            assertSucceeds(job);
        }

        Written placed = new Written(
                written.folder().resolve("placed-" + search.get("id").asText()));
        assertThat(Files.readAllLines(placed.folder().resolve("servers.csv")))
                .hasSize(17)
                .contains("3,h3,cluster/part-00003");
        for (int server = 0; server < 16; server++) {
            String ending = "," + server;
            assertThat(Files.readAllLines(placed.folder().resolve("cluster/part-%05d".formatted(server))).stream()
                            .skip(1))
                    .allMatch(row -> row.endsWith(ending));
        }
        JsonNode imported =
                finished("/partitions/imports?parts=16&graphId=" + graphId, new String(placed.cluster(), UTF_8));
        String inOrder = json(
                        "/topologies",
                        "{\"clusterId\": \"" + clusterId + "\", \"links\": " + topology.get("links") + "}")
                .get("id")
                .asText();
        JsonNode cost = json(
                "/evaluations",
                "{\"topologyId\": \"" + inOrder + "\", \"trafficMatrixId\": " + imported.at("/result/trafficMatrixId")
                        + "}");
        assertThat(cost.get("seconds").asDouble())
                .isPositive()
                .isEqualTo(search.at("/result/seconds").asDouble());
    }

    private static void assertSucceeds(Child job) throws Exception {
        assertThat(job.process().waitFor(5, TimeUnit.MINUTES) ? job.process().exitValue() : -1)
                .as(job.printed())
                .isZero();
    }

    private static String everythingIn(Path folder) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(file ->
                            Files.isRegularFile(file) && !file.toString().endsWith(".jar"))
                    .toList()) {
                text.append(Files.readString(file, ISO_8859_1));
            }
        }
        return text.toString();
    }

    private JsonNode finished(String path, String body) throws Exception {
        JsonNode job = json(
                "/" + path.split("[/?]", -1)[1] + "/"
                        + json(path, body).get("id").asText() + "?wait=120",
                null);
        assertThat(job.get("status").asText()).as(job.toString()).isEqualTo("succeeded");
        return job;
    }

    private JsonNode json(String path, String body) throws Exception {
        return new ObjectMapper().readTree(call(path, body));
    }

    private String call(String path, String body) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(service + "/api/v1" + path))
                .header("Authorization", "Bearer " + token);
        return send(body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private String fetch(String address) throws Exception {
        return send(HttpRequest.newBuilder(URI.create(address)));
    }

    private String send(HttpRequest.Builder request) throws Exception {
        HttpResponse<String> reply = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(reply.statusCode()).as(reply.body()).isBetween(200, 202);
        return reply.body();
    }
}

package dev.lightloom.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.optical.transport.SimulatorServer;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Commands;
import dev.lightloom.testing.ExternalDatabase;
import dev.lightloom.testing.Manual;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** Runs the commands of docs/backup.md, on a service that is in the middle of a search and of a rewiring. */
@Tag("deployment")
class BackupTest {
    /** Seconds between stages, so that a rewiring is still under way at the backup. */
    private static final int LONG_PAUSE = 600;

    private final SimulatedSwitch device = new SimulatedSwitch(
            "lab",
            new SimulatedSwitch.Build(
                    Dialect.POLATIS_TL1, 24, true, new Timings(0, 0, 0, 0, 1, 0, 0), "admin", Bench.PASSWORD),
            Pacer.REAL);
    private final AtomicInteger changes = new AtomicInteger();

    /** By path, the answers that must be the same after a restore. */
    private final Map<String, String> answers = new LinkedHashMap<>();

    @TempDir
    private Path folder;

    private SimulatorServer server;
    private String secret;
    private String graph;
    private String cut;
    private String pool;
    private String runningSearch;
    private String rewiring;
    private Instant notAfter;

    @BeforeEach
    void startTheSwitch() throws IOException {
        server = new SimulatorServer(device, Transport.TCP, 0);
        device.observe(reading -> changes.incrementAndGet());
    }

    @AfterEach
    void stopTheSwitch() {
        server.close();
    }

    @Test
    void aCopyOfTheStoppedHomeFolderComesBackWholeInAnotherPlace() throws Exception {
        Path first = Files.createDirectory(folder.resolve("first"));
        Path second = Files.createDirectory(folder.resolve("second place"));
        try (ServiceProcess service = service(first, "", LONG_PAUSE)) {
            fill(service.start());
        }
        run("tar -c", Map.of("LIGHTLOOM_HOME", first.resolve("home").toString()));
        FileSystemUtils.deleteRecursively(first);
        run("tar -x", Map.of("LIGHTLOOM_HOME", second.resolve("home").toString()));

        check(service(second, "", 0));
    }

    @Test
    void aDumpOfTheRunningExternalDatabaseComesBackWhole() throws Exception {
        String original = ExternalDatabase.create();
        try (ServiceProcess service = service(folder, ExternalDatabase.url(original), LONG_PAUSE)) {
            Api api = service.start();
            fill(api);
            run("pg_dump", Map.of("PGDATABASE", original));
            api.post(pool + "/allocations", Map.of("machine", "after the backup"))
                    .expect(201);
            service.kill();
        }
        run("pg_restore", Map.of());

        check(service(folder, ExternalDatabase.url("lightloom_restored"), 0));
    }

    private void run(String part, Map<String, String> environment) throws Exception {
        Commands.run(folder, environment, "sh", "-euc", Manual.script("backup.md", part));
    }

    private ServiceProcess service(Path place, String databaseUrl, int settleSeconds) {
        return new ServiceProcess(
                        place, Bench.arguments(server, settleSeconds, "--spring.datasource.url=" + databaseUrl))
                .with(databaseUrl.isEmpty() ? Map.of("SPRING_DATASOURCE_USERNAME", "") : Map.of());
    }

    private void fill(Api api) {
        secret = api.post("/tokens", Map.of("name", "kept", "role", "operator"))
                .expect(201)
                .get("secret")
                .asString();
        Map<String, Object> description = Samples.cluster(6, 1, 4);
        description.put("opticalSwitch", "lab");
        String cluster = api.post("/clusters", description).id();
        Random random = new Random(1);
        String edges = Stream.generate(() -> random.nextInt(5000) + " " + random.nextInt(5000))
                .limit(20_000)
                .collect(Collectors.joining("\n"));
        graph = api.post("/graphs?format=edge-list", edges).id();
        JsonNode search = api.run("/searches", Map.of("clusterId", cluster, "graphId", graph, "timeLimitSeconds", 1));
        pool = "/gpu-pools/"
                + api.post("/gpu-pools", Map.of("gpus", 2, "rcudaShare", 0)).id();
        Stream.of("m1", "m2", "m3").forEach(machine -> lease(api, machine));

        List<String> paths = new ArrayList<>(List.of(
                "/graphs/" + graph,
                "/graphs/" + graph + "/content",
                "/searches/" + search.get("id").asString(),
                "/partitions/" + search.at("/result/partitionId").asString() + "/assignment",
                "/traffic-matrices/" + search.at("/result/trafficMatrixId").asString() + "/content",
                "/topologies/" + search.at("/result/topologyId").asString() + "/routes",
                pool + "/allocations",
                pool + "/history"));
        for (String path : paths) {
            Api.Reply reply = api.get(path);
            assertThat(reply.status()).as("%s: %s", path, reply.text()).isEqualTo(200);
            answers.put(path, reply.text());
        }
        cut = cutTheGraph(api);
        startLongWork(api, cluster);
    }

    /** It reads every stored edge. */
    private String cutTheGraph(Api api) {
        JsonNode partition =
                api.run("/partitions", Map.of("graphId", graph, "parts", 16, "partitioner", "cyclic", "seed", 1));
        return api.get("/traffic-matrices/"
                        + partition.findValue("trafficMatrixId").asString() + "/content")
                .text();
    }

    private void startLongWork(Api api, String cluster) {
        api.awaitEnd(apply(api, Samples.rings(api, cluster, 0, 1, 2, 3, 4, 5)));
        int before = changes.get();
        rewiring = apply(api, Samples.rings(api, cluster, 0, 2, 4, 1, 5, 3));
        await().until(() -> changes.get() > before);
        runningSearch = "/searches/" + Samples.longSearch(api, 3600);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> api.get(runningSearch).json().has("progress"));
    }

    private String apply(Api api, String topology) {
        String plan = "/reconfigurations/"
                + api.post("/reconfigurations", Map.of("topologyId", topology)).id();
        notAfter = Instant.now().plusSeconds(5);
        api.post(plan + "/apply", Map.of("traffic", "live", "notAfter", notAfter))
                .expect(202);
        return plan;
    }

    private JsonNode lease(Api api, String machine) {
        return api.post(pool + "/allocations", Map.of("machine", machine, "method", "pcie-over-ethernet"))
                .expect(201);
    }

    private void check(ServiceProcess restored) throws IOException {
        await().until(() -> Instant.now().isAfter(notAfter));
        int changesBefore = changes.get();
        try (restored) {
            Api api = restored.start().as(secret);
            answers.forEach(
                    (path, answer) -> assertThat(api.get(path).text()).as(path).isEqualTo(answer));
            assertThat(lease(api, "m4").get("status").asString())
                    .as("both GPUs are still taken")
                    .isEqualTo("waiting");

            JsonNode held = api.awaitEnd(rewiring);
            assertThat(held.get("phase").asString()).isEqualTo("held");
            assertThat(held.get("needsOperator").asBoolean()).isTrue();
            assertThat(changes).hasValue(changesBefore);

            await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> api.get(runningSearch).json(),
                            search -> search.get("attempts").asInt() == 2);
            api.post(runningSearch + "/cancel", null).expect(202);
            assertThat(api.awaitEnd(runningSearch).get("status").asString()).isEqualTo("cancelled");
            assertThat(cutTheGraph(api)).hasLineCount(1 + 16 * 15).isEqualTo(cut);
        }
    }
}

package dev.lightloom.rewiring.api;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.optical.transport.SimulatorServer;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceProcess;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** Two services in JVMs of their own, on one database and one optical switch, take over each other's work. */
@Tag("conformance")
class ReplicasTest extends ServiceTest {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final String CLUSTER = """
            {"switches": 6, "serversPerSwitch": 1, "uplinksPerSwitch": 4, "linkGbps": 10, "opticalSwitch": "lab"}""";

    private static final Map<String, String> OWN_SWITCH = Map.of(
            "LIGHTLOOM_OPTICALSWITCHES_OWN_SIMULATED",
            "true",
            "LIGHTLOOM_OPTICALSWITCHES_OWN_DIALECT",
            "polatis-tl1",
            "LIGHTLOOM_OPTICALSWITCHES_OWN_TRANSPORT",
            "tcp",
            "LIGHTLOOM_OPTICALSWITCHES_OWN_PORTS",
            "1-24",
            "LIGHTLOOM_OPTICALSWITCHES_OWN_LOGINSECONDS",
            "0");

    private final SimulatedSwitch device = new SimulatedSwitch(
            "lab",
            new SimulatedSwitch.Build(
                    Dialect.POLATIS_TL1, 24, true, new Timings(0, 0, 0, 0, 1, 0, 0), "admin", Bench.PASSWORD),
            Pacer.REAL);

    @Autowired
    private JdbcConnectionDetails database;

    @Autowired
    private JdbcClient jdbc;

    private record Replica(ServiceProcess process, Api api, Path log) {}

    @Test
    void workMovesOnFromAReplicaThatStallsAndFromOneThatShutsDown(@TempDir Path one, @TempDir Path other)
            throws Exception {
        jdbc.sql("create database replicas").update();
        try (SimulatorServer server = new SimulatorServer(device, Transport.TCP, 0);
                ServiceProcess first = new ServiceProcess(one, settings(server)).with(OWN_SWITCH);
                ServiceProcess second = new ServiceProcess(other, settings(server))) {
            List<Replica> replicas = List.of(
                    new Replica(first, first.start(), one.resolve("service.log")),
                    new Replica(second, second.start(), other.resolve("service.log")));
            aRewiringFindsTheOnlyReplicaThatKnowsItsSwitch(
                    replicas.get(0).api(), replicas.get(1).api());
            aStalledWorkerCannotOverwriteTheResult(replicas);
            aRollbackOutlivesItsReplica(replicas);
        } finally {
            jdbc.sql("drop database replicas with (force)").update();
        }
    }

    private static void aStalledWorkerCannotOverwriteTheResult(List<Replica> replicas) throws Exception {
        Api any = replicas.get(0).api();
        String id = Samples.longSearch(any, 8);
        String path = "/searches/" + id;
        awaitState(any, path, search -> search.at("/progress/elapsedSeconds").asDouble(0) > 3);
        JsonNode firstPoint = any.get(path).json().at("/progress/history/0");
        List<Replica> workerFirst = workerFirst(replicas, id);
        Replica stalled = workerFirst.get(0);

        JsonNode result;
        stalled.process().signal("STOP");
        try {
            result = workerFirst.get(1).api().awaitEnd(path);
        } finally {
            stalled.process().signal("CONT");
        }

        assertThat(result.get("status").asString()).isEqualTo("succeeded");
        assertThat(result.get("attempts").asInt()).isEqualTo(2);
        assertThat(result.at("/result/history/0"))
                .as("work carried over")
                .isNotEmpty()
                .isEqualTo(firstPoint);
        await().atMost(PATIENCE).until(() -> Files.readString(stalled.log()).contains(id + " was overtaken"));
        assertThat(stalled.api().get(path).json()).isEqualTo(result);
    }

    private void aRollbackOutlivesItsReplica(List<Replica> replicas) throws IOException {
        Api any = replicas.get(0).api();
        String cluster = any.post("/clusters", CLUSTER).id();
        any.awaitEnd(Samples.rewire(any, Samples.rings(any, cluster, 0, 1, 2, 3, 4, 5)));
        Reading before = device.reading();
        String path = Samples.rewire(any, Samples.rings(any, cluster, 0, 2, 4, 1, 5, 3));
        String id = any.get(path).json().get("id").asString();
        await().atMost(PATIENCE).until(() -> !device.reading().equals(before));
        List<Replica> workerFirst = workerFirst(replicas, id);
        Api survivor = workerFirst.get(1).api();

        survivor.post(path + "/cancel", null).expect(202);
        awaitState(survivor, path, job -> job.path("phase").asString("").equals("reverting"));
        workerFirst.get(0).process().stop();

        JsonNode job = survivor.awaitEnd(path);
        assertThat(job.get("status").asString()).as("%s", job).isEqualTo("cancelled");
        assertThat(job.get("outcome").asString()).isEqualTo("rolled-back");
        assertThat(job.get("attempts").asInt()).isEqualTo(2);
        assertThat(device.reading()).isEqualTo(before);
    }

    /** The replica that accepts a job nearly always takes it too, but it is a race. */
    private static void aRewiringFindsTheOnlyReplicaThatKnowsItsSwitch(Api knowing, Api other) {
        String cluster =
                knowing.post("/clusters", CLUSTER.replace("lab", "own")).id();
        String topology = Samples.rings(knowing, cluster, 0, 1, 2, 3, 4, 5);
        await().atMost(PATIENCE).until(() -> {
            String plan = Samples.plan(knowing, topology);
            other.post(plan + "/apply", Map.of("traffic", "live")).expect(202);
            JsonNode job = knowing.awaitEnd(plan);
            assertThat(job.get("status").asString()).as("%s", job).isEqualTo("succeeded");
            return job.get("attempts").asInt() > 1;
        });
    }

    private static void awaitState(Api api, String path, Predicate<JsonNode> state) {
        await().atMost(PATIENCE).until(() -> api.get(path).json(), state);
    }

    private static List<Replica> workerFirst(List<Replica> replicas, String jobId) throws IOException {
        boolean inOrder = Files.readString(replicas.get(0).log()).contains(jobId);
        return inOrder ? replicas : List.of(replicas.get(1), replicas.get(0));
    }

    private String[] settings(SimulatorServer server) {
        return Bench.arguments(
                server,
                6,
                "--spring.datasource.url=" + database.getJdbcUrl().replaceFirst("(//[^/]+/)[^?]*", "$1replicas"),
                "--spring.datasource.username=" + requireNonNullElse(database.getUsername(), ""),
                "--spring.datasource.password=" + requireNonNullElse(database.getPassword(), ""));
    }
}

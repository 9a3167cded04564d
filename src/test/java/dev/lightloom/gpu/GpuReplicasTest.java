package dev.lightloom.gpu;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceProcess;
import dev.lightloom.testing.ServiceTest;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class GpuReplicasTest extends ServiceTest {
    private static final int CLIENTS = 8;

    @Autowired
    private JdbcConnectionDetails database;

    @Autowired
    private JdbcClient jdbc;

    /** Who holds each GPU, as far as the clients have been told. */
    private final Map<String, Set<JsonNode>> told = new HashMap<>();

    @Test
    void twoReplicasNeverGiveAGpuTwiceOrLoseOne(@TempDir Path folder) throws Exception {
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        try (ServiceProcess other = new ServiceProcess(
                folder,
                "--spring.datasource.url=" + database.getJdbcUrl(),
                "--spring.datasource.username=" + requireNonNullElse(database.getUsername(), ""),
                "--spring.datasource.password=" + requireNonNullElse(database.getPassword(), ""),
                "--lightloom.jobs.compute-workers=0",
                "--lightloom.jobs.device-workers=0")) {
            List<Api> replicas = List.of(api, other.start());
            String id = api.post(
                            "/gpu-pools",
                            Map.of("gpus", Collections.nCopies(6, Map.of("memoryMib", 100)), "maxMachinesPerGpu", 3))
                    .id();
            String pool = "/gpu-pools/" + id;
            List<Callable<Integer>> work = IntStream.range(0, CLIENTS)
                    .<Callable<Integer>>mapToObj(seed -> () -> lease(replicas, pool, new Random(seed)))
                    .toList();
            for (Future<Integer> granted : clients.invokeAll(work)) {
                assertThat(granted.get()).isPositive();
            }

            assertEachSeesWhatTheOtherChanged(replicas.get(0), replicas.get(1), pool);
            for (Api replica : replicas) {
                JsonNode after = replica.get(pool).expect(200);
                assertThat(after.get("liveAllocations").asInt()).isZero();
                assertThat(after.findValues("holders")).hasSize(6).allMatch(JsonNode::isEmpty);
            }
            assertThat(jdbc.sql("select sum(holders + used_mib) from gpu_devices where pool_id = ?::uuid")
                            .param(id)
                            .query(Long.class)
                            .single())
                    .isZero();
            aRevokedTokenIsRefusedAtOnce(replicas.get(1));
        } finally {
            clients.shutdownNow();
        }
    }

    /** It shares this test's second replica, which is slow to start. */
    private void aRevokedTokenIsRefusedAtOnce(Api other) {
        JsonNode token = api.post("/tokens", Map.of("name", UUID.randomUUID(), "role", "viewer"))
                .expect(201);
        Api holder = other.as(token.get("secret").asString());
        holder.get("/me").expect(200);
        api.delete("/tokens/" + token.get("id").asString()).expect(204);
        holder.get("/me").expectProblem(401);
    }

    /** Also what leaves no row behind. */
    private static void assertEachSeesWhatTheOtherChanged(Api one, Api other, String pool) {
        String lease = pool + "/allocations/"
                + one.post(pool + "/allocations", Map.of("machine", "m")).id();
        other.post(pool + "/gpus/g5/cordon", null).expect(200);
        assertThat(one.get(pool).json().at("/usage/gpus/5/state").asString()).isEqualTo("cordoned");
        other.send("PATCH", "/api/v1" + pool, Map.of("leaseSeconds", 77)).expect(200);
        assertThat(one.get(pool).json().at("/settings/leaseSeconds").asInt()).isEqualTo(77);
        other.post(lease + "/release", null).expect(200);
        other.delete(lease).expect(204);
        assertThat(one.get(pool).json()).isEqualTo(other.get(pool).json());
    }

    /** Returns how many of its requests were granted at once. */
    private int lease(List<Api> replicas, String pool, Random random) {
        int granted = 0;
        for (int round = 0; round < 25; round++) {
            JsonNode allocation = replicas.get(random.nextInt(2))
                    .post(
                            pool + "/allocations",
                            Map.of(
                                    "machine",
                                    "m",
                                    "method",
                                    random.nextBoolean() ? "rcuda" : "pcie-over-ethernet",
                                    "gpuCount",
                                    1 + random.nextInt(2),
                                    "memoryMib",
                                    10 + random.nextInt(60)))
                    .expect(201);
            String path = pool + "/allocations/" + allocation.get("id").asString();
            if (allocation.get("status").asString().equals("active")) {
                granted++;
                attach(allocation);
                replicas.get(random.nextInt(2)).post(path + "/renew", null).expect(200);
                detach(allocation);
            }
            replicas.get(random.nextInt(2)).post(path + "/release", null).expect(200);
        }
        return granted;
    }

    private synchronized void attach(JsonNode allocation) {
        for (JsonNode gpu : allocation.get("gpus")) {
            Set<JsonNode> holders = told.computeIfAbsent(gpu.asString(), name -> new HashSet<>());
            holders.add(allocation);
            assertThat(holders)
                    .hasSizeLessThanOrEqualTo(
                            holders.stream()
                                            .allMatch(holder -> holder.get("method")
                                                    .asString()
                                                    .equals("rcuda"))
                                    ? 3
                                    : 1);
            assertThat(holders.stream()
                            .mapToInt(holder ->
                                    holder.at("/terms/machine/memoryMib").asInt())
                            .sum())
                    .isLessThanOrEqualTo(100);
        }
    }

    private synchronized void detach(JsonNode allocation) {
        told.values().forEach(holders -> holders.remove(allocation));
    }
}

package dev.lightloom.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class GpuApiTest extends ServiceTest {
    private static final String EXCLUSIVE = "{\"machine\": \"m\", \"method\": \"pcie-over-ethernet\"}";

    @Autowired
    private JdbcClient jdbc;

    private String pool(String body) {
        return "/gpu-pools/" + api.post("/gpu-pools", body).id();
    }

    private String allocate(String pool, String body) {
        return pool + "/allocations/" + api.post(pool + "/allocations", body).id();
    }

    private String status(String allocation) {
        return api.get(allocation).expect(200).get("status").asString();
    }

    private List<String> history(String pool) {
        return api.get(pool + "/history").expect(200).get("items").findValuesAsString("kind");
    }

    @Test
    void importsFeedAPlan() {
        JsonNode gpus = api.post("/gpu-imports/gpus?host=rack", "name, memory.total [MiB]\nNVIDIA L40S, 46068 MiB\n")
                .expect(200)
                .get("gpus");
        JsonNode applications = api.post(
                        "/gpu-imports/applications?seconds=1", "Total (MB),Count,Operation\n4,40000,[CUDA memcpy HtoD]")
                .expect(200)
                .get("applications");
        JsonNode curve = api.post("/gpu-imports/curve", """
                bandwidthTest-H2D-Paged, Bandwidth = 0.0 GB/s, Time = 0.00010 s, Size = 1000 bytes
                bandwidthTest-H2D-Paged, Bandwidth = 1.0 GB/s, Time = 0.01010 s, Size = 10000000 bytes""").expect(200).get("curve");
        JsonNode plan =
                api.post("/gpu-plans", """
                {"gpus": %s, "curves": {"rcuda": %s},
                 "machines": [{"name": "a", "applications": %s, "pcieCard": false, "models": ["l40s"], "memoryMib": 40000}]}""".formatted(gpus, curve, applications)).expect(200);

        assertThat(plan.get("worstFraction").asDouble()).isCloseTo(0.25, within(0.01));
        assertThat(plan.at("/assignments/0/reason").asString()).contains("no PCIe-over-Ethernet card");
        assertThat(plan.at("/assignments/0/steps/0/environment/RCUDA_DEVICE_0").asString())
                .isEqualTo("rack:0");
        assertThat(plan.at("/curves/assumptions").toString())
                .contains("PCIe over Ethernet")
                .doesNotContain("rCUDA");
    }

    @Test
    void badPlansAreRefusedByName() {
        String plan =
                "{\"gpus\": %s, \"machines\": [{\"name\": \"a\", \"applications\": [{\"bytesPerSecond\": 1, \"transferBytes\": %s}]}]}";
        api.post("/gpu-plans", plan.formatted(0, 4)).expectProblem(422, "gpus is 0");
        api.post("/gpu-plans", plan.formatted(1.5, 4)).expectProblem(400, "whole number");
        api.post("/gpu-plans", plan.formatted("\"two\"", 4)).expectProblem(400, "a number or a list");
        api.post("/gpu-plans", plan.formatted("[{\"memory\": 1}]", 4)).expectProblem(400, "gpus[0].memory");
        api.post("/gpu-plans", plan.formatted("[{\"host\": \"a;b\"}]", 4)).expectProblem(422, "host");
        api.post("/gpu-plans", plan.formatted("[{\"host\": \"a\"}, {\"host\": \"a\"}]", 4))
                .expectProblem(422, "a:0", "twice");
        api.post("/gpu-plans", plan.formatted(1, 0)).expectProblem(422, "transferBytes of machine 'a'");
    }

    @Test
    void aLeaseIsChangedRenewedAndReleased() {
        String pool = pool("{\"gpus\": 2, \"rcudaShare\": 0}");
        String first = allocate(pool, "{\"machine\": \"a\", \"method\": \"pcie-over-ethernet\", \"leaseSeconds\": 1}");
        assertThat(api.send("PATCH", "/api/v1" + first, "{\"gpuCount\": 2}")
                        .expect(200)
                        .get("gpus"))
                .hasSize(2);
        String second = allocate(pool, EXCLUSIVE);

        await().until(() -> history(pool).contains("expired"));
        assertThat(api.get(pool + "/allocations?status=expired&machine=a")
                        .expect(200)
                        .get("items"))
                .hasSize(1);
        assertThat(status(second)).isEqualTo("waiting");
        api.delete(pool).expectProblem(409, "2 unreleased");
        api.delete(first).expectProblem(409, "Release it first");

        assertThat(api.post(first + "/renew", "{\"leaseSeconds\": 600}")
                        .expect(200)
                        .get("status")
                        .asString())
                .isEqualTo("active");
        api.post(first + "/renew", null).expect(200);
        api.send("PATCH", "/api/v1" + first, "{\"gpuCount\": 1}").expectProblem(422, "detachedGpus");
        api.send("PATCH", "/api/v1" + first, "{\"detachedGpus\": [\"g0\"]}").expect(200);
        assertThat(api.get(pool)
                        .expect(200)
                        .at("/usage/gpus/0/holders/0/machine")
                        .asString())
                .isEqualTo("m");

        api.post(first + "/release", null).expect(200);
        api.post(first + "/release", null).expect(200);
        api.post(first + "/renew", null).expectProblem(409, "released");
        api.post(second + "/force-release", null).expect(200);
        assertThat(history(pool))
                .startsWith("forced", "released", "granted", "changed", "refused", "renewed", "renewed");
        api.get(first.replace(pool, pool("{\"gpus\": 1}"))).expectProblem(404);
        api.delete(first).expect(204);
        api.delete(pool).expect(204);
    }

    @Test
    void aLeaseBelongsToItsTokenAndToThoseThatReplaceIt() {
        String pool = pool("{\"gpus\": 1}");
        String name = "manager-" + UUID.randomUUID();
        JsonNode token =
                api.post("/tokens", Map.of("name", name, "role", "planner")).expect(201);
        String lease = pool + "/allocations/"
                + api.as(token.get("secret").asString())
                        .post(pool + "/allocations", EXCLUSIVE)
                        .id();
        String first = token.get("id").asString();
        for (int rotation = 0; rotation < 2; rotation++) {
            String old = token.get("id").asString();
            token = api.post("/tokens", Map.of("name", name + rotation, "role", "planner", "replaces", old))
                    .expect(201);
            api.delete("/tokens/" + old).expect(204);
        }
        Api successor = api.as(token.get("secret").asString());
        Api namesake = api.as(api.post("/tokens", Map.of("name", name, "role", "planner"))
                .expect(201)
                .get("secret")
                .asString());

        namesake.post(lease + "/release", null).expectProblem(403, "belongs to another caller", name);
        namesake.post(lease + "/renew", null).expectProblem(403);
        namesake.send("PATCH", "/api/v1" + lease, "{\"priority\": 1}").expectProblem(403);
        assertThat(namesake.get(pool + "/allocations?mine=true").expect(200).get("items"))
                .isEmpty();
        assertThat(successor
                        .get(pool + "/allocations?mine=true&live=true")
                        .expect(200)
                        .findValuesAsString("owner"))
                .containsExactly(name);
        api.post(lease + "/renew", null).expect(200);
        successor.post(lease + "/release", null).expect(200);
        assertThat(successor
                        .get(pool + "/allocations?mine=true&live=true")
                        .expect(200)
                        .get("items"))
                .isEmpty();
        namesake.delete(lease).expectProblem(403);
        successor.delete(lease).expect(204);
        api.post("/tokens", Map.of("name", name + "x", "role", "planner", "replaces", first))
                .expectProblem(422, "replaces");
    }

    @Test
    void anIdentityProvidersCallerOwnsALeaseByItsSubject() {
        String pool = pool("{\"gpus\": 1}");
        String lease = pool + "/allocations/"
                + researcher("one").post(pool + "/allocations", EXCLUSIVE).id();

        researcher("two").post(lease + "/release", null).expectProblem(403, "oidc:one");
        researcher("one").post(lease + "/release", null).expect(200);
    }

    private Api researcher(String subject) {
        return api.as(ISSUER.sign(
                ISSUER.claims(subject).jwtID(UUID.randomUUID().toString()).claim("groups", "research")));
    }

    @Test
    void aClientWaitsForItsTurnWhichNewSettingsCanBring() {
        String pool = pool("{\"gpus\": 2, \"patienceSeconds\": 0}");
        allocate(pool, EXCLUSIVE);
        String second = allocate(pool, EXCLUSIVE);
        await().until(() -> history(pool).contains("overdue"));
        CompletableFuture<String> turn = CompletableFuture.supplyAsync(() -> status(second + "?wait=3600"));
        assertThat(status(second + "?wait=0.2")).isEqualTo("waiting");
        api.get(second + "?wait=-1").expectProblem(422, "wait");

        api.send("PATCH", "/api/v1" + pool, "{\"rcudaShare\": 2}").expectProblem(422, "rcudaShare");
        api.send("PATCH", "/api/v1" + pool, "{\"rcudaShare\": 0}").expect(200);
        assertThat(turn).succeedsWithin(Duration.ofMinutes(1)).isEqualTo("active");
        assertThat(api.get(second).expect(200).get("detachSteps").findValuesAsString("action"))
                .containsExactly("stop-processes", "detach");
    }

    @Test
    void aWaitingAllocationHasTheMethodThatItAskedForOrNull() {
        String pool = pool("{\"gpus\": 1}");
        allocate(pool, EXCLUSIVE);
        JsonNode particular = api.post(pool + "/allocations", EXCLUSIVE).expect(201);
        JsonNode indifferent =
                api.post(pool + "/allocations", "{\"machine\": \"m\"}").expect(201);

        assertThat(particular.get("status").asString()).isEqualTo("waiting");
        assertThat(particular.path("method").asString()).isEqualTo("pcie-over-ethernet");
        assertThat(indifferent.path("method").isNull()).isTrue();
    }

    @Test
    void aReleaseStoresEveryGrantThatFollowsInOrder() {
        String pool = pool("{\"gpus\": 1}");
        String owner = allocate(pool, EXCLUSIVE);
        allocate(pool, "{\"machine\": \"a\", \"name\": \"it's \\\"a\\\"\"}");
        allocate(pool, "{\"machine\": \"b\", \"priority\": 2}");
        allocate(pool, "{\"machine\": \"c\", \"priority\": 1}");
        api.post(owner + "/release", null).expect(200);

        assertThat(api.get(pool + "/history").expect(200).findValuesAsString("machine"))
                .containsExactly("a", "c", "b", "m", "c", "b", "a", "m");
        assertThat(jdbc.sql("""
                                select name from gpu_allocations
                                where pool_id = ?::uuid and status = 'ACTIVE' and due_at > created_at order by created_at""")
                        .param(pool.substring("/gpu-pools/".length()))
                        .query(String.class)
                        .list())
                .containsExactly("it's \"a\"", null, null);
    }

    @Test
    void aRefusalIsKeptInTheHistoryAndARepeatedKeyTakesNoSecondGpu() {
        String pool = pool("{\"gpus\": 1}");
        Api keyed = api.with("Idempotency-Key", UUID.randomUUID().toString());
        assertThat(keyed.post(pool + "/allocations", EXCLUSIVE).id())
                .isEqualTo(keyed.post(pool + "/allocations", EXCLUSIVE).id());

        String impatient = "{\"machine\": \"b\", \"mayWait\": false}";
        api.post(pool + "/allocations", impatient).expectProblem(409, "are taken");
        api.with("Idempotency-Key", UUID.randomUUID().toString())
                .post(pool + "/allocations", impatient)
                .expectProblem(409);
        await().untilAsserted(() -> assertThat(history(pool)).containsExactly("refused", "refused", "granted"));
        String cursor =
                api.get(pool + "/history?limit=2").expect(200).get("nextCursor").asString();
        assertThat(api.get(pool + "/history?cursor=" + cursor).expect(200).findValuesAsString("kind"))
                .containsExactly("granted");
    }

    @Test
    void aRebalanceAppliesOnceAndOnlyToThePoolThatItSaw() {
        String pool = pool("{\"gpus\": 2, \"rcudaShare\": 0.5}");
        String machine = "{\"machine\": \"m\", \"applications\": [{\"bytesPerSecond\": %d, \"transferBytes\": 4}]}";
        String early = allocate(pool, machine.formatted(90_000));
        String late = allocate(pool, machine.formatted(300_000));
        String stale =
                pool + "/rebalances/" + api.post(pool + "/rebalances", null).id();
        api.post(pool + "/gpus/g0/cordon", null).expect(200);
        api.post(pool + "/gpus/g0/restore", null).expect(200);
        api.post(pool + "/gpus/g9/drain", null).expectProblem(404, "g9");
        api.post(stale + "/apply", null).expectProblem(409, "has changed");

        String fresh = pool + "/rebalances/"
                + api.post(pool + "/rebalances", "{\"maxMoves\": 2}").id();
        api.post(early + "/renew", null).expect(200);
        assertThat(api.post(fresh + "/apply", null).expect(200).get("moves")).hasSize(2);
        assertThat(api.get(late).expect(200).get("method").asString()).isEqualTo("pcie-over-ethernet");
        api.post(fresh + "/apply", null).expectProblem(409, "was applied");
        assertThat(api.get(pool + "/rebalances").expect(200).findValues("appliedAt"))
                .hasSize(1);
    }

    @Test
    void theDatabaseRefusesWhatTheServiceWouldNeverWrite() {
        String pool = pool(
                "{\"gpus\": [{\"memoryMib\": 10}, {\"memoryMib\": 10}, {\"memoryMib\": 10, \"maxMachines\": 1}], \"rcudaShare\": 0}");
        allocate(pool, "{\"machine\": \"owner\", \"method\": \"pcie-over-ethernet\", \"pinnedGpu\": \"g0\"}");
        allocate(pool, "{\"machine\": \"capped\", \"pinnedGpu\": \"g2\"}");
        UUID id = UUID.fromString(api.post(pool + "/allocations", "{\"machine\": \"sharer\", \"memoryMib\": 5}")
                .id());
        Map.of(
                        "jsonb_set(body, '{gpus}', '[\"g0\"]')", "given out twice",
                        "jsonb_set(body, '{gpus}', '[\"g2\"]')", "overfilled",
                        "jsonb_set(body, '{terms,machine,memoryMib}', '11')", "overfilled",
                        "jsonb_set(body, '{gpus}', '[\"g7\"]')", "no GPU g7",
                        "jsonb_set(jsonb_set(body, '{gpus}', '[\"g1\", \"g1\"]'), '{terms,gpuCount}', '2')",
                                "names a GPU twice",
                        "jsonb_set(body, '{status}', '\"RELEASED\"')", "all_gpus_or_none")
                .forEach((body, error) -> assertThatThrownBy(
                                () -> jdbc.sql("update gpu_allocations set body = " + body + " where id = ?")
                                        .param(id)
                                        .update())
                        .hasMessageContaining(error));
        assertThatThrownBy(() -> jdbc.sql("delete from gpu_allocations where id = ?")
                        .param(id)
                        .update())
                .hasMessageContaining("still holds GPUs");
    }
}

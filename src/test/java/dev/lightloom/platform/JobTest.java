package dev.lightloom.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.lightloom.platform.job.Jobs;
import dev.lightloom.platform.probe.ProbeEntity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

class JobTest extends ServiceTest {
    @Autowired
    private JdbcClient jdbc;

    @Autowired
    private Jobs jobs;

    @Test
    void aJobRunsToItsEndAndCanThenBeDeleted() {
        Api.Reply accepted = api.post("/probes", Map.of("behaviour", "succeed"));
        assertThat(accepted.expect(202).get("status").asString()).isEqualTo("queued");
        String path = "/probes/" + accepted.id();
        assertThat(accepted.header("Location")).endsWith(path);

        JsonNode job = api.awaitEnd(path);
        assertThat(job.get("result").asString()).isEqualTo("done");
        assertThat(job.has("endedAt")).isTrue();
        assertThat(api.get("/probes").expect(200).at("/items/0")).isEqualTo(job);
        assertThat(api.post(path + "/cancel", null).json()).isEqualTo(job);
        api.delete(path).expect(204);
        api.get(path + "?wait=1").expectProblem(404, "probe");
    }

    @Test
    void aFailureIsAProblemThatKeepsFaultsToTheLog() {
        JsonNode refused = api.awaitEnd(submit("refuse"));
        assertThat(refused.get("status").asString()).isEqualTo("failed");
        assertThat(refused.at("/problem/status").asInt()).isEqualTo(422);
        assertThat(refused.at("/problem/detail").asString()).isEqualTo("Nothing fits.");
        assertThat(api.awaitEnd(submit("break")).at("/problem/detail").asString())
                .contains("incident")
                .doesNotContain("secret");
    }

    @Test
    void aBusyComputeQueueHoldsUpNeitherDevicesNorCancellation() {
        String running = lingering();
        assertThat(api.get(running + "?wait=0.05").expect(200).get("status").asString())
                .isEqualTo("running");
        api.get(running + "?wait=-1").expectProblem(422, "wait");
        api.delete(running).expectProblem(409, "running");
        api.run("/probes", Map.of("behaviour", "succeed-on-device"));

        String queued = submit("succeed");
        assertThat(api.get("/probes?status=running").expect(200).findValuesAsString("id"))
                .containsExactly(StringUtils.getFilename(running));
        assertThat(api.post(queued + "/cancel", null).json().get("status").asString())
                .isEqualTo("cancelled");
        api.post(running + "/cancel", null).expect(202);
        JsonNode cancelled = api.awaitEnd(running);
        assertThat(cancelled.get("status").asString()).isEqualTo("cancelled");
        assertThat(cancelled.get("result").asString()).isEqualTo("best so far");
        assertThat(api.awaitEnd(queued).has("result")).isFalse();
    }

    @Test
    void anOvertakenAttemptCannotWrite() {
        String path = lingering();
        overtake(path, 0);
        JsonNode job = api.awaitEnd(path);
        assertThat(job.get("status").asString()).isEqualTo("succeeded");
        assertThat(job.get("result").asString()).isEqualTo("resumed from attempt 1");
    }

    @Test
    void aJobThatKeepsLosingItsWorkerFails() {
        String path = lingering();
        overtake(path, 4);
        assertThat(api.awaitEnd(path).at("/problem/detail").asString())
                .contains("lost its worker or its database 5 times");
    }

    @Test
    void aNewerReleasesKindOfJobIsLeftToItsReplicas() {
        UUID id = UUID.randomUUID();
        jdbc.sql("insert into jobs (id, created_at, kind, status) values (?, now(), 'newer', 'QUEUED')")
                .param(id)
                .update();
        jdbc.sql("""
                        insert into compute_tasks (task_name, task_instance, execution_time, picked, version)
                        values ('newer', ?, now() - interval '1 second', false, 1)""").param(id.toString()).update();

        api.run("/probes", Map.of("behaviour", "succeed"));

        assertThat(jdbc.sql("delete from compute_tasks where task_name = 'newer' returning picked")
                        .query(Boolean.class)
                        .single())
                .isFalse();
        assertThat(jdbc.sql("delete from jobs where kind = 'newer' returning attempt")
                        .query(Integer.class)
                        .single())
                .isZero();
    }

    @Test
    void aPlannedJobStartsOnce(@Autowired Resources resources) {
        UUID id = resources.add(new ProbeEntity(ProbeEntity.Behaviour.SUCCEED)).id();
        assertThat(api.awaitEnd("/probes/" + id).get("status").asString()).isEqualTo("planned");
        jobs.start(ProbeEntity.class, id);
        assertThat(api.awaitEnd("/probes/" + id).get("status").asString()).isEqualTo("succeeded");
        assertThatThrownBy(() -> jobs.start(ProbeEntity.class, id)).hasMessageContaining("only a planned one");
    }

    @Test
    void aFullQueueRefusesAndARollbackLeavesNoTask(@Autowired TransactionTemplate transaction) {
        ProbeEntity admitted = new ProbeEntity(ProbeEntity.Behaviour.SUCCEED);
        assertThatThrownBy(() -> transaction.executeWithoutResult(status -> {
                    jobs.submit(admitted);
                    jdbc.sql("""
                            insert into jobs (id, created_at, kind, status)
                            select gen_random_uuid(), now(), 'probe', 'QUEUED' from generate_series(1, 999)""").update();
                    jobs.submit(new ProbeEntity(ProbeEntity.Behaviour.SUCCEED));
                }))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.BUSY));
        api.get("/probes/" + admitted.id()).expectProblem(404);
        assertThat(jdbc.sql("select 1 from compute_tasks where task_instance = ?")
                        .param(admitted.id().toString())
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    private String submit(String behaviour) {
        return "/probes/" + api.post("/probes", Map.of("behaviour", behaviour)).id();
    }

    private String lingering() {
        String path = submit("linger");
        await().atMost(Duration.ofMinutes(2)).until(() -> api.get(path).json().has("progress"));
        return path;
    }

    /** Leaves the row as another replica would that took the job over and then died. */
    private void overtake(String path, int crashes) {
        jdbc.sql("update jobs set attempt = attempt + 1, crashes = ? where id = ?::uuid")
                .params(crashes, StringUtils.getFilename(path))
                .update();
    }
}

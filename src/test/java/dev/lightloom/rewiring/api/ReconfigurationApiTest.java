package dev.lightloom.rewiring.api;

import static dev.lightloom.testing.Samples.rings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.optical.simulated.Fault;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class ReconfigurationApiTest extends ServiceTest {
    private static final Map<String, String> LIVE = Map.of("traffic", "live");
    private static final int[] PLAIN = {0, 1, 2, 3, 4, 5};
    private static final int[] MIXED = {0, 2, 4, 1, 5, 3};

    @Autowired
    private OpticalSwitches switches;

    private final String lab = "lab-" + UUID.randomUUID();
    private SimulatedSwitch device;
    private String cluster;

    private void setUp(double settleSeconds) {
        device = switches.simulate(
                lab,
                Dialect.POLATIS_TL1,
                Transport.TCP,
                30,
                new Timings(0.001, 0.002, 0.001, settleSeconds, 60, 0.05, 1));
        cluster = api.post("/clusters", description("")).id();
    }

    private String description(String more) {
        return """
                {"switches": 6, "serversPerSwitch": 1, "uplinksPerSwitch": 4, "linkGbps": 10, "serverGbps": 1000,
                 "opticalSwitch": "%s"%s}""".formatted(lab, more);
    }

    private String plan(String topology) {
        return Samples.plan(api, topology);
    }

    private JsonNode apply(String plan, String status, String outcome) {
        api.post(plan + "/apply", LIVE).expect(202);
        return ended(plan, status, outcome);
    }

    private JsonNode ended(String plan, String status, String outcome) {
        JsonNode job = api.awaitEnd(plan);
        assertThat(job.get("status").asString() + " " + job.path("outcome").asString(""))
                .as("%s", job.path("problem"))
                .isEqualTo(status + " " + outcome);
        return job;
    }

    private JsonNode live() {
        return api.get("/clusters/" + cluster + "/live-topology").expect(200);
    }

    private JsonNode linksOf(String topology) {
        return api.get("/topologies/" + topology).json().get("links");
    }

    @Test
    void plansAppliesRecordsAndGoesBack() {
        setUp(0);
        String first = rings(api, cluster, PLAIN);
        String second = rings(api, cluster, MIXED);
        apply(plan(first), "succeeded", "applied");

        Reading before = device.reading();
        String plan = plan(second);
        JsonNode planned = api.get(plan).json();
        assertThat(planned.get("status").asString()).isEqualTo("planned");
        assertThat(device.reading()).isEqualTo(before);

        JsonNode done = apply(plan, "succeeded", "applied");
        assertThat(done.at("/approval/by").asString()).isEqualTo("admin");
        Api.Reply transcript = api.get(plan + "/transcript");
        assertThat(transcript
                        .json()
                        .get("items")
                        .valueStream()
                        .filter(line -> line.get("kind").asString().equals("command"))
                        .map(line -> line.get("text")))
                .containsExactlyElementsOf(planned.get("stages").findValues("text"));
        assertThat(transcript.text() + done + api.get("/optical-switches").text())
                .doesNotContain(device.password());
        assertThat(live().get("links")).isEqualTo(linksOf(second));
        assertThat(live().get("drifted").asBoolean()).isFalse();

        api.post(plan + "/apply", LIVE).expectProblem(409, "succeeded");
        api.delete(plan).expectProblem(409, "touched a switch");
        apply(plan(second), "succeeded", "unchanged");
        apply(plan(done.get("fromTopologyId").asString()), "succeeded", "applied");
        assertThat(device.reading()).isEqualTo(before);
        assertThat(api.get("/clusters/" + cluster + "/reconfigurations").json().get("items"))
                .hasSize(4);
    }

    @Test
    void portsHaveOneOwnerAndStrangersLinksNeedAdoption() {
        setUp(0);
        api.post("/clusters", description("")).expectProblem(409, "1-24", cluster);
        api.post("/clusters", description("").replace(lab, "nowhere")).expectProblem(422, "'nowhere'");
        api.put("/clusters/" + cluster, description("").replace(": 6,", ": 8,")).expectProblem(422, "31-32");
        assertThat(api.get("/optical-switches").text()).contains("[25,26,27,28,29,30]");

        device.patch(new Circuit(lab, 1, 12).patches());
        String topology = rings(api, cluster, PLAIN);
        api.post("/reconfigurations", Map.of("topologyId", topology)).expectProblem(409, "1-12", "adopt");
        assertThat(live().get("unadopted")).hasSize(1);
        apply(
                "/reconfigurations/"
                        + api.post("/reconfigurations", Map.of("topologyId", topology, "adopt", true))
                                .id(),
                "succeeded",
                "applied");

        // What was once adopted, and then removed, is a stranger's again.
        device.patch(new Circuit(lab, 1, 12).patches());
        assertThat(live().get("drift").get("unexpected")).hasSize(1);
        api.post("/reconfigurations", Map.of("topologyId", topology)).expectProblem(409, "1-12");
    }

    @Test
    void aStalePlanIsRefusedAndAPortOutOfServiceIsFreed() {
        setUp(0);
        String topology = rings(api, cluster, PLAIN);
        String overtaken = plan(rings(api, cluster, MIXED));
        apply(plan(topology), "succeeded", "applied");
        assertThat(apply(overtaken, "failed", "").at("/problem/detail").asString())
                .contains("stale");
        assertThat(api.delete(overtaken).status()).isEqualTo(204);

        String outdated = plan(topology);
        api.put("/clusters/" + cluster, description(", \"outOfService\": [{\"switch\": \"s0\", \"port\": 2}]"))
                .expect(200);
        api.post(outdated + "/apply", LIVE).expectProblem(409, "revision 1");
        api.post("/reconfigurations", Map.of("topologyId", topology)).expectProblem(409, "s0 port 2");

        List<JsonNode> fewer = linksOf(topology).valueStream().skip(1).toList();
        apply(
                plan(api.post("/topologies", Map.of("clusterId", cluster, "links", fewer))
                        .id()),
                "succeeded",
                "applied");
        assertThat(device.reading().circuits()).hasSize(11);

        String other = api.post("/topologies", Map.of("clusterId", cluster, "links", fewer, "routing", "ecmp"))
                .id();
        api.post(plan(other) + "/apply", LIVE).expectProblem(409, "ecmp", "lash");
    }

    @Test
    void aFailedRollbackBlocksTheSwitchUntilItIsAcknowledged() {
        setUp(0);
        String first = rings(api, cluster, PLAIN);
        String second = rings(api, cluster, MIXED);
        apply(plan(first), "succeeded", "applied");
        String fault = "/optical-switches/" + lab + "/fault";

        api.put(fault, Map.of("fault", "dark-link", "after", 1));
        assertThat(apply(plan(second), "failed", "rolled-back")
                        .at("/problem/detail")
                        .asString())
                .contains("is dark");
        assertThat(live().get("links")).isEqualTo(linksOf(first));

        api.put(fault, Map.of("fault", "refusal", "after", 1, "times", 1000));
        String failed = plan(second);
        JsonNode job = apply(failed, "failed", "rollback-failed");
        assertThat(job.get("difference")).isEqualTo(live().get("drift"));
        assertThat(job.get("needsOperator").asBoolean()).isTrue();

        api.put(fault, Map.of("fault", "refusal", "times", 0));
        String mend = plan(first);
        api.post(mend + "/apply", LIVE).expectProblem(409, "acknowledge");
        assertThat(api.post(failed + "/acknowledge", null)
                        .expect(200)
                        .at("/acknowledgement/by")
                        .asString())
                .isEqualTo("admin");
        apply(mend, "succeeded", "applied");
        assertThat(live().get("drifted").asBoolean()).isFalse();
    }

    @Test
    void aDarkLinkThatTheTopologyKeepsIsMadeAnewOnlyOnRequest() {
        setUp(0);
        String topology = rings(api, cluster, PLAIN);
        apply(plan(topology), "succeeded", "applied");
        device.darken(device.reading().circuits().get(0).patches().get(0));

        assertThat(apply(plan(topology), "succeeded", "unchanged")
                        .at("/warnings/0")
                        .asString())
                .contains("remakeDark");
        String mend = "/reconfigurations/"
                + api.post("/reconfigurations", Map.of("topologyId", topology, "remakeDark", true))
                        .id();
        assertThat(apply(mend, "succeeded", "applied").at("/warnings/0").asString())
                .contains("makes them anew");
        assertThat(live().get("drifted").asBoolean()).isFalse();
    }

    @Test
    void aSearchCountsAPauseInTheRewiringTime() {
        setUp(5);
        String matrix =
                api.post("/traffic-matrices", Samples.randomTraffic(6, 1)).id();
        Map<String, Object> request = Map.of(
                "clusterId",
                cluster,
                "trafficMatrixId",
                matrix,
                "fromTopologyId",
                rings(api, cluster, PLAIN),
                "routing",
                "ecmp",
                "maxEvaluations",
                2000);

        assertThat(api.run("/searches", request)
                        .at("/result/rewiring/rewiringSeconds")
                        .asDouble())
                .isBetween(5.0, 5.1);
    }

    @Test
    void oneWriterAtATimeAndCancellingRollsBack() {
        // Long enough for the cancellation to be seen before the second stage. The rollback may wait it out too.
        setUp(5);
        String first = rings(api, cluster, PLAIN);
        apply(plan(first), "succeeded", "applied");
        String running = plan(rings(api, cluster, MIXED));
        String waiting = plan(first);
        assertThat(api.get(running).json().get("estimatedSeconds").asDouble()).isGreaterThan(5);
        api.post(running + "/apply", Map.of("traffic", "live", "notAfter", "2020-01-01T00:00:00Z"))
                .expectProblem(422, "has passed");

        // The switch holds its first command until the test has had its say.
        CompletableFuture<Void> released = new CompletableFuture<>();
        CompletableFuture<Void> reached = new CompletableFuture<>();
        device.sabotage((command, changes) -> {
            if (changes && reached.complete(null)) {
                released.join();
                return Fault.CUT_AFTER;
            }
            return null;
        });
        api.post(running + "/apply", LIVE).expect(202);
        try {
            await().atMost(Duration.ofMinutes(1)).until(reached::isDone);
            api.post(waiting + "/apply", LIVE).expectProblem(409, "one writer");
            api.put("/clusters/" + cluster, description(", \"lanes\": 4")).expectProblem(409, "rewiring this cluster");
            api.post(running + "/cancel", null).expect(202);
        } finally {
            released.complete(null);
        }

        ended(running, "cancelled", "rolled-back");
        assertThat(live().get("links")).isEqualTo(linksOf(first));
    }

    @Test
    void aSearchedTopologyShowsItsBreakEven() {
        setUp(0);
        apply(plan(rings(api, cluster, PLAIN)), "succeeded", "applied");
        String matrix = api.post("/traffic-matrices", "source,target,bytes\n0,3,1e6\n0,2,1e6\n1,4,1e6\n5,2,1e6\n")
                .id();
        JsonNode result = api.run(
                        "/searches", Map.of("clusterId", cluster, "trafficMatrixId", matrix, "maxEvaluations", 2000))
                .get("result");

        JsonNode plan = api.get(plan(result.get("topologyId").asString())).json();

        assertThat(plan.get("savedSecondsPerRun").asDouble())
                .isPositive()
                .isEqualTo(result.at("/rewiring/savedSecondsPerRun").asDouble());
        assertThat(plan.get("estimatedSeconds").asDouble())
                .isCloseTo(result.at("/rewiring/rewiringSeconds").asDouble(), within(1e-3));
        assertThat(plan.get("breakEvenRuns").asDouble())
                .isCloseTo(
                        plan.get("estimatedSeconds").asDouble()
                                / plan.get("savedSecondsPerRun").asDouble(),
                        within(1.5));
    }

    @Test
    void aClusterWithoutAnOpticalSwitchGetsAChecklist() {
        cluster = api.post("/clusters", description("").replace("\"" + lab + "\"", "null"))
                .id();
        String first = plan(rings(api, cluster, PLAIN));
        api.post(first + "/apply", LIVE).expectProblem(409, "confirm");
        String overtaken = plan(rings(api, cluster, MIXED));
        api.post(first + "/confirm", null).expect(202);
        ended(first, "succeeded", "applied");
        api.post(overtaken + "/confirm", null).expectProblem(409, "stale", "by hand");

        JsonNode plan = api.get(plan(rings(api, cluster, MIXED))).json();

        assertThat(plan.get("stages")).hasSizeGreaterThan(1);
        assertThat(plan.at("/stages/0/checklist/0").asString()).startsWith("Unplug the cable from s");
        assertThat(plan.get("stages").findValues("text")).isEmpty();
    }

    @Test
    void aClusterMaySpanTwoSwitchesOfDifferentMakes() {
        Timings instant = new Timings(0, 0, 0, 0, 60, 1, 1);
        device = switches.simulate(lab, Dialect.CALIENT_TL1, Transport.TCP, 12, instant);
        SimulatedSwitch other = switches.simulate(lab + "b", Dialect.SONIC, Transport.SSH, 12, instant);
        List<Map<String, Object>> layout = IntStream.range(0, 6)
                .mapToObj(index -> Map.<String, Object>of(
                        "name",
                        "s" + index,
                        "uplinks",
                        IntStream.range(0, 4)
                                .mapToObj(at -> Map.of(
                                        "port",
                                        2 + at,
                                        "opticalSwitch",
                                        at < 2 ? lab : lab + "b",
                                        "opticalPort",
                                        2 * index + at % 2 + 1))
                                .toList()))
                .toList();
        List<Map<String, Object>> servers = IntStream.range(0, 6)
                .mapToObj(index -> Map.<String, Object>of(
                        "name", "h" + index, "adapters", List.of(Map.of("switch", "s" + index, "port", 1))))
                .toList();
        cluster = api.post(
                        "/clusters", Map.of("linkGbps", 10, "layout", Map.of("switches", layout, "servers", servers)))
                .id();
        String target = rings(api, cluster, MIXED);

        apply(plan(rings(api, cluster, PLAIN)), "succeeded", "applied");
        apply(plan(target), "succeeded", "applied");

        assertThat(live().get("links")).isEqualTo(linksOf(target));
        assertThat(List.of(device.reading().circuits(), other.reading().circuits()))
                .allMatch(circuits -> circuits.size() == 6);
    }
}

package dev.lightloom.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Manual;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

class MetricsTest extends ServiceTest {
    private static final String PATH = "/actuator/prometheus";

    @Autowired
    private OpticalSwitches switches;

    private String scrape() {
        Api.Reply reply = api.send("GET", PATH, null);
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        return reply.text();
    }

    private double value(String series) {
        List<String> lines =
                scrape().lines().filter(line -> line.startsWith(series + " ")).toList();
        assertThat(lines).as(series).hasSize(1);
        return Double.parseDouble(lines.get(0).substring(series.length()));
    }

    @Test
    void aViewerMayScrapeAndTheActuatorShowsNothingElse() {
        api.with("Authorization", null).send("GET", PATH, null).expectProblem(401);
        assertThat(holder("viewer").send("GET", PATH, null).text())
                .contains("lightloom_queue_waiting")
                .doesNotContain(TOKEN);
        for (String hidden : List.of("env", "configprops", "heapdump", "threaddump", "beans", "loggers")) {
            api.send("GET", "/actuator/" + hidden, null).expectProblem(404);
        }
        assertThat(api.send("GET", "/actuator/health", null).json().propertyNames())
                .isSubsetOf("status", "groups");
    }

    @Test
    void theManualNamesEveryMetricAndNoOther() throws IOException {
        api.post("/gpu-pools", Map.of("gpus", 1)).expect(201);
        assertThat(names(Manual.text("operations.md"))).isEqualTo(names(scrape()));
    }

    private static Set<String> names(String text) {
        return Pattern.compile("lightloom_\\w+")
                .matcher(text)
                .results()
                .map(name -> name.group().replaceFirst("_(count|sum|max)$", ""))
                .collect(Collectors.toSet());
    }

    @Test
    void theQueueShowsWhatWaitsAndWhatRuns() {
        String cancelled = "lightloom_job_attempts_seconds_count{kind=\"probe\",status=\"cancelled\"}";
        double before = value(cancelled);
        int workers = (int) value("lightloom_workers{queue=\"compute\"}");
        List<String> running = Stream.generate(this::linger).limit(workers).toList();
        await().until(() -> running.stream().allMatch(job -> api.get(job).json().has("progress")));
        String waiting = linger();

        assertThat(value("lightloom_queue_running{queue=\"compute\"}")).isEqualTo(workers);
        assertThat(value("lightloom_queue_waiting{queue=\"compute\"}")).isEqualTo(1);
        assertThat(value("lightloom_queue_oldest_seconds{queue=\"compute\"}")).isPositive();
        api.post(waiting + "/cancel", null).expect(202);
        assertThat(value("lightloom_queue_waiting{queue=\"compute\"}")).isZero();
        assertThat(value("lightloom_queue_oldest_seconds{queue=\"compute\"}")).isZero();

        running.forEach(job -> api.post(job + "/cancel", null).expect(202));
        await().until(() -> value(cancelled) == before + workers);
        assertThat(value("lightloom_queue_running{queue=\"compute\"}")).isZero();
    }

    private String linger() {
        return "/probes/" + api.post("/probes", Map.of("behaviour", "linger")).id();
    }

    @Test
    void aPoolShowsItsGpusAndLeasesUntilItIsDeleted() {
        String id = api.post("/gpu-pools", Map.of("name", "a \"b\"", "gpus", 2, "rcudaShare", 0))
                .id();
        String pool = "/gpu-pools/" + id;
        String labels = "{name=\"a \\\"b\\\"\",pool=\"" + id + "\"";
        api.post(pool + "/gpus/" + api.get(pool).json().at("/usage/gpus/0/name").asString() + "/fail", null)
                .expect(200);
        List<String> leases = List.of("m1", "m2").stream()
                .map(machine -> api.post(
                                pool + "/allocations", Map.of("machine", machine, "method", "pcie-over-ethernet"))
                        .id())
                .toList();

        assertThat(value("lightloom_pool_gpus" + labels + ",state=\"in-service\"}"))
                .isEqualTo(1);
        assertThat(value("lightloom_pool_gpus" + labels + ",state=\"failed\"}")).isEqualTo(1);
        assertThat(value("lightloom_pool_gpus_held" + labels + "}")).isEqualTo(1);
        assertThat(value("lightloom_pool_allocations" + labels + ",status=\"active\"}"))
                .isEqualTo(1);
        assertThat(value("lightloom_pool_allocations" + labels + ",status=\"waiting\"}"))
                .isEqualTo(1);
        assertThat(value("lightloom_pool_oldest_wait_seconds" + labels + "}")).isPositive();

        leases.forEach(lease ->
                api.post(pool + "/allocations/" + lease + "/release", null).expect(200));
        api.delete(pool).expect(204);
        assertThat(scrape()).doesNotContain(id);
    }

    @Test
    void aSearchIsCountedAndARewiringThatStopsPartWayShowsUntilItIsAcknowledged() {
        String lab = "lab-" + UUID.randomUUID();
        switches.simulate(lab, Dialect.POLATIS_TL1, Transport.TCP, 8, new Timings(0, 0, 0, 0, 60, 0.05, 1));
        Map<String, Object> description = new HashMap<>(Samples.cluster(4, 1, 2));
        description.put("opticalSwitch", lab);
        String cluster = api.post("/clusters", description).id();
        String matrix =
                api.post("/traffic-matrices", "source,target,bytes\n0,3,1000\n").id();
        double evaluations = value("lightloom_search_evaluations_total");
        var result = api.run(
                        "/searches", Map.of("clusterId", cluster, "trafficMatrixId", matrix, "timeLimitSeconds", 0.2))
                .get("result");
        String reason = "lightloom_search_results_total{stop_reason=\""
                + result.get("stopReason").asString() + "\"}";
        await().until(() -> value(reason) > 0
                && value("lightloom_search_evaluations_total")
                        == evaluations + result.get("evaluations").asDouble());

        String failed = "lightloom_rewirings_total{phase=\"rollback-failed\"}";
        double failedBefore = value(failed);
        double blocked = value("lightloom_rewirings_needing_operator");
        String plan = "/reconfigurations/"
                + api.post("/reconfigurations", Map.of("topologyId", result.get("topologyId")))
                        .id();
        api.put("/optical-switches/" + lab + "/fault", Map.of("fault", "half-link", "times", 100))
                .expect(204);
        api.post(plan + "/apply", Map.of("traffic", "drained")).expect(202);
        assertThat(api.awaitEnd(plan).get("outcome").asString()).isEqualTo("rollback-failed");

        await().until(() -> value(failed) == failedBefore + 1);
        assertThat(value("lightloom_rewirings_needing_operator")).isEqualTo(blocked + 1);
        api.post(plan + "/acknowledge", null).expect(200);
        assertThat(value("lightloom_rewirings_needing_operator")).isEqualTo(blocked);
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void everyLineOfAJobCarriesItsIdFromWhicheverThread(CapturedOutput log) {
        String id = api.run("/probes", Map.of("behaviour", "log")).get("id").asString();
        await().until(() -> log.getOut().contains(id + " is succeeded"));
        assertThat(log.getOut().lines().filter(line -> line.contains("[job " + id + "]")))
                .anyMatch(line -> line.contains("Starting probe"))
                .anyMatch(line -> line.endsWith("From the handler"))
                .anyMatch(line -> line.endsWith("From the pool"))
                .anyMatch(line -> line.contains("is succeeded"));
    }
}

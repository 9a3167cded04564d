package dev.lightloom.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Events;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

@Timeout(120)
class JobEventsTest extends ServiceTest {
    @Test
    void followersSeeProgressAndThenTheEnd() throws Exception {
        String job =
                "/probes/" + api.post("/probes", Map.of("behaviour", "linger")).id();
        try (Events one = Events.open(api, job);
                Events other = Events.open(api, job)) {
            assertThat(one.until(event -> event.data().has("progress")).name()).isEqualTo("progress");
            api.post(job + "/cancel", null);
            for (Events events : new Events[] {one, other}) {
                assertThat(events.until(event -> event.name().equals("end")).data())
                        .isEqualTo(api.awaitEnd(job));
                assertThat(events.next()).isNull();
            }
        }
    }

    @Test
    void aJobThatHasEndedIsOneEvent() throws Exception {
        JsonNode job = api.run("/probes", Map.of("behaviour", "succeed"));
        try (Events events = Events.open(api, "/probes/" + job.get("id").asString())) {
            assertThat(events.next()).isEqualTo(new Events.Event("end", job));
            assertThat(events.next()).isNull();
        }
    }

    @Test
    void anUnknownJobIsAProblemWhateverTheClientAccepts() {
        api.with("Accept", "text/event-stream")
                .get("/searches/" + UUID.randomUUID() + "/events")
                .expectProblem(404);
    }

    @Test
    void aLateFollowerOfASearchGetsTheWholeCurve() throws Exception {
        String cluster = api.post("/clusters", Samples.cluster(16, 4, 3)).id();
        String matrix =
                api.post("/traffic-matrices", Samples.randomTraffic(64, 1)).id();
        String search = "/searches/"
                + api.post(
                                "/searches",
                                Map.of(
                                        "clusterId",
                                        cluster,
                                        "trafficMatrixId",
                                        matrix,
                                        "placement",
                                        "optimize",
                                        "timeLimitSeconds",
                                        30))
                        .id();
        JsonNode seen;
        try (Events early = Events.open(api, search)) {
            seen = early.until(event -> event.data().at("/progress/history").size() > 1)
                    .data()
                    .at("/progress/history");
        }
        try (Events late = Events.open(api, search)) {
            JsonNode progress = late.next().data().get("progress");
            api.post(search + "/cancel", null);

            assertThat(progress.get("history")).startsWith(seen.get(0), seen.get(1));
            assertThat(progress.get("lowerBoundSeconds").asDouble()).isPositive();
            assertThat(progress.get("baselineSeconds").propertyNames())
                    .isNotEmpty()
                    .doesNotContain("fat-tree");
            JsonNode end = late.until(event -> event.name().equals("end")).data();
            assertThat(end.at("/result/history")).isNotEmpty();
            assertThat(end.get("progress").has("history")).isFalse();
        }
    }
}

package dev.lightloom.search.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Tag("service")
class SearchRestartTest {
    /** One search, which only a cancellation ends, lives through a kill -9 and then through a graceful shutdown. */
    @Test
    void anAcceptedSearchGoesOnFromItsCheckpointAfterEachKindOfRestart(@TempDir Path folder) throws IOException {
        try (ServiceProcess service = new ServiceProcess(folder)) {
            Api api = service.start();
            Map<String, Object> request = new HashMap<>(Map.of(
                    "clusterId",
                            api.post("/clusters", Samples.cluster(16, 1, 3)).id(),
                    "trafficMatrixId",
                            api.post("/traffic-matrices", Samples.randomTraffic(16, 1))
                                    .id(),
                    "timeLimitSeconds", 3600));
            String endless = "/searches/" + api.post("/searches", request).id();
            request.put("timeLimitSeconds", 0.2);
            String queued = "/searches/" + api.post("/searches", request).id();
            JsonNode firstPoint = awaitProgress(api, endless, 1, 3).at("/history/0");
            service.kill();

            double beforeShutdown =
                    awaitProgress(service.start(), endless, 2, 0).get("seconds").asDouble();
            service.stop();

            api = service.start();
            awaitProgress(api, endless, 3, 0);
            api.post(endless + "/cancel", null).expect(202);
            JsonNode result = api.awaitEnd(endless).get("result");
            assertThat(result.at("/history/0"))
                    .as("work carried over")
                    .isNotEmpty()
                    .isEqualTo(firstPoint);
            assertThat(result.get("seconds").asDouble()).isLessThanOrEqualTo(beforeShutdown);
            assertThat(api.awaitEnd(queued).get("status").asString()).isEqualTo("succeeded");
        }
    }

    private static JsonNode awaitProgress(Api api, String path, int attempt, double elapsedSeconds) {
        return await().atMost(Duration.ofMinutes(3))
                .until(
                        () -> api.get(path).json(),
                        search -> search.get("attempts").asInt() >= attempt
                                && search.at("/progress/elapsedSeconds").asDouble(0) > elapsedSeconds)
                .get("progress");
    }
}

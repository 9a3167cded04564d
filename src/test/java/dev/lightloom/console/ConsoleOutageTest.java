package dev.lightloom.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.Browser;
import dev.lightloom.testing.Events;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceProcess;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** On a service of its own, which starts empty and is restarted. */
@Tag("browser")
class ConsoleOutageTest {
    @Test
    void aSearchIsFollowedThroughARestart(@TempDir Path folder) throws IOException {
        try (ServiceProcess service = new ServiceProcess(folder, "--lightloom.limits.waiting-requests=2");
                Browser browser = new Browser(folder)) {
            Api api = service.start();
            Operator user = new Operator(browser, api.origin());
            user.signIn(ServiceTest.TOKEN);
            user.sees("Welcome to Lightloom", "Run the demo");
            String search = startSearch(api);
            user.signInAndOpen(ServiceTest.TOKEN, search);
            user.sees("of its budget is spent");

            JsonNode firstPoint;
            try (Events events = Events.open(api, search)) {
                firstPoint = events.until(event ->
                                event.data().at("/progress/elapsedSeconds").asDouble(0) > 1)
                        .data()
                        .at("/progress/history/0");
                api.get(search + "/events").expectProblem(429, "2 requests are waiting");
                api.get(search + "?wait=1").expectProblem(429, "2 requests are waiting");
                service.stop();
                for (Events.Event event = events.next(); event != null; event = events.next()) {
                    assertThat(event.name()).isEqualTo("progress");
                }
            }
            user.sees("The service cannot be reached");

            service.start();
            browser.eventually(
                    "the banner to go", () -> browser.text("#offline").isEmpty());
            user.sees("of its budget is spent");
            user.clicks("Cancel the search");
            user.sees("best design that it had found", "Flows over");
            assertThat(api.awaitEnd(search).at("/result/history/0")).isEqualTo(firstPoint);
            assertThat(browser.errors()).allMatch(error -> error.contains("Failed to load resource"));
        }
    }

    private static String startSearch(Api api) {
        String cluster = api.post("/clusters", Samples.cluster(16, 4, 3)).id();
        String matrix =
                api.post("/traffic-matrices", Samples.randomTraffic(64, 1)).id();
        return "/searches/"
                + api.post(
                                "/searches",
                                Map.of("clusterId", cluster, "trafficMatrixId", matrix, "timeLimitSeconds", 600))
                        .id();
    }
}

package dev.lightloom.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class JobLimitsTest extends SmallHeapTest {
    @Test
    void aJobThatCanNeverFitIsRefusedAndNotStored() {
        String cluster = API.post("/clusters", Samples.cluster(512, 8, 8)).id();
        String matrix =
                API.post("/traffic-matrices", Samples.randomTraffic(64, 1)).id();
        JsonNode before = API.get("/searches?limit=1").json();

        API.post("/searches", Map.of("clusterId", cluster, "trafficMatrixIds", Collections.nCopies(256, matrix)))
                .expectProblem(413, "MiB of memory", "-Xmx");
        API.post("/searches", Map.of("clusterId", cluster, "trafficMatrixIds", Collections.nCopies(257, matrix)))
                .expectProblem(422, "256");
        API.post("/searches", Map.of("clusterId", cluster, "graphId", graph500(24)))
                .expectProblem(413, "-Xmx");
        API.post("/searches", Map.of("clusterId", cluster, "trafficMatrixId", matrix, "timeLimitSeconds", 86_401))
                .expectProblem(422, "86400");
        API.post(
                        "/searches",
                        Map.of("clusterId", cluster, "trafficMatrixId", matrix, "servers", "h0" + " ".repeat(1 << 18)))
                .expectProblem(413, "262,144");
        assertThat(API.get("/searches?limit=1").json()).isEqualTo(before);

        API.post("/partitions", Map.of("graphId", graph500(24), "parts", 64, "partitioner", "bottleneck"))
                .expectProblem(413, "-Xmx");
        API.post("/partitions", Map.of("graphId", graph500(24), "parts", 32_768))
                .expectProblem(413, "-Xmx");
        API.post("/partitions", Map.of("graphId", graph500(4), "parts", 32_769)).expectProblem(422, "32");
    }

    @Test
    void jobsNearTheBudgetRun() {
        assertThat(runsOrSaysWhatItNeeds(
                        "/partitions", Map.of("graphId", graph500(12), "parts", 32_768, "partitioner", "cyclic")))
                .isTrue();
        assertThat(runsOrSaysWhatItNeeds(
                        "/partitions", Map.of("graphId", graph500(18), "parts", 2500, "partitioner", "cyclic")))
                .isTrue();

        String cluster = API.post("/clusters", Samples.cluster(50, 32, 8)).id();
        String dense = API.post("/traffic-matrices", ("1,".repeat(1599) + "1\n").repeat(1600))
                .id();
        assertThat(runsOrSaysWhatItNeeds(
                        "/searches",
                        Map.of(
                                "clusterId",
                                cluster,
                                "trafficMatrixId",
                                dense,
                                "placement",
                                "optimize",
                                "timeLimitSeconds",
                                2)))
                .isTrue();
    }

    @Test
    void aJobWaitsForTheMemoryThatARequestHolds() throws IOException {
        URI origin = URI.create(API.origin());
        String job;
        try (Socket upload = new Socket(origin.getHost(), origin.getPort())) {
            // The reader claims room for the vertices that the header declares, and then waits for the rest.
            String start = "28000000 1\n" + "%\n".repeat(100_000);
            upload.getOutputStream()
                    .write(("POST /api/v1/graphs?format=metis HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                                    + ServiceTest.TOKEN + "\r\nContent-Length: " + MIB + "\r\n\r\n" + start)
                            .getBytes(UTF_8));
            await().until(() -> API.post("/graphs", "p sp 20000000 0\n").status() == 429);

            job = "/partitions/"
                    + API.post("/partitions", Map.of("graphId", graph500(17), "parts", 2500, "partitioner", "cyclic"))
                            .id();
            assertThat(API.get(job + "?wait=1").json().has("progress")).isFalse();
            API.post("/clusters", Samples.cluster(16, 4, 4)).expect(201);
        }
        assertThat(API.awaitEnd(job).get("status").asString()).isEqualTo("succeeded");
    }

    @Test
    void theQueueAndTheWaitingRequests() {
        Map<String, Object> endless = Map.of("graphId", graph500(40), "parts", 2);
        List<String> jobs = new ArrayList<>(
                List.of("/partitions/" + API.post("/partitions", endless).id()));
        await().until(() -> API.get(jobs.get(0)).json().has("startedAt"));
        try {
            for (int queued = 0; queued < QUEUED_JOBS; queued++) {
                jobs.add("/partitions/" + API.post("/partitions", endless).id());
            }
            API.post("/partitions", endless).expectProblem(429, "3 jobs");

            ExecutorService clients = Executors.newCachedThreadPool();
            IntStream.range(0, WAITING_REQUESTS)
                    .forEach(client -> clients.execute(() -> {
                        while (API.get(jobs.get(0) + "?wait=3600").status() == 429) {
                            Thread.onSpinWait(); // The probe below had its place.
                        }
                    }));
            clients.shutdown();
            await().until(() -> API.get(jobs.get(0) + "?wait=0.001").status() == 429);
            API.get(jobs.get(0) + "?wait=3601").expectProblem(422, "3600");
            API.get("/partitions?limit=501").expectProblem(422, "500");
            API.with("Idempotency-Key", "k".repeat(256))
                    .post("/partitions", endless)
                    .expectProblem(422, "255");
        } finally {
            jobs.forEach(job -> API.post(job + "/cancel", null));
            jobs.forEach(job -> await().until(() -> API.get(job).json().has("endedAt")));
        }
    }
}

package dev.lightloom.limits;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/**
 * The base of tests that share one service with a heap of 512 MB. An {@link OutOfMemoryError} on any thread ends that
 * service, so none can pass for a refusal. The limits that would take minutes to reach are set lower.
 */
@Tag("limits")
abstract class SmallHeapTest {
    static final int MIB = 1 << 20;
    static final int UPLOAD_BYTES = 100 * MIB;
    static final int DECOMPRESSED_BYTES = 200 * MIB;
    static final int LARGE_BODIES = 12;
    static final int QUEUED_JOBS = 3;
    static final int WAITING_REQUESTS = 3;

    static final Api API = start();

    private static Api start() {
        try {
            Path folder = Files.createTempDirectory("small-heap");
            ServiceProcess service = new ServiceProcess(
                    folder,
                    "-Xmx512m",
                    "-XX:+ExitOnOutOfMemoryError",
                    "--lightloom.limits.upload-size=" + UPLOAD_BYTES,
                    "--lightloom.limits.decompressed-size=" + DECOMPRESSED_BYTES,
                    "--lightloom.limits.large-bodies=" + LARGE_BODIES,
                    "--lightloom.limits.routing-time=2s",
                    "--lightloom.limits.queued-jobs=" + QUEUED_JOBS,
                    "--lightloom.limits.waiting-requests=" + WAITING_REQUESTS);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                service.close();
                FileSystemUtils.deleteRecursively(folder.toFile());
            }));

            return service.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @AfterEach
    void theServiceIsStillReady() {
        API.send("GET", "/actuator/health/readiness", null).expect(200);
    }

    /** Returns whether it worked. If not, the reply must say which heap or setting would do. */
    static boolean worksOrSaysWhatItNeeds(Api.Reply reply) {
        if (reply.status() >= 300) {
            reply.expectProblem(413);
            assertThat(reply.text()).containsPattern("-Xmx|routing-time");
        }
        return reply.status() < 300;
    }

    /** Some may also be asked to come back later. */
    static void atOnce(int clients, Supplier<Api.Reply> request) {
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            Stream.generate(() -> CompletableFuture.supplyAsync(request, threads))
                    .limit(clients)
                    .toList()
                    .forEach(answer -> {
                        if (answer.join().status() != 429) {
                            worksOrSaysWhatItNeeds(answer.join());
                        }
                    });
        } finally {
            threads.shutdown();
        }
    }

    /** Returns whether the job was admitted. One that was must not fail. */
    static boolean runsOrSaysWhatItNeeds(String collection, Object request) {
        Api.Reply reply = API.post(collection, request);
        boolean admitted = worksOrSaysWhatItNeeds(reply);
        if (admitted) {
            JsonNode job = API.awaitEnd(collection + "/" + reply.id());
            assertThat(job.get("status").asString())
                    .as("%s", job.get("problem"))
                    .isEqualTo("succeeded");
        }
        return admitted;
    }

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
    }

    static String graph500(int scale) {
        return API.post("/graphs/generated", Map.of("model", "graph500", "scale", scale))
                .id();
    }
}

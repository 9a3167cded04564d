package dev.lightloom.benchmarks.operations;

import static dev.lightloom.benchmarks.operations.Patron.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.benchmarks.service.Requests;
import dev.lightloom.benchmarks.service.ServiceClient;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** Uploads one file again and again, slowly enough that most faults strike in the middle of it. */
final class UploadPatron implements Patron {
    private static final int PIECES = 20;
    private static final Duration PAUSE = Duration.ofMillis(100);
    private static final String NAME = "soak";

    private final Balancer api;
    private final String collection;
    private final byte[] file;
    private final String content;
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    private final AtomicInteger unanswered = new AtomicInteger();

    private UploadPatron(Balancer api, String collection, String file) {
        this.api = api;
        this.collection = collection;
        this.file = file.getBytes(UTF_8);
        content = contentOf(api.post(collection, file).get("id").asString());
    }

    static UploadPatron ofGraphs(Balancer api) {
        return new UploadPatron(api, "/graphs", Requests.chordedRing(40_000));
    }

    static UploadPatron ofMatrices(Balancer api) {
        return new UploadPatron(api, "/traffic-matrices", Requests.denseTraffic(160, 2));
    }

    @Override
    public void visit() throws InterruptedException {
        ServiceClient.Streamed slowly = out -> {
            for (int piece = 0; piece < PIECES; piece++) {
                int from = file.length * piece / PIECES;
                LockSupport.parkNanos(PAUSE.toNanos());
                out.write(file, from, file.length * (piece + 1) / PIECES - from);
            }
        };
        api.once(collection + "?name=" + NAME, slowly)
                .ifPresentOrElse(
                        reply -> acknowledged.add(reply.json().get("id").asString()), unanswered::incrementAndGet);
        Thread.sleep(PAUSE.toMillis());
    }

    @Override
    public String audit() {
        List<String> stored = api.all(collection).stream()
                .filter(each -> each.path("name").asString("").equals(NAME))
                .map(each -> each.get("id"))
                .map(JsonNode::asString)
                .toList();
        require(stored.containsAll(acknowledged), "an acknowledged upload is lost", collection);
        stored.forEach(id -> require(contentOf(id).equals(content), "an upload is not whole", id));
        return "%s: %d uploads acknowledged and %d not; %d stored, all whole"
                .formatted(collection, acknowledged.size(), unanswered.get(), stored.size());
    }

    private String contentOf(String id) {
        return api.insist("GET", collection + "/" + id + "/content", null)
                .orThrow()
                .text();
    }
}

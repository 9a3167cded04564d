package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.ServiceClient;
import dev.lightloom.benchmarks.service.Stopwatch;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Times the requests of one size of input. Each is repeated for a moment, and its median counts. */
final class Timer {
    private static final int MOST_REPEATS = 15;
    private static final long ENOUGH_NANOS = 400_000_000;

    private final ServiceClient api;
    private final Map<String, Timing> timings = new LinkedHashMap<>();
    private final Set<String> called = new HashSet<>();

    /** @param bytes sent and received */
    record Timing(double firstMillis, double millis, long bytes) {}

    /** @param body as for {@link ServiceClient#send} */
    record Call(String method, String path, Object body) {
        static Call post(String path, Object body) {
            return new Call("POST", path, body);
        }
    }

    Timer(ServiceClient api) {
        this.api = api;
    }

    /** For what is not to be timed. */
    ServiceClient api() {
        return api;
    }

    ServiceClient.Reply get(String label, String path) {
        return time(label, () -> new Call("GET", path, null));
    }

    JsonNode post(String label, String path, Object body) {
        return time(label, () -> Call.post(path, body)).json();
    }

    /** Times a POST, and returns the id of the last thing that it made. */
    String create(String label, String path, Object body) {
        return post(label, path, body).get("id").asString();
    }

    /** Times the list, the reading and the deletion of a kind of resource. */
    void collection(String noun, String path, Supplier<String> freshId) {
        String id = freshId.get();
        get("list: " + noun, path);
        get("get: " + noun, path + "/" + id);
        time("delete: " + noun, () -> new Call("DELETE", path + "/" + freshId.get(), null));
    }

    /** From its submission until it has ended. */
    JsonNode job(String label, String path, Object request) {
        return job(label, () -> Call.post(path, request));
    }

    JsonNode job(String label, Supplier<Call> prepared) {
        JsonNode job = measure(label, prepared, true, MOST_REPEATS).json();
        if (job.has("problem")) {
            System.out.println(label + " failed: " + job.get("problem"));
        }
        return job;
    }

    /** For what cannot be repeated. */
    void once(String label, Call call) {
        measure(label, () -> call, false, 1);
    }

    /** The supplier's own work is not timed. */
    ServiceClient.Reply time(String label, Supplier<Call> prepared) {
        return measure(label, prepared, false, MOST_REPEATS);
    }

    private ServiceClient.Reply measure(String label, Supplier<Call> prepared, boolean awaited, int mostRepeats) {
        Stopwatch watch = new Stopwatch();
        double first = 0;
        long began = System.nanoTime();
        while (true) {
            Call call = prepared.get();
            byte[] body = ServiceClient.bytes(call.body());
            long start = System.nanoTime();
            ServiceClient.Reply reply =
                    api.send(call.method(), call.path(), body).orThrow();
            if (awaited) {
                reply = api.send(
                        "GET",
                        collectionOf(call.path()) + "/" + reply.json().get("id").asString() + "?wait=3600",
                        null);
            }
            watch.addSince(start);
            first = watch.count() == 1 ? watch.percentile(50) : first;
            if (watch.count() == mostRepeats || System.nanoTime() - began > ENOUGH_NANOS) {
                called.add(call.method() + " /api/v1" + call.path().replaceFirst("\\?.*", ""));
                add(label, new Timing(first, watch.percentile(50), reply.size() + (body == null ? 0 : body.length)));
                return reply;
            }
        }
    }

    private static String collectionOf(String path) {
        return path.replaceFirst("^(/[a-z-]+).*", "$1");
    }

    void add(String label, Timing timing) {
        timings.put(label, timing);
    }

    Map<String, Timing> timings() {
        return timings;
    }

    /** Whether an operation, such as {@code GET /api/v1/graphs/{id}}, has been timed. */
    boolean hasTimed(String operation) {
        String pattern = operation.replaceAll("\\{\\w+}", "[^/]+");
        return called.stream().anyMatch(call -> call.matches(pattern));
    }
}

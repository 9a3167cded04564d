package dev.lightloom.benchmarks.operations;

import static dev.lightloom.benchmarks.operations.Patron.require;

import dev.lightloom.benchmarks.service.Requests;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Submits searches and partitions, and notes each result as it first appears. */
final class JobPatron implements Patron {
    private final Balancer api;
    private final String cluster;
    private final String matrix;
    private final String graph;
    private final AtomicInteger submitted = new AtomicInteger();
    private final Map<String, JsonNode> firstSeen = new ConcurrentHashMap<>();

    JobPatron(Balancer api) {
        this.api = api;
        cluster = api.post("/clusters", Requests.cluster(8)).get("id").asString();
        matrix = api.post("/traffic-matrices", Requests.denseTraffic(32, 1))
                .get("id")
                .asString();
        graph = api.post("/graphs/generated", Map.of("model", "graph500", "scale", 10))
                .get("id")
                .asString();
    }

    int ended() {
        return firstSeen.size();
    }

    @Override
    public void visit() {
        int number = submitted.getAndIncrement();
        String collection = number % 4 == 0 ? "/partitions" : "/searches";
        Map<String, Object> request = switch (number % 4) {
            case 0 -> Map.of("graphId", graph, "parts", 16, "seed", number);
            case 1 -> Map.of("clusterId", cluster, "graphId", graph, "timeLimitSeconds", 2.5);
            case 2 -> Map.of("clusterId", cluster, "trafficMatrixId", matrix, "timeLimitSeconds", 2.5);
            default -> Map.of("clusterId", cluster, "trafficMatrixId", matrix, "maxEvaluations", 5000);
        };
        String path = collection + "/" + api.post(collection, request).get("id").asString();
        JsonNode job;
        do {
            job = api.get(path + "?wait=30");
        } while (!job.has("endedAt"));
        firstSeen.put(path, job);
    }

    @Override
    public String audit() {
        Set<String> topologies = new HashSet<>();
        Set<String> partitions = new HashSet<>();
        Set<String> searches = new HashSet<>();
        firstSeen.forEach((path, job) -> {
            require(job.get("status").asString().equals("succeeded"), "a job did not succeed", job);
            require(api.get(path).equals(job), "a job has changed since it ended", path);
            (path.startsWith("/searches") ? searches : partitions)
                    .add(job.get("id").asString());
            JsonNode result = job.get("result");
            topologies.addAll(result.findValuesAsString("topologyId"));
            partitions.addAll(result.findValuesAsString("partitionId"));
            if (result.has("topologyId")) {
                requireTrue(result);
            }
        });
        Map.of("/searches", searches, "/partitions", partitions, "/topologies", topologies)
                .forEach((path, expected) ->
                        require(ids(api.all(path)).equals(expected), "something is lost or stored twice", path));
        long interrupted = firstSeen.values().stream()
                .filter(job -> job.get("attempts").asInt() > 1)
                .count();
        return "%d jobs accepted and succeeded, %d of them after an interruption, each with one result"
                .formatted(submitted.get(), interrupted);
    }

    /** A result that mixed two attempts' work would not add up. */
    private void requireTrue(JsonNode result) {
        double evaluated = api.post(
                        "/evaluations",
                        Map.of(
                                "topologyId",
                                result.get("topologyId"),
                                "trafficMatrixId",
                                result.get("trafficMatrixId")))
                .get("seconds")
                .asDouble();
        require(
                Math.abs(evaluated / result.get("seconds").asDouble() - 1) < 1e-9,
                "a result is not its design's",
                result);
    }

    private static Set<String> ids(List<JsonNode> resources) {
        return resources.stream().map(each -> each.get("id").asString()).collect(Collectors.toSet());
    }
}

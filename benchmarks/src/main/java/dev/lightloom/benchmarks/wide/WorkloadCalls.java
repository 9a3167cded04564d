package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.ServiceClient;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Matrices, graphs and partitions. */
final class WorkloadCalls {
    private WorkloadCalls() {}

    /** The ids of what later calls work on. */
    record Stored(String matrix, String graph, String partition) {}

    static Stored time(Timer timer, Size size) throws IOException {
        ServiceClient api = timer.api();
        TrafficFiles traffic = new TrafficFiles(size);
        traffic.byForm().forEach((form, file) -> timer.post("upload matrix: " + form, "/traffic-matrices", file));
        String pairs = traffic.pairs();
        String matrix = api.create("/traffic-matrices", pairs);
        timer.collection("matrix", "/traffic-matrices", () -> api.create("/traffic-matrices", pairs));
        timer.get("download matrix", "/traffic-matrices/" + matrix + "/content");

        GraphFiles files = new GraphFiles(size);
        files.byFormat().forEach((format, file) -> timer.post("upload graph: " + format, "/graphs", file));
        String edges = files.edgeList();
        String graph = api.create("/graphs", edges);
        timer.collection("graph", "/graphs", () -> api.create("/graphs", edges));
        timer.get("download graph", "/graphs/" + graph + "/content");
        generators(timer, size);
        return new Stored(matrix, graph, partitions(timer, size, graph));
    }

    private static void generators(Timer timer, Size size) {
        int scale = Integer.SIZE - Integer.numberOfLeadingZeros(size.vertices());
        for (Map<String, Object> recipe : List.<Map<String, Object>>of(
                Map.of("model", "graph500", "scale", scale, "edgeFactor", 4),
                Map.of(
                        "model",
                        "kronecker",
                        "scale",
                        scale,
                        "edges",
                        5 * size.vertices(),
                        "initiator",
                        List.of(List.of(0.9, 0.5), List.of(0.5, 0.2))))) {
            String graph = timer.create("generate: " + recipe.get("model"), "/graphs/generated", recipe);
            timer.get("download generated: " + recipe.get("model"), "/graphs/" + graph + "/content");
        }
    }

    private static String partitions(Timer timer, Size size, String graph) {
        Map<String, Object> cyclic = Map.of("graphId", graph, "parts", size.servers(), "partitioner", "cyclic");
        timer.job("job: partition, cyclic", "/partitions", cyclic);
        JsonNode made = timer.job(
                "job: partition, bottleneck", "/partitions", Map.of("graphId", graph, "parts", size.servers()));
        String path = "/partitions/" + made.get("id").asString();
        String assignment =
                timer.get("download partition", path + "/assignment").text();
        timer.job("job: import partition", "/partitions/imports?graphId=" + graph, assignment);
        timer.collection(
                "partition",
                "/partitions",
                () -> timer.api().run("/partitions", cyclic).get("id").asString());
        timer.get("events: partition", path + "/events");
        timer.post("cancel: partition", path + "/cancel", null);
        return made.get("id").asString();
    }
}

package dev.lightloom.benchmarks.graph;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.ServiceClient;
import java.io.IOException;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Times a Graph500 recipe until its cyclic traffic matrix on 64 parts is stored, through HTTP, and then how long a
 * second such job takes to stop when it is cancelled. Arguments: the scale and the heap.
 */
public final class GeneratedTraffic {
    private GeneratedTraffic() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int scale = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 27;
        String heap = arguments.length > 1 ? arguments[1] : "1g";
        try (RunningService service = new RunningService(heap)) {
            ServiceClient api = service.client();
            long start = System.nanoTime();
            JsonNode graph = api.post("/graphs/generated", Map.of("model", "graph500", "scale", scale));
            String path = partition(api, graph);
            JsonNode job;
            do {
                job = api.get(path + "?wait=5");
                System.out.println(job.get("status").asString() + " " + job.path("progress"));
            } while (!job.has("endedAt"));
            double seconds = (System.nanoTime() - start) / 1e9;
            long edges = graph.get("edges").asLong();
            System.out.printf(
                    "%,d edges (%,d cut) in %.1f s, heap %s: %.0f million a second%n",
                    edges, job.at("/result/cutEdges").asLong(), seconds, heap, edges / seconds / 1e6);

            path = partition(api, graph);
            api.get(path + "?wait=1");
            start = System.nanoTime();
            api.post(path + "/cancel", null);
            String status = api.get(path + "?wait=60").get("status").asString();
            System.out.printf("%s %.2f s after the request to cancel%n", status, (System.nanoTime() - start) / 1e9);
        }
    }

    private static String partition(ServiceClient api, JsonNode graph) {
        return "/partitions/"
                + api.create("/partitions", Map.of("graphId", graph.get("id"), "parts", 64, "partitioner", "cyclic"));
    }
}

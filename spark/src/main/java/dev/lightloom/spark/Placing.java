package dev.lightloom.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.spark.graph.ClusterFile;
import dev.lightloom.spark.input.InputFiles;
import dev.lightloom.spark.input.PartTable;
import dev.lightloom.spark.transport.Service;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;

/**
 * The command {@code place}: writes the cluster file again as a search has placed its parts, with a file for each of the
 * cluster's servers. As in the service's own partitions, part p then runs on the p-th server.
 */
final class Placing {
    static final List<String> OPTIONS = List.of("output", "search", "overwrite", "service", "tokenFile");

    private Placing() {}

    /** Returns the folder that it wrote. */
    static Path run(SparkSession spark, Output output, Service service, Arguments arguments) throws IOException {
        String searchId = arguments.required("search");
        if (!searchId.matches("[\\p{XDigit}-]{36}")) {
            throw Refusal.unreadable("--search must be the id of a search.");
        }
        int parts = output.summary().parts();
        JsonNode topology =
                service.get("/topologies/" + topologyId(service.get("/searches/" + searchId), output.posted()));
        List<String> servers = servers(
                service.get("/clusters/" + topology.required("clusterId").asText() + "/revisions/"
                        + topology.required("clusterRevision").asInt()));
        Map<String, Integer> numbers = new HashMap<>();
        servers.forEach(server -> numbers.put(server, numbers.size()));
        JsonNode placement = topology.path("placement");
        int[] serverOfPart = new int[parts];
        Arrays.setAll(
                serverOfPart,
                part -> placement.isArray()
                        ? requireNonNull(numbers.get(placement.required(part).asText()))
                        : part);

        Path placed = output.resolve("placed-" + searchId);
        try (Draft draft = new Draft(output.store(), placed, Output.PLACED_FILES, arguments.flag("overwrite"))) {
            InputFiles cluster =
                    new InputFiles(spark, output.resolve(Output.CLUSTER).toString());
            ClusterFile.write(
                    ClusterFile.byServer(PartTable.read(cluster, parts), serverOfPart, servers.size()),
                    draft.resolve(Output.CLUSTER));
            try (Writer text = new OutputStreamWriter(draft.create("servers.csv"), UTF_8)) {
                CsvRows.write(text, csv -> {
                    csv.row("part", "server", "file");
                    for (int server = 0; server < servers.size(); server++) {
                        csv.row(
                                Integer.toString(server),
                                servers.get(server),
                                String.format(Locale.ROOT, "%s/part-%05d", Output.CLUSTER, server));
                    }
                });
            }
            draft.publish();
        }
        return placed;
    }

    private static String topologyId(JsonNode search, Output.Posted posted) {
        JsonNode request = search.path("request");
        List<String> matrices =
                new ArrayList<>(List.of(request.path("trafficMatrixId").asText()));
        request.path("trafficMatrixIds").forEach(id -> matrices.add(id.asText()));
        if (!matrices.contains(posted.trafficMatrixId())) {
            throw Refusal.impossible(
                    "The search is for another workload. This estimate's trafficMatrixId is %s.",
                    posted.trafficMatrixId());
        }
        if (!search.hasNonNull("result")) {
            throw Refusal.conflict(
                    "The search has no result: its status is %s.",
                    search.path("status").asText());
        }
        return search.required("result").required("topologyId").asText();
    }

    /** Their names in order, from a cluster's layout or its short form. */
    private static List<String> servers(JsonNode cluster) {
        List<String> names = new ArrayList<>();
        cluster.path("layout")
                .path("servers")
                .forEach(server -> names.add(server.required("name").asText()));
        int count = cluster.path("switches").asInt()
                * cluster.path("serversPerSwitch").asInt();
        return names.isEmpty()
                ? IntStream.range(0, count).mapToObj(server -> "h" + server).toList()
                : names;
    }
}

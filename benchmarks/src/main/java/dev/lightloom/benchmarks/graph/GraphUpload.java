package dev.lightloom.benchmarks.graph;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.graph.Initiator;
import dev.lightloom.graph.KroneckerGraph;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/**
 * Times an edge list from the start of its upload until it is stored, beside {@code psql \copy} of the same file into a
 * table without indexes in the same database. Arguments: millions of edges, the heap, rounds, and "alone" to skip psql.
 */
public final class GraphUpload {
    private GraphUpload() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        long edges = 1_000_000 * Long.parseLong(arguments.length > 0 ? arguments[0] : "20");
        String heap = arguments.length > 1 ? arguments[1] : "4g";
        int rounds = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 3;
        try (RunningService service = new RunningService(heap)) {
            Path file = write(service.folder().resolve("edges.txt"), edges);
            System.out.printf("%,d edges in %,d bytes, heap %s%n", edges, Files.size(file), heap);
            for (int round = 1; round <= rounds; round++) {
                long start = System.nanoTime();
                JsonNode graph = service.upload("/graphs", file);
                double upload = (System.nanoTime() - start) / 1e9;
                System.out.printf(
                        "round %d: upload %.2f s (%,d vertices, %,d distinct edges)%n",
                        round,
                        upload,
                        graph.get("vertices").asLong(),
                        graph.get("edges").asLong());
                if (arguments.length <= 3) {
                    double copy = copy(service, file);
                    System.out.printf("round %d: \\copy %.2f s, %.2f times as long%n", round, copy, copy / upload);
                }
            }
            String stored = service.psql("select sum(length(content)) from graph_edges");
            System.out.printf(
                    "%.2f bytes stored for each edge of the file%n", Double.parseDouble(stored) / rounds / edges);
        }
    }

    private static double copy(RunningService service, Path file) throws IOException, InterruptedException {
        service.psql("create table copied (source bigint, target bigint)");
        long start = System.nanoTime();
        service.psql("\\copy copied from '" + file + "'");
        double seconds = (System.nanoTime() - start) / 1e9;
        service.psql("drop table copied");
        return seconds;
    }

    /** A Graph500 graph in the order of its generation, which is the worst for a reader that sorts. */
    private static Path write(Path file, long edges) throws IOException {
        int scale = Long.SIZE - Long.numberOfLeadingZeros(edges / 16);
        try (PrintWriter text = new PrintWriter(Files.newBufferedWriter(file))) {
            new KroneckerGraph(Initiator.GRAPH500, scale, edges, false, 1).readAll((sources, targets, count) -> {
                StringBuilder batch = new StringBuilder(16 * count);
                for (int edge = 0; edge < count; edge++) {
                    batch.append(sources[edge])
                            .append('\t')
                            .append(targets[edge])
                            .append('\n');
                }
                text.append(batch);
            });
        }
        return file;
    }
}

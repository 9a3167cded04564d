package dev.lightloom.benchmarks.wide;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** A small-world graph, in each format and compression that the service reads. */
final class GraphFiles {
    static final List<String> COMPRESSIONS = List.of("gz", "bzip2", "xz", "zstd");

    private static final int EDGES_PER_VERTEX = 5;

    private record Edge(int low, int high) {}

    private final int vertices;
    private final Set<Edge> edges = new LinkedHashSet<>();

    GraphFiles(Size size) {
        vertices = size.vertices();
        SplittableRandom random = size.random();
        for (int vertex = 0; vertex < vertices; vertex++) {
            for (int count = 0; count < EDGES_PER_VERTEX; count++) {
                // Distances are spread evenly over their orders of magnitude.
                int other = (vertex + (int) Math.pow(vertices / 2.0, random.nextDouble())) % vertices;
                edges.add(new Edge(Math.min(vertex, other), Math.max(vertex, other)));
            }
        }
    }

    String edgeList() {
        return lines("", edge -> edge.low() + "\t" + edge.high());
    }

    Map<String, Object> byFormat() throws IOException {
        Map<String, Object> files = new LinkedHashMap<>();
        files.put("edge list", edgeList());
        files.put("CSV of names", lines("source,target\n", edge -> "user-" + edge.low() + ",user-" + edge.high()));
        files.put("METIS", metis());
        Function<Edge, String> fromOne = edge -> (edge.high() + 1) + " " + (edge.low() + 1);
        files.put(
                "Matrix Market",
                lines(
                        "%%MatrixMarket matrix coordinate pattern symmetric\n" + vertices + " " + vertices + " "
                                + edges.size() + "\n",
                        fromOne));
        files.put("DIMACS", lines("p edge " + vertices + " " + edges.size() + "\n", fromOne.andThen("e "::concat)));
        ByteBuffer binary = ByteBuffer.allocate(2 * Long.BYTES * edges.size()).order(ByteOrder.LITTLE_ENDIAN);
        edges.forEach(edge -> binary.putLong(edge.low()).putLong(edge.high()));
        files.put("Graph500", binary.array());
        for (String compression : COMPRESSIONS) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out =
                    CompressorStreamFactory.getSingleton().createCompressorOutputStream(compression, packed)) {
                out.write(edgeList().getBytes(StandardCharsets.UTF_8));
            }
            files.put("edge list in " + compression, packed.toByteArray());
        }
        return files;
    }

    private String lines(String header, Function<Edge, String> line) {
        return edges.stream().map(line).collect(Collectors.joining("\n", header, "\n"));
    }

    private String metis() {
        List<StringBuilder> rows = new ArrayList<>(IntStream.range(0, vertices)
                .mapToObj(vertex -> new StringBuilder())
                .toList());
        for (Edge edge : edges) {
            rows.get(edge.low()).append(edge.high() + 1).append(' ');
            rows.get(edge.high()).append(edge.low() + 1).append(' ');
        }
        return vertices + " " + edges.size() + "\n" + String.join("\n", rows) + "\n";
    }
}

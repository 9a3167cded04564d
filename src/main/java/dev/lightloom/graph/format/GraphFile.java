package dev.lightloom.graph.format;

import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A graph as it was read from a file.
 *
 * @param notes what was decided about the file that its owner should know, such as the lines taken for a header
 */
public record GraphFile(GraphFormat format, SimpleGraph graph, VertexNames names, List<String> notes) {
    /**
     * Reads a whole file in one pass.
     *
     * @param length the file's size in bytes, or -1 if it is not known; it only makes a refusal quicker
     */
    public static GraphFile read(
            InputStream file, long length, GraphOptions options, HeapBudget.Claim heap, Workers workers)
            throws IOException {
        Sample sample = Sample.of(file);
        GraphFormat format = Recognition.formatOf(sample, options.format());
        InputStream bytes = sample.followedBy(file);
        EdgeCollector edges = new EdgeCollector(options.directed(), heap);
        List<String> notes = new ArrayList<>();
        switch (format) {
            case EDGE_LIST -> {
                EdgeListLayout layout = EdgeListLayout.of(sample, options, heap);
                edges.expect(0, sample.fewestRowsIn(length));
                EdgeListReader.read(new Lines(bytes, layout.separator(), heap), layout, options, edges);
                notes.addAll(layout.notes());
            }
            case METIS -> MetisReader.read(new Lines(bytes, Separator.BLANKS, heap), edges, heap);
            case MATRIX_MARKET -> MatrixMarketReader.read(new Lines(bytes, Separator.BLANKS, heap), edges);
            case DIMACS -> DimacsReader.read(new Lines(bytes, Separator.BLANKS, heap), edges);
            case GRAPH500 -> Graph500Reader.read(bytes, length, Graph500Reader.edgeBytes(sample, options), edges);
        }
        requireVertices(edges.vertices());
        long added = edges.added();
        SimpleGraph graph = edges.graph(workers);
        if (graph.edges() < added) {
            notes.add(noteOnDropped(added, graph));
        }
        return new GraphFile(format, graph, edges.names(), List.copyOf(notes));
    }

    private static String noteOnDropped(long added, SimpleGraph graph) {
        return String.format(
                Locale.ROOT,
                "Loops and repeats were dropped: %,d of %,d edges.%s",
                added - graph.edges(),
                added,
                graph.directed() ? "" : " An edge and its reverse count as one, unless you say directed=true.");
    }

    /** Refuses a file that has none. */
    public static void requireVertices(long vertices) {
        if (vertices == 0) {
            throw Refusal.impossible("The file names no vertex. An edge list has one edge a line, such as \"0 1\".");
        }
    }
}

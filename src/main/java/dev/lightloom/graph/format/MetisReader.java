package dev.lightloom.graph.format;

import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;

/** Reads METIS's graph format: a header, then one line for each vertex with its neighbours, numbered from 1. */
final class MetisReader {
    private static final String OR_EDGE_LIST = "If this is no METIS file, say format=edge-list.";

    private final Lines lines;
    private final Field field;
    private final EdgeCollector edges;
    private final MetisHeader header;

    /**
     * For each vertex, a checksum of the earlier vertices that list it. Its own line takes off those that it lists, so
     * any remainder is an edge listed at one end only.
     */
    private final int[] unanswered;

    private long neighbours;
    private long loops;

    private MetisReader(Lines lines, EdgeCollector edges, MetisHeader header) {
        this.lines = lines;
        this.field = lines.newField();
        this.edges = edges;
        this.header = header;
        this.unanswered = new int[(int) header.vertices()];
    }

    static void read(Lines lines, EdgeCollector edges, HeapBudget.Claim heap) throws IOException {
        if (!lines.nextRow()) {
            throw Refusal.unreadable("The file has no METIS header, the line \"vertices edges\".");
        }
        MetisHeader header = MetisHeader.parse(lines.rest());
        if (header == null) {
            throw lines.unreadable(
                    "is %s, and no METIS header \"vertices edges [fmt [ncon]]\". %s", lines.quotation(), OR_EDGE_LIST);
        }
        edges.declare(header.vertices(), header.edges());
        heap.add(Integer.BYTES * header.vertices());
        new MetisReader(lines, edges, header).readVertices();
    }

    private void readVertices() throws IOException {
        int vertex = 0;
        while (vertex < header.vertices() && lines.next()) {
            if (!lines.isComment()) {
                readVertex(vertex++);
            }
        }
        if (lines.nextRow()) {
            throw lines.unreadable(
                    "is one more than the %d vertices that the header promises; an empty line is a vertex too. %s",
                    header.vertices(), OR_EDGE_LIST);
        }
        // Some writers count a loop as one edge, and some as half of one.
        boolean complete = neighbours + loops == 2 * header.edges() || neighbours == 2 * header.edges();
        // Editors drop the empty lines of isolated vertices at the end, which loses nothing.
        for (int missing = vertex; missing < header.vertices(); missing++) {
            if (unanswered[missing] != 0 || !complete || header.leadingFields() > 0) {
                throw Refusal.unreadable(
                        "The file ends at line %d, after %d of the %d vertices that its header promises. Was it cut"
                                + " off? %s",
                        lines.number(), vertex, header.vertices(), OR_EDGE_LIST);
            }
        }
        if (!complete) {
            throw Refusal.unreadable(
                    "The header promises %d edges, each listed at both ends, but lines 1 to %d list %d neighbours. %s",
                    header.edges(), lines.number(), neighbours, OR_EDGE_LIST);
        }
    }

    private void readVertex(int vertex) {
        for (int skipped = 0; skipped < header.leadingFields(); skipped++) {
            skipWeight("the vertex's size or weight");
        }
        while (field.read()) {
            if (field.value() < 1 || field.value() > header.vertices()) {
                throw lines.unreadable(
                        "has the neighbour %s, but the header gives the vertices 1 to %d. %s",
                        field.quoted(), header.vertices(), OR_EDGE_LIST);
            }
            int neighbour = (int) field.value() - 1;
            neighbours++;
            if (neighbour > vertex) {
                unanswered[neighbour] += checksum(vertex, neighbour);
            } else if (neighbour < vertex) {
                unanswered[vertex] -= checksum(neighbour, vertex);
            } else {
                loops++;
            }
            if (neighbour > vertex || edges.directed()) {
                edges.add(vertex, neighbour);
            }
            if (header.fieldsPerNeighbour() > 1) {
                skipWeight("the weight of its last edge");
            }
        }
        if (unanswered[vertex] != 0) {
            throw lines.unreadable(
                    "(vertex %d) does not list the same earlier vertices that list it, and METIS has every edge at both"
                            + " ends. Is a line missing, or the file cut off? %s",
                    vertex + 1, OR_EDGE_LIST);
        }
    }

    private void skipWeight(String meaning) {
        if (!field.read()) {
            throw lines.unreadable("lacks %s, which the header promises. %s", meaning, OR_EDGE_LIST);
        }
    }

    private static int checksum(int lower, int higher) {
        return (int) HashCommon.murmurHash3(SimpleGraph.pack(lower, higher));
    }
}

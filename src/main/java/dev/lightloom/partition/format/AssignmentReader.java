package dev.lightloom.partition.format;

import dev.lightloom.graph.NameIndex;
import dev.lightloom.graph.NameList;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.format.Field;
import dev.lightloom.graph.format.Lines;
import dev.lightloom.graph.format.Sample;
import dev.lightloom.graph.format.Separator;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads a partition of a known graph: rows of {@code vertex,part} in any order, or METIS's output, in which the n-th
 * row is the part of the n-th vertex. Every vertex must have exactly one part, so a row that is misread cannot go
 * unnoticed.
 */
public final class AssignmentReader {
    private static final int UNASSIGNED = -1;

    private final VertexNames names;
    private final UnaryOperator<String> unescape;
    private final HeapBudget.Claim heap;
    private final NameIndex index;
    private final int[] partOf;
    private int assigned;

    /** @param unescape gives the name for which a served cluster file has this cell */
    public AssignmentReader(long vertices, VertexNames names, UnaryOperator<String> unescape, HeapBudget.Claim heap) {
        if (vertices >= Integer.MAX_VALUE) {
            throw Refusal.tooLarge("The graph has %,d vertices, which is too many to list. Use cyclic.", vertices);
        }
        heap.add(Integer.BYTES * vertices);
        this.names = names;
        this.unescape = unescape;
        this.heap = heap;
        this.partOf = new int[(int) vertices];
        Arrays.fill(partOf, UNASSIGNED);
        NameList list = names instanceof NameList stored ? stored : new NameList();
        heap.add((long) NameIndex.OVERHEAD_BYTES * list.size());
        this.index = new NameIndex(list, ThreadLocalRandom.current().nextLong());
    }

    /**
     * Reads one file, to its end.
     *
     * @param parts how many there are; if null, one more than the highest in the file
     */
    public ExplicitAssignment read(InputStream file, @Nullable Integer parts) throws IOException {
        Sample sample = Sample.of(file);
        if (sample.isBinary()) {
            throw Refusal.unreadable("The file is not UTF-8 text. Save it as CSV UTF-8.");
        }
        Lines lines = new Lines(sample.followedBy(file), Separator.of(sample), heap);
        AssignmentRows rows = new AssignmentRows(lines);
        while (lines.nextRow()) {
            if (rows.read()) {
                Field name = rows.vertex();
                int vertex = name != null ? vertexNamed(name, lines) : nextVertex(lines);
                partOf[vertex] = rows.part(parts == null ? PartitionSettings.MOST_PARTS : parts);
                assigned++;
            }
        }
        for (int vertex = 0; vertex < partOf.length; vertex++) {
            if (partOf[vertex] == UNASSIGNED) {
                throw Refusal.impossible(
                        "The file ends at line %d with parts for %d of the graph's %d vertices, and none for \"%s\"."
                                + " Was it cut off, or made for another graph?",
                        lines.number(), assigned, partOf.length, names.name(vertex));
            }
        }
        return new ExplicitAssignment(
                partOf, parts != null ? parts : Arrays.stream(partOf).max().orElse(0) + 1);
    }

    private int nextVertex(Lines lines) {
        if (!(names instanceof VertexNames.Consecutive)) {
            throw Refusal.impossible(
                    "Line %d has a part alone, but this graph's vertices are not numbered without gaps, so their order"
                            + " is not known. Send rows of vertex,part.",
                    lines.number());
        }
        if (assigned == partOf.length) {
            throw Refusal.impossible(
                    "Line %d is one more than the graph's %d vertices. Was the file made for another graph?",
                    lines.number(), partOf.length);
        }
        return assigned;
    }

    private int vertexNamed(Field name, Lines lines) {
        long vertex;
        if (names instanceof VertexNames.Consecutive numbers) {
            vertex = name.allowingFloat().value() - numbers.first();
        } else {
            int unescaped = index.find(unescape.apply(name.text()));
            vertex = unescaped != NameIndex.ABSENT ? unescaped : index.find(name.text());
        }
        if (vertex < 0 || vertex >= partOf.length) {
            throw Refusal.impossible(
                    "Line %d names %s, which is no vertex of this graph. Its first is \"%s\".",
                    lines.number(), name.quoted(), names.name(0));
        }
        if (partOf[(int) vertex] != UNASSIGNED) {
            throw Refusal.impossible(
                    "Line %d gives %s a part for the second time. List each vertex once.",
                    lines.number(), name.quoted());
        }
        return (int) vertex;
    }
}

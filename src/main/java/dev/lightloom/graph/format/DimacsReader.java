package dev.lightloom.graph.format;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;

/** Reads DIMACS files: a line {@code p kind vertices edges}, then arcs {@code a u v ...} or edges {@code e u v}. */
final class DimacsReader {
    private DimacsReader() {}

    static void read(Lines lines, EdgeCollector edges) throws IOException {
        Field field = lines.newField();
        if (!nextStatement(lines)) {
            throw Refusal.unreadable("The file has no DIMACS problem line, such as \"p sp 4 5\".");
        }
        if (!field.read() || !field.text().equals("p") || !field.read()) {
            throw lines.unreadable(
                    "is %s, where DIMACS has its problem line, such as \"p sp 4 5\".", lines.quotation());
        }
        long vertices = field.readNumber("the number of vertices", 1, Long.MAX_VALUE);
        long promised = field.readNumber("the number of edges", 0, Long.MAX_VALUE);
        edges.declare(vertices, promised);
        PromisedRows rows = new PromisedRows(lines, promised, "edges");
        while (nextStatement(lines)) {
            byte kind = lines.peek();
            boolean oneLetter = field.read() && field.end() - field.start() == 1;
            if (oneLetter && (kind == 'a' || kind == 'e')) {
                rows.count();
                int source = (int) field.readNumber("the first vertex", 1, vertices) - 1;
                int target = (int) field.readNumber("the second vertex", 1, vertices) - 1;
                edges.add(source, target);
            } else if (!oneLetter || "ndvx".indexOf(kind) < 0) {
                // Those four describe vertices and parameters, which have no bearing on traffic.
                throw lines.unreadable(
                        "is %s, where DIMACS has an arc \"a u v\" or an edge \"e u v\".", lines.quotation());
            }
        }
        rows.requireAll();
    }

    private static boolean nextStatement(Lines lines) throws IOException {
        while (lines.nextRow()) {
            if (lines.peek() != 'c') {
                return true;
            }
        }
        return false;
    }
}

package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Reads one edge a row. Almost any text can pass for an edge list, so it also gathers grounds for doubt. */
final class EdgeListReader {
    private final Lines lines;
    private final EdgeListLayout layout;
    private final GraphOptions options;
    private final EdgeRows edges;
    private final EdgeListDoubts doubts;
    private final Field source;
    private final Field target;
    private final Field other;
    private final byte[] sourceHeading;
    private final byte[] targetHeading;
    private final long headerLine;

    private int fields;
    private int filledFields;
    private int firstRowFields;
    private int firstRowFilledFields;

    EdgeListReader(Lines lines, EdgeListLayout layout, GraphOptions options, EdgeRows edges) {
        this.lines = lines;
        this.layout = layout;
        this.options = options;
        this.edges = edges;
        this.doubts = new EdgeListDoubts(layout, options);
        this.source = lines.newField();
        this.target = lines.newField();
        this.other = lines.newField();
        this.headerLine = layout.headerLine();
        SampleRow header = layout.header();
        this.sourceHeading = (header == null ? "" : header.cell(layout.sourceColumn())).getBytes(UTF_8);
        this.targetHeading = (header == null ? "" : header.cell(layout.targetColumn())).getBytes(UTF_8);
    }

    static void read(Lines lines, EdgeListLayout layout, GraphOptions options, EdgeCollector edges) throws IOException {
        EdgeListLayout.Promise promise = layout.promise();
        edges.expect(0, promise == null ? 0 : promise.edges());
        EdgeListReader reader = new EdgeListReader(lines, layout, options, edges);
        while (lines.next()) {
            reader.readLine();
        }
        reader.doubts.settle(lines.number(), edges.vertices());
    }

    /** Reads the line that the cursor is on. */
    void readLine() {
        if (lines.isComment()) {
            doubts.comment(lines);
        } else if (lines.number() > headerLine && split()) {
            readEdge();
        }
    }

    EdgeListDoubts doubts() {
        return doubts;
    }

    /** Returns whether the row has anything in it. */
    private boolean split() {
        int sourceColumn = layout.sourceColumn();
        int targetColumn = layout.targetColumn();
        int needed = Math.max(sourceColumn, targetColumn) + 1;
        fields = 0;
        filledFields = 0;
        while (fields < needed || !lines.atRemark()) {
            Field field = fields == sourceColumn ? source : fields == targetColumn ? target : other;
            if (!field.read()) {
                break;
            }
            fields++;
            filledFields = field.isEmpty() ? filledFields : fields;
        }
        if (filledFields > 0 && (fields < needed || source.isEmpty() || target.isEmpty())) {
            throw lines.unreadable(
                    "is %s, but an edge needs a vertex in column %d and one in column %d.%s",
                    lines.quotation(),
                    sourceColumn + 1,
                    targetColumn + 1,
                    doubts.rows() == 0 ? " Of an LDBC graph, upload the .e file." : " Was the file cut off?");
        }
        return filledFields > 0;
    }

    private void readEdge() {
        if (source.value() < 0 || target.value() < 0) {
            if (source.hasBytes(sourceHeading) && target.hasBytes(targetHeading)) {
                // The header again, in files that were joined.
                return;
            }
            if (!source.isInteger() || !target.isInteger()) {
                doubts.textRow(lines);
                doubts.name(source, lines);
                doubts.name(target, lines);
            }
        }
        if (filledFields > firstRowFields || fields < firstRowFilledFields) {
            checkWidth();
        }
        long from = layout.bipartite() ? sideKey("left:", source) : edges.key(source, lines);
        long to = layout.bipartite() ? sideKey("right:", target) : edges.key(target, lines);
        doubts.edge(from, to);
        edges.edge(from, to);
    }

    private long sideKey(String side, Field vertex) {
        return edges.key(side + vertex.numberIn("a vertex of a KONECT file", 0, Long.MAX_VALUE));
    }

    private void checkWidth() {
        if (doubts.rows() == 0) {
            firstRowFields = fields;
            firstRowFilledFields = filledFields;
            return;
        }
        SampleRow header = layout.header();
        boolean underHeader = header != null && filledFields <= header.cells().size();
        boolean optionalColumns = Math.max(filledFields, firstRowFilledFields) <= EdgeListLayout.USUAL_COLUMNS;
        if (!underHeader && !(optionalColumns && options.format() != null)) {
            throw lines.unreadable(
                    "has %d fields, %s, where the first edge has %d. %s",
                    filledFields,
                    lines.quotation(),
                    firstRowFilledFields,
                    optionalColumns
                            ? "The file may be cut off, or an adjacency list. If each row is one edge, say"
                                    + " format=edge-list, and header=true if the first row is none."
                            : "An edge list has one edge a row, with quotes around names that hold its separator; for"
                                    + " a METIS file say format=metis.");
        }
    }
}

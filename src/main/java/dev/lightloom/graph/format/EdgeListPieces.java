package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;

/**
 * An edge list whose pieces are read apart, on any number of machines, with the outcome of reading it whole. Each piece
 * but the first is read behind the file's head, which runs to the first edge, and so is held to the same layout. That
 * edge thus comes again in every piece.
 */
public final class EdgeListPieces {
    private final GraphOptions options;
    private final HeapBudget.Claim heap;
    private final EdgeListLayout layout;
    private final byte[] head;
    private final long headLines;

    /** @param sample the start of the whole list */
    public EdgeListPieces(Sample sample, GraphOptions options, HeapBudget.Claim heap) throws IOException {
        this.options = options;
        this.heap = heap;
        this.layout = EdgeListLayout.of(sample, options, heap);
        SampleRow firstEdge = layout.firstEdge();
        this.headLines = firstEdge == null ? layout.headerLine() : firstEdge.line();
        this.head = new String(sample.wholeLines().readAllBytes(), ISO_8859_1)
                .lines()
                .limit(headLines)
                .collect(joining("\n", "", headLines == 0 ? "" : "\n"))
                .getBytes(ISO_8859_1);
    }

    public static GraphFormat formatOf(Sample sample, GraphOptions options) {
        return Recognition.formatOf(sample, options.format());
    }

    /** The places of the source and the target among a table's columns; empty unless their names show both. */
    public static List<Integer> edgeColumns(List<String> names) {
        SampleRow header = new SampleRow(1, names, false);
        return EdgeListHeader.namesBothColumns(header)
                ? List.of(EdgeListHeader.sourceColumn(header), EdgeListHeader.targetColumn(header))
                : List.of();
    }

    public List<String> notes() {
        return layout.notes();
    }

    /** Of a list in several files: whether this one starts with other names for its columns than the first. */
    public boolean hasOtherHeader(Sample file) throws IOException {
        List<SampleRow> rows = SampleRow.of(file, layout.separator(), heap);
        int found = EdgeListHeader.find(rows);
        SampleRow header = layout.header();
        return found != EdgeListHeader.NONE
                && EdgeListHeader.namesBothColumns(rows.get(found))
                && (header == null || !header.cells().equals(rows.get(found).cells()));
    }

    /** Starts on a piece, whose text must be whole lines. */
    public Piece open(InputStream text, boolean first, EdgeRows edges) throws IOException {
        InputStream behindHead = first ? text : new SequenceInputStream(new ByteArrayInputStream(head), text);
        return new Piece(new Lines(behindHead, layout.separator(), heap), first ? 0 : headLines, edges);
    }

    /** Refuses the list if the evidence of all its pieces, in their order, leaves a doubt. */
    public void settle(List<EdgeListEvidence> pieces, long lines, long vertices) {
        EdgeListDoubts doubts = new EdgeListDoubts(layout, options);
        pieces.forEach(doubts::add);
        doubts.settle(lines, vertices);
    }

    /** Reads one piece. */
    public final class Piece {
        private final Lines lines;
        private final EdgeListReader reader;
        private final EdgeListEvidence ofHead;

        private Piece(Lines lines, long linesOfHead, EdgeRows edges) throws IOException {
            this.lines = lines;
            this.reader = new EdgeListReader(lines, layout, options, edges);
            while (lines.number() < linesOfHead && lines.next()) {
                try {
                    reader.readLine();
                } catch (Refusal reportedByFirstPiece) {
                    // It would otherwise be counted once for every piece.
                }
            }
            this.ofHead = reader.doubts().evidence();
        }

        /** The cursor, whose numbers include the lines of the head. */
        public Lines lines() {
            return lines;
        }

        /** Reads the line that the cursor is on. After a refusal the next line can still be read. */
        public void readLine() {
            reader.readLine();
        }

        public EdgeListEvidence evidence() {
            return reader.doubts().evidence().since(ofHead);
        }
    }
}

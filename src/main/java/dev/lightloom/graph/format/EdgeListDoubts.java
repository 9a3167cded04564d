package dev.lightloom.graph.format;

import dev.lightloom.refusal.Refusal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Watches an edge list for signs that some of its rows mean something else. Each sign is certain only once the whole
 * file has passed, and each refusal names the option that settles it.
 */
final class EdgeListDoubts {
    private static final int MOST_STRAY_ROWS = 10;
    private static final int NUMBERS_PER_STRAY_ROW = 20;

    /** Below this the patterns turn up by chance. */
    private static final int FEWEST_ROWS = 4;

    /** From here on, a first row that counts the others is no accident, whatever format was named. */
    private static final int ROWS_BEYOND_CHANCE = 100;

    private static final Pattern HEADING = Pattern.compile("\\p{L}[\\p{L}\\d_. ]*");

    /** What a spreadsheet saves for a cell that it could not compute. It starts as a comment does. */
    private static final Pattern FAILED_CELL =
            Pattern.compile("#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|SPILL|VALUE)!)(?=[\\s,;|]|$)");

    private final EdgeListLayout layout;
    private final GraphOptions options;
    private final Pattern edgeLikeComment;

    private long rows;
    private long textRows;
    private String firstTextRow = "";
    private @Nullable String firstEdgeLikeComment;
    private long firstSource;
    private long firstTarget;
    private boolean firstEdgeIsIsolated = true;
    private long highestLaterKey;

    EdgeListDoubts(EdgeListLayout layout, GraphOptions options) {
        this.layout = layout;
        this.options = options;
        String between = layout.separator() == Separator.BLANKS
                ? "\\s"
                : "\\" + layout.separator().character();
        SampleRow first = layout.firstEdge();
        int furtherFields = first == null ? 1 : Math.max(1, first.cells().size() - 1);
        this.edgeLikeComment = Pattern.compile("(?i)(?!.(source|src|from)\\b)[#%][\\p{L}\\d_][^" + between + "]*+(["
                + between + "]++[^" + between + "]++){" + furtherFields + "}");
    }

    long rows() {
        return rows;
    }

    void comment(Lines lines) {
        refuseFailedCell(lines.rest(), lines);
        if (firstEdgeLikeComment == null
                && edgeLikeComment.matcher(lines.rest().strip()).matches()) {
            firstEdgeLikeComment = describe(lines);
        }
    }

    /** Every row with such a cell would otherwise be joined to one false hub. */
    void name(Field vertex, Lines lines) {
        if (vertex.bytes()[vertex.start()] == '#') {
            refuseFailedCell(vertex.text(), lines);
        }
    }

    private static void refuseFailedCell(String text, Lines lines) {
        if (FAILED_CELL.matcher(text).lookingAt()) {
            throw lines.unreadable(
                    "is %s, with a spreadsheet's error in place of a vertex. Correct or remove it.", lines.quotation());
        }
    }

    void textRow(Lines lines) {
        if (textRows++ == 0) {
            firstTextRow = describe(lines);
        }
    }

    void edge(long sourceKey, long targetKey) {
        if (rows++ == 0) {
            firstSource = sourceKey;
            firstTarget = targetKey;
            return;
        }
        highestLaterKey = Math.max(highestLaterKey, Math.max(sourceKey, targetKey));
        if (firstEdgeIsIsolated) {
            firstEdgeIsIsolated = sourceKey != firstSource
                    && sourceKey != firstTarget
                    && targetKey != firstSource
                    && targetKey != firstTarget;
        }
    }

    /** What has been seen so far. */
    EdgeListEvidence evidence() {
        return new EdgeListEvidence(
                rows,
                textRows,
                firstTextRow,
                firstEdgeLikeComment,
                firstSource,
                firstTarget,
                firstEdgeIsIsolated,
                highestLaterKey);
    }

    /** Takes in what was seen in the file's next piece, whose reader knew the first edge. */
    void add(EdgeListEvidence piece) {
        if (rows == 0) {
            firstSource = piece.firstSource();
            firstTarget = piece.firstTarget();
        }
        firstTextRow = textRows == 0 ? piece.firstTextRow() : firstTextRow;
        firstEdgeLikeComment = firstEdgeLikeComment == null ? piece.firstEdgeLikeComment() : firstEdgeLikeComment;
        rows += piece.rows();
        textRows += piece.textRows();
        firstEdgeIsIsolated &= piece.firstEdgeIsIsolated();
        highestLaterKey = Math.max(highestLaterKey, piece.highestLaterKey());
    }

    /** Refuses the file if it is cut off, or a doubt remains. */
    void settle(long lastLine, long vertices) {
        EdgeListLayout.Promise promise = layout.promise();
        if (promise != null && rows < promise.edges()) {
            throw Refusal.unreadable(
                    "The file ends at line %d, after %d of the %d edges that line %d promises. Was it cut off? If it is"
                            + " meant to be a part of the graph, remove that line.",
                    lastLine, rows, promise.edges(), promise.line());
        }
        if (textRows > 0 && firstEdgeLikeComment != null) {
            throw Refusal.unreadable(
                    "%s may be a comment, or an edge whose first name starts with that sign. Put a space after the sign"
                            + " of a comment, or quotes around the name.",
                    firstEdgeLikeComment);
        }
        if (textRows > 0
                && textRows <= MOST_STRAY_ROWS
                && rows > NUMBERS_PER_STRAY_ROW * textRows
                && !options.textNames()) {
            throw Refusal.unreadable(
                    "%s has a vertex that is no whole number, unlike %d of the %d rows. Correct or remove it; if it is"
                            + " a name, say textNames=true.",
                    firstTextRow, rows - textRows, rows);
        }
        SampleRow first = layout.firstEdge();
        if (first == null) {
            return;
        }
        if (rows > 2
                && first.filledCells() >= rows
                && first.filledCells() <= rows + 1
                && vertices <= 2
                && first.cells().stream().skip(1).allMatch(cell -> cell.matches("[01]?(\\.0+)?"))) {
            throw Refusal.unreadable(
                    "From line %d the file looks like an adjacency matrix, which is not read. Write one edge a row.",
                    first.line());
        }
        if (layout.header() == null && options.header() == null && rows >= FEWEST_ROWS) {
            if (mayBeCounts(first)) {
                throw mayBeHeader(first, "the numbers of vertices and edges");
            }
            if (mayBeHeadings(first, vertices)) {
                throw mayBeHeader(first, "the names of the columns");
            }
        }
    }

    /** "n m" above m edges among n vertices, or "n n m" as in a Matrix Market file that lost its banner. */
    private boolean mayBeCounts(SampleRow first) {
        boolean countsEdges = first.filledCells() == 2
                ? firstTarget == rows - 1
                : firstSource == firstTarget && first.cell(2).equals(Long.toString(rows - 1));
        boolean vouchedFor = layout.promise() != null || (options.format() != null && rows < ROWS_BEYOND_CHANCE);
        return !vouchedFor && countsEdges && highestLaterKey <= firstSource;
    }

    /** In a table whose other names recur, two words that never do. */
    private boolean mayBeHeadings(SampleRow first, long vertices) {
        return layout.separator() != Separator.BLANKS
                && firstEdgeIsIsolated
                && vertices < 2 * rows
                && first.cells().stream().limit(2).allMatch(HEADING.asMatchPredicate());
    }

    private static Refusal mayBeHeader(SampleRow first, String meaning) {
        return Refusal.unreadable(
                "Line %d, with \"%s\" and \"%s\", may be an edge or %s. Say header=false or header=true.",
                first.line(), first.cell(0), first.cell(1), meaning);
    }

    private static String describe(Lines lines) {
        return "Line " + lines.number() + ", " + lines.quotation() + ",";
    }
}

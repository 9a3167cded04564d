package dev.lightloom.graph.format;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a square Matrix Market matrix in coordinate form. Every entry is an edge, whatever its value. */
final class MatrixMarketReader {
    private static final Pattern BANNER = Pattern.compile("%%?matrixmarket\\s+matrix\\s+(\\S+)\\s+(\\S+)\\s*(\\S*).*");

    private MatrixMarketReader() {}

    static void read(Lines lines, EdgeCollector edges) throws IOException {
        boolean more = lines.next();
        while (more && lines.atLineEnd()) {
            more = lines.next();
        }
        Matcher banner = BANNER.matcher(more ? lines.rest().toLowerCase(Locale.ROOT) : "");
        if (!banner.matches()) {
            throw lines.unreadable("is no Matrix Market banner, such as \"%%%%MatrixMarket matrix coordinate real"
                    + " general\". Add one, or name another format.");
        }
        if (!banner.group(1).equals("coordinate")) {
            throw lines.unreadable(
                    "says that the matrix is in %s form, but a graph must be in coordinate form.", banner.group(1));
        }
        boolean hasValues = !banner.group(2).equals("pattern");
        boolean mirrored = edges.directed() && banner.group(3).matches("symmetric|skew-symmetric|hermitian");
        if (!lines.nextRow()) {
            throw Refusal.unreadable("The file ends before its line \"rows columns entries\". Was it cut off?");
        }
        Field field = lines.newField();
        long rows = field.readNumber("the number of rows", 1, Long.MAX_VALUE);
        long columns = field.readNumber("the number of columns", 1, Long.MAX_VALUE);
        long promised = field.readNumber("the number of entries", 0, Long.MAX_VALUE);
        if (rows != columns) {
            throw Refusal.impossible(
                    "Line %d gives %d rows and %d columns, but a graph's matrix is square.",
                    lines.number(), rows, columns);
        }
        edges.declare(rows, promised);
        PromisedRows entries = new PromisedRows(lines, promised, "entries");
        while (lines.nextRow()) {
            entries.count();
            int row = (int) field.readNumber("the row", 1, rows) - 1;
            int column = (int) field.readNumber("the column", 1, rows) - 1;
            if (hasValues && lines.atLineEnd()) {
                throw lines.unreadable(
                        "is %s, without the value that the banner promises. Was the file cut off?", lines.quotation());
            }
            edges.add(row, column);
            if (mirrored) {
                edges.add(column, row);
            }
        }
        entries.requireAll();
    }
}

package dev.lightloom.traffic.format;

import dev.lightloom.refusal.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A row of a table that has something in it, with its cells stripped. */
public record Row(long line, List<String> cells) {
    /** A string and a reference to it, without its characters. */
    static final int BYTES_PER_CELL = 56;

    private static final int MOST_NOTES = 20;
    private static final int LONGEST_NAME = 255;
    private static final int LONGEST_QUOTATION = 60;
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |row |column )?(totals?|sum):?|all");

    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** The cells up to the last that is not empty. */
    public int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    public long heapBytes() {
        return BYTES_PER_CELL * (cells.size() + 2L)
                + 2 * cells.stream().mapToLong(String::length).sum();
    }

    /** A file may have a subtotal for each sender, and the notes are shown with the matrix in every list. */
    void noteAsTotal(List<String> notes) {
        if (notes.size() <= MOST_NOTES) {
            notes.add(
                    notes.size() < MOST_NOTES
                            ? "Line " + line + " was left out as a total."
                            : "So were further totals.");
        }
    }

    int leadingEmptyCells() {
        return (int) cells.stream().takeWhile(String::isEmpty).count();
    }

    /** The accounting format shows a zero as a dash. */
    static boolean isGap(String cell) {
        return cell.isEmpty() || cell.equals("-");
    }

    /** A spreadsheet's errors, such as #REF!, have no space after the sign. */
    public boolean isComment() {
        return cell(0).equals("#") || cell(0).startsWith("# ");
    }

    /** A cell that names an endpoint. */
    String name(int column) {
        String name = cell(column);
        if (name.indexOf('\uFFFD') >= 0) {
            throw Refusal.unreadable("%s, which is not UTF-8. Save the file as CSV UTF-8.", describe(column));
        }
        if (name.length() > LONGEST_NAME) {
            throw Refusal.impossible(
                    "%s, but an endpoint's name has at most %d characters.", describe(column), LONGEST_NAME);
        }
        if (name.isEmpty() || name.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.unreadable("%s, but an endpoint needs a number, or a name on one line.", describe(column));
        }
        return name;
    }

    /** The start of a message about a cell. */
    public String describe(int column) {
        return describe(line, column, cell(column));
    }

    static String describe(long line, int column, String cell) {
        String shown = cell.length() > LONGEST_QUOTATION ? cell.substring(0, LONGEST_QUOTATION) + "..." : cell;
        return String.format(
                Locale.ROOT,
                "Line %d, column %d is %s",
                line,
                column + 1,
                cell.isEmpty() ? "empty" : '"' + shown + '"');
    }

    static boolean isTotal(String label) {
        return TOTAL.matcher(label).matches();
    }
}

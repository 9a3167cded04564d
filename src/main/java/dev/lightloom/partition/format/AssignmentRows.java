package dev.lightloom.partition.format;

import dev.lightloom.graph.format.Field;
import dev.lightloom.graph.format.Lines;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes sense of a partition's lines, one after another: titles, a header, and then the rows. */
public final class AssignmentRows {
    private static final int MOST_ROWS_ABOVE = 10;
    private static final Pattern VERTEX_HEADING = Pattern.compile("(?i)(vertex|node)([ _]?id)?");
    private static final Pattern PART_HEADING = Pattern.compile("(?i)(part(ition)?|cluster|block|rank)([ _]?id)?");

    private final Lines lines;
    private final Field first;
    private final Field second;
    private int rowsAbove;
    private String partHeading = "";
    private boolean begun;
    private boolean partFirst;
    private boolean withVertices;

    public AssignmentRows(Lines lines) {
        this.lines = lines;
        this.first = lines.newField();
        this.second = lines.newField();
    }

    /** Goes on in another piece of the same file, with what is known of its columns. */
    public AssignmentRows continuedIn(Lines piece) {
        AssignmentRows rest = new AssignmentRows(piece);
        rest.partHeading = partHeading;
        rest.begun = begun;
        rest.partFirst = partFirst;
        rest.withVertices = withVertices;
        return rest;
    }

    /** Reads the row that the cursor is on, and returns whether it gives a part. */
    public boolean read() {
        first.read();
        boolean twoFields = second.read() && !second.isEmpty();
        if (!twoFields && first.isEmpty()) {
            return false;
        }
        Field part = twoFields && !partFirst ? second : first;
        if (part.allowingFloat().value() < 0 && !part.text().matches("[-+.\\d]+")) {
            if (!begun && rowsAbove++ < MOST_ROWS_ABOVE) {
                partFirst = twoFields && PART_HEADING.matcher(first.text()).matches();
                withVertices = partFirst || VERTEX_HEADING.matcher(first.text()).matches();
                partHeading = (partFirst ? first : second).text();
                return false;
            }
            if (twoFields && !part.isEmpty() && part.text().equals(partHeading)) {
                // The header again, in files that were joined.
                return false;
            }
        }
        if ((begun || withVertices) && twoFields != withVertices) {
            throw lines.unreadable(
                    "has %s, but the rows above call for %s.",
                    twoFields ? "two fields" : "one field", twoFields ? "a part alone" : "a vertex and its part");
        }
        begun = true;
        withVertices = twoFields;
        return true;
    }

    /** Null if the rows are parts alone, as METIS writes them. */
    public @Nullable Field vertex() {
        return !withVertices ? null : partFirst ? second : first;
    }

    /** Refuses one that is not below {@code parts}. */
    public int part(int parts) {
        return (int) (withVertices && !partFirst ? second : first).numberIn("the part", 0, parts - 1);
    }
}

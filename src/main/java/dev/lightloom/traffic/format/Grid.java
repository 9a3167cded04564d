package dev.lightloom.traffic.format;

import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.ArrayList;
import java.util.List;

/**
 * The numbers of a dense table, apart from the titles and labels around them. Nothing is known yet about its shape.
 *
 * @param columnLabels empty if the columns have none
 */
record Grid(List<String> columnLabels, List<Line> lines) {
    /**
     * @param label empty if the rows have none
     * @param values one for every cell, 0 for an empty one
     * @param width the values up to the last whose cell is not empty
     */
    record Line(long number, String label, DoubleList values, int width) {}

    private static final int BYTES_PER_LINE = 128;

    static Grid read(Table table, Volumes volumes, HeapBudget.Claim heap, List<String> notes) {
        GridLayout layout = GridLayout.of(table.firstRows());
        if (layout.firstLine() > table.firstRows().get(0).line()) {
            notes.add("The numbers were read from line " + layout.firstLine() + " on.");
        }
        int margin = layout.margin();
        int firstColumn = layout.labelledRows() ? margin + 1 : margin;
        List<Line> lines = new ArrayList<>();
        boolean gaps = false;
        for (Row row = table.next(); row != null; row = table.next()) {
            if (row.line() < layout.firstLine() || row.isComment()) {
                continue;
            }
            if (row.leadingEmptyCells() < margin) {
                throw Refusal.unreadable(
                        "%s, to the left of the rows above it.", row.describe(row.leadingEmptyCells()));
            }
            if (Row.isTotal(row.cell(margin))) {
                row.noteAsTotal(notes);
                continue;
            }
            heap.add(BYTES_PER_LINE
                    + 2L * row.cell(margin).length()
                    + (long) Double.BYTES * row.cells().size());
            double[] values = new double[row.cells().size() - firstColumn];
            int width = row.width() - firstColumn;
            for (int column = 0; column < width; column++) {
                String cell = row.cell(firstColumn + column);
                int index = column;
                if (Row.isGap(cell)) {
                    gaps |= column != lines.size();
                } else {
                    volumes.read(row, firstColumn + column, value -> values[index] = value);
                }
            }
            lines.add(new Line(
                    row.line(), layout.labelledRows() ? row.name(margin) : "", DoubleArrayList.wrap(values), width));
        }
        volumes.finish();
        if (gaps) {
            notes.add("Empty cells were read as 0.");
        }
        return new Grid(
                layout.columnLabels(lines.stream().mapToInt(Line::width).max().orElse(0)), lines);
    }
}

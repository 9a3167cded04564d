package dev.lightloom.graph.format;

import dev.lightloom.refusal.HeapBudget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A row from the start of an edge list, as strings. */
record SampleRow(long line, List<String> cells, boolean startsWithQuote) {
    private static final int MOST_ROWS = 1000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d+)?");

    /** The first rows that have anything in them. */
    static List<SampleRow> of(Sample sample, Separator separator, HeapBudget.Claim heap) throws IOException {
        Lines lines = new Lines(sample.wholeLines(), separator, heap);
        Field field = lines.newField();
        List<SampleRow> rows = new ArrayList<>();
        while (rows.size() < MOST_ROWS && lines.nextRow()) {
            boolean startsWithQuote = lines.peek() == '"';
            List<String> cells = new ArrayList<>();
            while ((cells.size() < 2 || !lines.atRemark()) && field.read()) {
                cells.add(field.text());
            }
            if (!cells.stream().allMatch(String::isEmpty)) {
                rows.add(new SampleRow(lines.number(), cells, startsWithQuote));
            }
        }
        return rows;
    }

    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    long filledCells() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    boolean hasNumberIn(int column) {
        return NUMBER.matcher(cell(column)).matches();
    }
}

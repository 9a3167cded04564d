package dev.lightloom.platform.download;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * CSV, written a row at a time. Text that a spreadsheet would run as a formula gets an apostrophe before it,
 * which {@link #original} takes off again.
 */
public final class CsvRows {
    /** Also what starts with the apostrophes that mark one, so that no two texts are written alike. */
    private static final Pattern FORMULA = Pattern.compile("(?s)(?!-\\d++(\\.\\d++)?$)['\\s]*+[-=+@].*");

    /** Readers take these for comments or padding unless they are quoted. */
    private static final QuoteStrategy QUOTING = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.startsWith("%") || value.startsWith(" ") || value.endsWith(" ");
        }
    };

    private final CsvWriter writer;

    private CsvRows(CsvWriter writer) {
        this.writer = writer;
    }

    /** The writer is flushed, but not closed. */
    public static void write(Writer out, Consumer<CsvRows> rows) {
        CsvWriter writer = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QUOTING)
                .bufferSize(1 << 16)
                .build(out);
        rows.accept(new CsvRows(writer));
        try {
            writer.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Changes the array. */
    public void row(String... cells) {
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = isFormula(cells[cell]) ? "'" + cells[cell] : cells[cell];
        }
        writer.writeRecord(cells);
    }

    /** For a program to read, and never a spreadsheet. */
    public void verbatimRow(String... cells) {
        writer.writeRecord(cells);
    }

    /** Digits that give the number back exactly, with no ".0" on a whole one. */
    public static String number(double value) {
        return value == (double) (long) value && Math.abs(value) < 1e18
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    /** The text that a cell was written for. */
    public static String original(String cell) {
        return cell.startsWith("'") && isFormula(cell.substring(1)) ? cell.substring(1) : cell;
    }

    private static boolean isFormula(String text) {
        return !text.isEmpty()
                && !Character.isLetterOrDigit(text.charAt(0))
                && FORMULA.matcher(text).matches();
    }
}

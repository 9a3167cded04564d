package dev.lightloom.traffic.format;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file, whatever separates its cells. Rows with nothing in them are left out. */
public final class Table {
    /** A flattened matrix of 1,024 endpoints. */
    private static final int MOST_CELLS = 1 << 20;

    private static final int MOST_ROW_CHARS = 1 << 24;

    /** The parser reads ahead by less than this. */
    private static final int SHORT_ROW_BYTES = 1 << 16;

    private static final int ROWS_AHEAD = 24;

    /** A spreadsheet can save all of its unused rows, and has so many. */
    private static final int MOST_EMPTY_ROWS = 1 << 20;

    /** In order of precedence: commas also turn up inside the numbers and names that the others separate. */
    private static final String SEPARATORS = "\t;|,";

    /** Stands for runs of spaces and tabs. */
    private static final char BLANKS = ' ';

    private static final Pattern DECIMAL_COMMAS_APART = Pattern.compile("([\\d,]++ ++)++[\\d,]++");

    private final char separator;
    private final MeteredStream text;
    private final Iterator<CsvRecord> records;
    private final HeapBudget.Claim heap;
    private final Deque<Row> ahead = new ArrayDeque<>();
    private final List<Row> firstRows;
    private long lastLine;
    private int widest;

    /** The sample is the start of the file, from which the separator is told. */
    public Table(InputStream file, byte[] sample, HeapBudget.Claim heap) {
        this.separator = separatorOf(sample);
        this.text = new MeteredStream(file, heap, Table::heapForRow);
        this.records = records(text, separator == BLANKS ? '\t' : separator);
        this.heap = heap;
        for (Row row;
                ahead.size() < ROWS_AHEAD && (long) ahead.size() * widest < MOST_CELLS && (row = read()) != null; ) {
            heap.add(row.heapBytes());
            ahead.add(row);
        }
        this.firstRows = List.copyOf(ahead);
    }

    /** The parser's buffer as it grows, and the cells that it makes before they can be counted. */
    private static long heapForRow(long bytes) {
        long beyond = Math.max(0, bytes - SHORT_ROW_BYTES);
        return 6 * beyond + Row.BYTES_PER_CELL * Math.min(beyond / 2, MOST_CELLS);
    }

    private static Iterator<CsvRecord> records(InputStream file, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .skipEmptyLines(false)
                .maxBufferSize(MOST_ROW_CHARS)
                .build(
                        CsvRecordHandler.of(limits -> limits.maxFields(MOST_CELLS)
                                .maxFieldSize(MOST_ROW_CHARS)
                                .maxRecordSize(MOST_ROW_CHARS)),
                        file)
                .iterator();
    }

    /** The first separator that splits nearly as many of the sample's lines as any other does. */
    private static char separatorOf(byte[] sample) {
        List<String> lines = new ArrayList<>();
        // Only for the text of the lines: this separator is in no table, and neither is the quote.
        try {
            CsvReader.builder()
                    .fieldSeparator('\u001f')
                    .quoteCharacter('\u001e')
                    .detectBomHeader(true)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .build(
                            CsvRecordHandler.of(limits -> limits.maxFields(MOST_CELLS)),
                            new ByteArrayInputStream(sample))
                    .forEach(line -> lines.add(line.getField(0).replaceAll("\"[^\"]*+\"", "x")));
        } catch (CsvParseException strayControlCharacter) {
            throw notText();
        }
        if (lines.stream().anyMatch(line -> line.indexOf('\0') >= 0)) {
            throw notText();
        }
        lines.removeIf(line -> line.isBlank() || line.startsWith("#"));
        long[] split = SEPARATORS
                .chars()
                .mapToLong(sign ->
                        lines.stream().filter(line -> splits(sign, line)).count())
                .toArray();
        long most = Math.max(
                Arrays.stream(split).max().orElse(0),
                lines.stream().filter(line -> splits(BLANKS, line.strip())).count());
        for (int index = 0; index < split.length; index++) {
            if (split[index] > 0 && 3 * split[index] >= 2 * most) {
                return SEPARATORS.charAt(index);
            }
        }
        return BLANKS;
    }

    private static Refusal notText() {
        return Refusal.unreadable("The file is not UTF-8 text. Save the table as CSV UTF-8.");
    }

    private static boolean splits(int sign, String line) {
        boolean onlyInNumbers = sign == ','
                && !line.contains(", ")
                && !line.contains(" ,")
                && DECIMAL_COMMAS_APART.matcher(line.strip()).matches();
        return line.indexOf(sign) >= 0 && !onlyInNumbers;
    }

    /** Spreadsheets that write decimal commas separate with semicolons or tabs. */
    boolean suggestsDecimalPoint() {
        return separator == ',' || separator == BLANKS;
    }

    /** Enough rows to tell the layout from. {@link #next} gives them again. */
    List<Row> firstRows() {
        return firstRows;
    }

    public @Nullable Row next() {
        return ahead.isEmpty() ? read() : ahead.remove();
    }

    private @Nullable Row read() {
        try {
            for (int empty = 0; records.hasNext(); empty++) {
                if (empty > MOST_EMPTY_ROWS) {
                    throw Refusal.tooLarge(
                            "More than %,d empty rows end at line %d. Remove them.", MOST_EMPTY_ROWS, lastLine);
                }
                CsvRecord record = records.next();
                text.nextItem();
                lastLine = record.getStartingLineNumber();
                Row row = new Row(lastLine, cells(record));
                // A table copied from a web page or a chat brings its code fence along.
                if (row.width() > 0 && !row.cell(0).startsWith("```")) {
                    return row;
                }
            }
            return null;
        } catch (CsvParseException failure) {
            if (failure.getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            if (text.itemBytes() > MOST_CELLS - SHORT_ROW_BYTES) {
                throw Refusal.tooLarge(
                        "The row after line %d has more than %,d cells or %,d characters. Is a quotation mark left open?",
                        lastLine, MOST_CELLS, MOST_ROW_CHARS);
            }
            throw Refusal.unreadable("The row after line %d is no CSV: it has a stray quotation mark.", lastLine);
        }
    }

    private List<String> cells(CsvRecord record) {
        List<String> cells = new ArrayList<>(record.getFieldCount());
        for (String field : record.getFields()) {
            if (separator != BLANKS) {
                add(cells, field.strip());
            } else {
                for (StringTokenizer words = new StringTokenizer(field, " "); words.hasMoreTokens(); ) {
                    add(cells, words.nextToken());
                }
            }
        }
        return cells;
    }

    private void add(List<String> cells, String cell) {
        if (cells.size() == widest) {
            if (widest == MOST_CELLS) {
                throw Refusal.tooLarge("Line %d has more than %,d cells.", lastLine, MOST_CELLS);
            }
            heap.add(Row.BYTES_PER_CELL);
            widest++;
        }
        cells.add(cell);
    }
}

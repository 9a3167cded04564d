package dev.lightloom.gpu.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.lightloom.refusal.Refusal;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text that a tool printed, which is small enough to hold whole. */
final class ToolOutput {
    private static final int MOST_LINES = 1 << 16;

    /** More than nvidia-smi has fields. */
    private static final int MOST_CELLS = 512;

    private static final String SEPARATORS = ",;\t|";

    /** Commas group thousands only where a point follows or several appear. A lone comma is a decimal one. */
    private static final Pattern GROUPED_BY_COMMAS =
            Pattern.compile("\\d{1,3}((,\\d{3}){2,6}|,\\d{3}(?=\\.))(\\.\\d+)?");

    private static final Pattern GROUPED_BY_POINTS =
            Pattern.compile("\\d{1,3}((\\.\\d{3}){2,6}|\\.\\d{3}(?=,))(,\\d+)?");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,3}([,.]\\d{3}){1,6}");
    private static final Pattern NUMBER =
            Pattern.compile("\\+?(\\d{1,20}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][-+]?\\d{1,2})?");
    private static final Pattern GROUPING_MARKS = Pattern.compile("[\\h'’]");

    private final List<String> lines;

    /** The cells of one line, stripped. */
    record Row(int line, List<String> cells) {
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    /** The rows under a header, whose names are in lower case. */
    record Table(List<String> columns, List<Row> rows) {
        /** The first column whose whole name matches, or -1. */
        int column(String pattern) {
            Matcher name = Pattern.compile(pattern).matcher("");
            return IntStream.range(0, columns.size())
                    .filter(column -> name.reset(columns.get(column)).matches())
                    .findFirst()
                    .orElse(-1);
        }
    }

    ToolOutput(byte[] file) {
        String text = new String(file, UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw Refusal.unreadable("The file is not UTF-8 text. Save the tool's output as UTF-8.");
        }
        lines = text.replace("\uFEFF", "").lines().limit(MOST_LINES + 1).toList();
        if (lines.size() > MOST_LINES) {
            throw Refusal.tooLarge("The file has more than %,d lines. Send the output of one run.", MOST_LINES);
        }
    }

    List<String> lines() {
        return lines;
    }

    /** Skips whatever stands above the header. The separator is the one that splits the header into most cells. */
    Optional<Table> table(Predicate<Table> isHeader) {
        for (int index = 0; index < lines.size(); index++) {
            int line = index;
            Optional<Table> table = SEPARATORS
                    .chars()
                    .filter(separator -> separator == ','
                            ? !lines.get(line).isBlank()
                            : lines.get(line).indexOf(separator) >= 0)
                    .boxed()
                    .filter(separator -> isHeader.test(new Table(names(row(line, separator)), List.of())))
                    .max(Comparator.comparingInt(
                            separator -> row(line, separator).cells().size()))
                    .map(separator -> table(names(row(line, separator)), line + 1, separator));
            if (table.isPresent()) {
                return table;
            }
        }
        return Optional.empty();
    }

    /** For output without a header. */
    Table table(List<String> columns) {
        return table(names(new Row(0, columns)), 0, ',');
    }

    private Table table(List<String> columns, int firstLine, int separator) {
        return new Table(
                columns,
                IntStream.range(firstLine, lines.size())
                        .mapToObj(line -> row(line, separator))
                        .filter(row -> !String.join("", row.cells()).matches("[-:`]*")
                                && !names(row).equals(columns))
                        .toList());
    }

    private static List<String> names(Row header) {
        return header.cells().stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    private Row row(int index, int separator) {
        String line = lines.get(index);
        if (line.chars().filter(sign -> sign == separator).count() >= MOST_CELLS) {
            throw Refusal.tooLarge(
                    "Line %d has more than %d cells. Send the file with --data-binary: curl's -d drops its line breaks.",
                    index + 1, MOST_CELLS);
        }
        if (line.indexOf('"') < 0) {
            return new Row(
                    index + 1,
                    Arrays.stream(line.split(Pattern.quote(Character.toString(separator)), -1))
                            .map(ToolOutput::strip)
                            .toList());
        }
        try {
            CsvRecord record = CsvReader.builder()
                    .fieldSeparator((char) separator)
                    .trimWhitespacesAroundQuotes(separator != '\t')
                    .ofCsvRecord(line)
                    .iterator()
                    .next();
            return new Row(
                    index + 1,
                    record.getFields().stream().map(ToolOutput::strip).toList());
        } catch (CsvParseException notCsv) {
            return new Row(index + 1, List.of(line));
        }
    }

    private static String strip(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    /** A number that is not negative, with the digits that were printed. */
    static BigDecimal decimal(int line, String what, String printed) {
        String text = GROUPING_MARKS.matcher(printed).replaceAll("");
        if (GROUPED_BY_COMMAS.matcher(text).matches()) {
            text = text.replace(",", "");
        } else if (GROUPED_BY_POINTS.matcher(text).matches()) {
            text = text.replace(".", "");
        }
        text = text.replace(',', '.');
        if (!NUMBER.matcher(text).matches()) {
            throw Refusal.unreadable(
                    "Line %d: %s is '%.60s', but must be a number of 0 or more. Send the output as the tool wrote it.",
                    line, what, printed);
        }
        return new BigDecimal(text);
    }

    /** In a whole number, a mark before three digits can only group thousands. */
    static double whole(int line, String what, String printed) {
        return decimal(line, what, WHOLE.matcher(printed).matches() ? printed.replaceAll("[,.]", "") : printed)
                .doubleValue();
    }
}

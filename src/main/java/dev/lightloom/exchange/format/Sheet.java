package dev.lightloom.exchange.format;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Port;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.format.Row;
import dev.lightloom.traffic.format.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A small table that someone typed or saved from a spreadsheet, without its comments and empty rows. */
public final class Sheet {
    /** The place of a column that the header lacks. Every row is empty there. */
    static final int ABSENT = Integer.MAX_VALUE;

    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int MOST_ROWS_ABOVE = 1000;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\+?(\\d{1,9})(?:[.,]0{1,2})?");
    private static final Pattern PUNCTUATION = Pattern.compile("[^a-z0-9]");
    private static final Pattern PADDING = Pattern.compile("^\\h+|(?<=\\H)\\h+$");
    private static final Pattern RULE = Pattern.compile("[-=:+ ]*");

    private final List<Row> rows;
    private final UnaryOperator<String> unescape;

    private Sheet(List<Row> rows, UnaryOperator<String> unescape) {
        this.rows = rows;
        this.unescape = unescape;
    }

    /** Reads it whole; {@code unescape} takes off what an export puts before a cell that looks like a formula. */
    public static Sheet read(InputStream file, HeapBudget.Claim heap, UnaryOperator<String> unescape)
            throws IOException {
        byte[] sample = file.readNBytes(SAMPLE_BYTES);
        Table table = new Table(new SequenceInputStream(new ByteArrayInputStream(sample), file), sample, heap);
        List<Row> rows = new ArrayList<>();
        for (Row row = table.next(); row != null; row = table.next()) {
            heap.add(row.heapBytes());
            if (!row.isComment()
                    && !row.cells().stream().allMatch(cell -> RULE.matcher(cell).matches())) {
                rows.add(row);
            }
        }
        return new Sheet(rows, unescape);
    }

    /** A row of column names, and the rows below it. */
    record Header(Row row, List<Row> body) {
        /** Letter case, spaces and punctuation do not count. */
        int column(String name) {
            List<String> names = row.cells().stream().map(Header::key).toList();
            int column = names.indexOf(key(name));
            if (column != names.lastIndexOf(key(name))) {
                throw Refusal.unreadable("Line %d has two columns called %s. Remove one.", row.line(), name);
            }
            return column < 0 ? ABSENT : column;
        }

        private static String key(String name) {
            return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
        }
    }

    List<Row> rows() {
        return rows;
    }

    /** The first row that has all these columns. Rows above it are a title, and repeats of it are passed over. */
    Optional<Header> header(String... columns) {
        for (int index = 0; index < Math.min(rows.size(), MOST_ROWS_ABOVE); index++) {
            Row row = rows.get(index);
            Header candidate = new Header(row, List.of());
            if (Arrays.stream(columns).allMatch(name -> candidate.column(name) != ABSENT)) {
                return Optional.of(new Header(
                        row,
                        rows.subList(index, rows.size()).stream()
                                .filter(below -> !below.cells().equals(row.cells()))
                                .toList()));
            }
        }
        return Optional.empty();
    }

    String text(Row row, int column) {
        return unescape.apply(PADDING.matcher(row.cell(column)).replaceAll(""));
    }

    Optional<Integer> wholeNumber(Row row, int column) {
        Matcher number = WHOLE_NUMBER.matcher(Normalizer.normalize(text(row, column), Normalizer.Form.NFKC));
        return number.matches() ? Optional.of(Integer.parseInt(number.group(1))) : Optional.empty();
    }

    int portNumber(Row row, int column) {
        return wholeNumber(row, column)
                .orElseThrow(() ->
                        Refusal.unreadable("%s, but a port needs a whole number, such as 17.", row.describe(column)));
    }

    /** Reads the cells that name this cluster's switches. */
    Switches switchesOf(Cluster cluster) {
        return new Switches(cluster);
    }

    /** Finds a switch by its name, or by that in another letter case if only one fits. */
    final class Switches {
        private final Cluster cluster;
        private final Map<String, Optional<Integer>> byLowerCase = new HashMap<>();

        private Switches(Cluster cluster) {
            this.cluster = cluster;
            for (int index = 0; index < cluster.switches().size(); index++) {
                byLowerCase.merge(
                        cluster.switches().get(index).name().toLowerCase(Locale.ROOT),
                        Optional.of(index),
                        (one, other) -> Optional.empty());
            }
        }

        Optional<Integer> find(Row row, int column) {
            String name = text(row, column);
            return cluster.switchNamed(name).stream()
                    .boxed()
                    .findFirst()
                    .or(() -> byLowerCase.getOrDefault(name.toLowerCase(Locale.ROOT), Optional.empty()));
        }

        Refusal unknown(Row row, int column) {
            return Refusal.impossible(
                    "%s, which is no switch of the cluster. Its %d switches have names such as '%s'.",
                    row.describe(column),
                    cluster.switches().size(),
                    cluster.switches().get(0).name());
        }

        Port port(Row row, int switchColumn, int portColumn) {
            return new Port(
                    find(row, switchColumn).orElseThrow(() -> unknown(row, switchColumn)), portNumber(row, portColumn));
        }
    }
}

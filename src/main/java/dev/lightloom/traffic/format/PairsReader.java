package dev.lightloom.traffic.format;

import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.NaturalOrder;
import dev.lightloom.traffic.TrafficMatrix;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a table with the columns source, target and bytes, whose endpoints are all numbers or all names. */
final class PairsReader {
    private static final String SUFFIX = "(rank|host|node|server)?(id|name)?";
    private static final Pattern SOURCE = Pattern.compile("(source|src|from|sender|origin)" + SUFFIX);
    private static final Pattern TARGET = Pattern.compile("(target|dst|dest|destination|to|receiver)" + SUFFIX);
    private static final Pattern BYTES = Pattern.compile("(total)?bytes(sent)?|(size|volume|traffic)(in)?bytes");
    private static final Pattern AMOUNT = Pattern.compile("volume|traffic|value|weight|size|demand|amount");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(\\.\\d*+)?([eE][-+]?\\d++)?");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s_#()\\[\\]-]");

    private final Row header;
    private final HeapBudget.Claim heap;
    private final int sourceColumn;
    private final int targetColumn;
    private final int bytesColumn;
    private final Object2IntOpenHashMap<String> endpoints = new Object2IntOpenHashMap<>();

    /** What the first endpoint was, which all others must be too. */
    private String firstEndpoint = "";

    private boolean named;

    private PairsReader(Row header, HeapBudget.Claim heap) {
        this.header = header;
        this.heap = heap;
        this.sourceColumn = column(header, SOURCE);
        this.targetColumn = column(header, TARGET);
        this.bytesColumn = column(header, BYTES) >= 0 ? column(header, BYTES) : column(header, AMOUNT);
        if (bytesColumn < 0) {
            throw Refusal.unreadable(
                    "Line %d names a source and a target but no column of bytes. The header of pairs is"
                            + " source,target,bytes.",
                    header.line());
        }
        endpoints.defaultReturnValue(-1);
    }

    static boolean isHeader(Row row) {
        return column(row, SOURCE) >= 0 && column(row, TARGET) >= 0;
    }

    private static int column(Row header, Pattern names) {
        int[] found = IntStream.range(0, header.cells().size())
                .filter(column -> !header.cell(column).isEmpty()
                        && !Character.isDigit(header.cell(column).charAt(0)))
                .filter(column -> names.matcher(PUNCTUATION
                                .matcher(header.cell(column).toLowerCase(Locale.ROOT))
                                .replaceAll(""))
                        .matches())
                .toArray();
        if (found.length > 1) {
            throw Refusal.unreadable(
                    "%s, and column %d means the same. Keep one of them.", header.describe(found[1]), found[0] + 1);
        }
        return found.length == 0 ? -1 : found[0];
    }

    /** One of the table's first rows is a header. */
    static TrafficMatrix read(Table table, Volumes volumes, Flows flows, HeapBudget.Claim heap, List<String> notes) {
        Row header = table.firstRows().stream()
                .filter(PairsReader::isHeader)
                .reduce((first, second) -> first.isComment() ? second : first)
                .orElseThrow();
        // Between blanks, the sign that makes a header a comment is a cell of its own.
        Row names = header.cell(0).equals("#")
                        && !table.firstRows().stream().allMatch(row -> row.width() >= header.width())
                ? new Row(
                        header.line(), header.cells().subList(1, header.cells().size()))
                : header;
        return new PairsReader(names, heap).readRows(table, volumes, flows, notes);
    }

    private TrafficMatrix readRows(Table table, Volumes volumes, Flows flows, List<String> notes) {
        for (Row row = table.next(); row != null; row = table.next()) {
            if (row.line() < header.line() && isPair(row)) {
                throw Refusal.unreadable(
                        "Line %d looks like a pair, but the header is on line %d. Move the header to the top.",
                        row.line(), header.line());
            }
            if (row.line() <= header.line() || row.isComment() || row.cells().equals(header.cells())) {
                continue;
            }
            if (isTotal(row)) {
                row.noteAsTotal(notes);
                continue;
            }
            if (row.width() > header.cells().size()) {
                throw Refusal.unreadable(
                        "Line %d has %d cells, but the header on line %d has %d. Is there a separator inside a number"
                                + " or a name? Put such a cell in quotes.",
                        row.line(), row.width(), header.line(), header.cells().size());
            }
            int source = endpoint(row, sourceColumn);
            int target = endpoint(row, targetColumn);
            volumes.read(row, bytesColumn, bytes -> flows.add(source, target, bytes));
        }
        volumes.finish();
        if (firstEndpoint.isEmpty()) {
            throw Refusal.impossible(
                    "No pair follows the header on line %d. For a job without traffic, give a pair with 0 bytes.",
                    header.line());
        }
        return named ? inNaturalOrder(flows.matrix()) : flows.matrix();
    }

    private boolean isPair(Row row) {
        return !row.isComment()
                && !row.cell(sourceColumn).isEmpty()
                && !row.cell(targetColumn).isEmpty()
                && Volumes.isNumber(row.cell(bytesColumn));
    }

    private boolean isTotal(Row row) {
        return (row.cell(sourceColumn).isEmpty() || row.cell(targetColumn).isEmpty())
                && row.cells().stream().anyMatch(Row::isTotal);
    }

    private int endpoint(Row row, int column) {
        int known = endpoints.getInt(row.cell(column));
        if (known >= 0) {
            return known;
        }
        String name = row.name(column);
        boolean isName = !NUMBER.matcher(name).matches();
        if (firstEndpoint.isEmpty()) {
            firstEndpoint = name;
            named = isName;
        } else if (isName != named) {
            throw Refusal.unreadable(
                    "%s, but the first endpoint is \"%s\". Give all endpoints as numbers, or all as names.",
                    row.describe(column), firstEndpoint);
        }
        double number = named ? endpoints.size() : Double.parseDouble(name);
        if (number < 0 || number != Math.rint(number)) {
            throw Refusal.impossible("%s, but endpoints are whole numbers from 0.", row.describe(column));
        }
        int endpoint = Flows.endpoint(number, row.line());
        if (endpoints.size() < TrafficFile.MOST_ENDPOINTS) {
            heap.add(2L * (Row.BYTES_PER_CELL + name.length()));
            endpoints.put(name, endpoint);
        }
        return endpoint;
    }

    /** Puts h2 before h10, so that the matrix does not depend on the order of the file's rows. */
    private TrafficMatrix inNaturalOrder(TrafficMatrix matrix) {

        heap.add(TrafficMatrix.heapBytes(matrix.endpoints(), matrix.flowCount()));
        List<String> sorted =
                endpoints.keySet().stream().sorted(NaturalOrder.OF_NAMES).toList();
        int[] newNumbers = new int[sorted.size()];
        for (int number = 0; number < newNumbers.length; number++) {
            newNumbers[endpoints.getInt(sorted.get(number))] = number;
        }
        return matrix.renumbered(newNumbers, newNumbers.length).named(sorted);
    }
}

package dev.lightloom.exchange.format;

import dev.lightloom.exchange.PortMarking.Mark;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.OpticalPort;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.Uplink;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Wiring;
import dev.lightloom.traffic.format.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The cabling CSV: a row for each cable between switches. What is exported can be edited and sent back. */
public final class CablingSheet {
    static final String SWITCH = "switch";
    static final String PORT = "port";
    static final String PEER_SWITCH = "peerSwitch";
    static final String PEER_PORT = "peerPort";
    private static final String GBPS = "gbps";
    private static final String MOVABLE = "movable";
    private static final String OPTICAL_SWITCH = "opticalSwitch";
    private static final String OPTICAL_PORT = "opticalPort";
    private static final String PEER_OPTICAL_PORT = "peerOpticalPort";
    private static final List<String> COLUMNS = List.of(
            SWITCH, PORT, PEER_SWITCH, PEER_PORT, GBPS, MOVABLE, OPTICAL_SWITCH, OPTICAL_PORT, PEER_OPTICAL_PORT);

    private static final Set<String> YES = Set.of("yes", "y", "true", "1", "x");
    private static final Set<String> NO = Set.of("no", "n", "false", "0");

    /** A comma before exactly three digits could also group thousands, and so could the point in 1.600. */
    private static final Pattern SPEED =
            Pattern.compile("(?![1-9]\\d{0,2}\\.\\d\\d0$)\\d{1,9}(\\.\\d+|,(?!\\d{3}$)\\d+)?([eE]\\+?\\d{1,2})?");

    private final Sheet sheet;
    private final Sheet.Switches switches;
    private final Map<String, Integer> columns;

    private CablingSheet(Sheet sheet, Sheet.Header header, Cluster cluster) {
        this.sheet = sheet;
        switches = sheet.switchesOf(cluster);
        columns = COLUMNS.stream().collect(Collectors.toMap(name -> name, header::column));
    }

    /** The header and then the cables. */
    public static List<List<String>> rows(Topology topology) {
        Cluster cluster = topology.cluster();
        Wiring wiring = Wiring.of(topology);
        List<List<String>> rows = new ArrayList<>(List.of(COLUMNS));
        for (Link link : topology.links()) {
            Optional<OpticalPort> near = cluster.uplink(link.a()).map(Uplink::opticalPort);
            Optional<OpticalPort> far = cluster.uplink(link.b()).map(Uplink::opticalPort);
            rows.add(List.of(
                    cluster.switches().get(link.a().switchIndex()).name(),
                    Integer.toString(link.a().number()),
                    cluster.switches().get(link.b().switchIndex()).name(),
                    Integer.toString(link.b().number()),
                    BigDecimal.valueOf(wiring.gbps(wiring.channelOf(link.a())))
                            .stripTrailingZeros()
                            .toPlainString(),
                    cluster.isFixed(link) ? "no" : "yes",
                    near.map(OpticalPort::opticalSwitch).orElse(""),
                    near.map(port -> Integer.toString(port.number())).orElse(""),
                    far.map(port -> Integer.toString(port.number())).orElse("")));
        }
        return rows;
    }

    /** What the rows say about the cluster's ports. Only {@code switch} and {@code port} are needed. */
    public static List<Mark> read(Sheet sheet, Cluster cluster) {
        Sheet.Header header = sheet.header(SWITCH, PORT)
                .orElseThrow(
                        () -> Refusal.unreadable(
                                "No row has the columns switch and port. Start with a header such as switch,port,opticalSwitch,opticalPort."));
        if (header.body().isEmpty()) {
            throw Refusal.unreadable("There is no row below the header. Add one for each movable port.");
        }
        CablingSheet reader = new CablingSheet(sheet, header, cluster);
        return header.body().stream().flatMap(row -> reader.marks(row).stream()).toList();
    }

    private List<Mark> marks(Row row) {
        Port port = port(row, SWITCH, PORT);
        boolean movable = movable(row);
        if (!movable && has(row, OPTICAL_PORT)) {
            throw Refusal.impossible(
                    "Line %d has an opticalPort, but its movable is no. Write yes there, or empty the optical columns.",
                    row.line());
        }
        if (has(row, OPTICAL_SWITCH) && !has(row, OPTICAL_PORT)) {
            throw missing(row, OPTICAL_PORT, OPTICAL_SWITCH);
        }
        if (!has(row, PEER_SWITCH) && !has(row, PEER_PORT) && !has(row, PEER_OPTICAL_PORT)) {
            return List.of(new Mark(row.line(), port, null, movable, gbps(row), optical(row, OPTICAL_PORT)));
        }
        if (!has(row, PEER_SWITCH) || !has(row, PEER_PORT)) {
            throw missing(row, "peerSwitch and peerPort", "a peer");
        }
        // A cable's speed is its slower end's, and says nothing new about either port.
        Port peer = port(row, PEER_SWITCH, PEER_PORT);
        return List.of(
                new Mark(row.line(), port, peer, movable, null, optical(row, OPTICAL_PORT)),
                new Mark(row.line(), peer, port, movable, null, optical(row, PEER_OPTICAL_PORT)));
    }

    private int column(String name) {
        return columns.getOrDefault(name, Sheet.ABSENT);
    }

    private String text(Row row, String name) {
        return sheet.text(row, column(name));
    }

    private boolean has(Row row, String name) {
        return !text(row, name).isEmpty();
    }

    private Port port(Row row, String switchColumn, String portColumn) {
        return switches.port(row, column(switchColumn), column(portColumn));
    }

    private boolean movable(Row row) {
        String word = text(row, MOVABLE).toLowerCase(Locale.ROOT);
        if (column(MOVABLE) != Sheet.ABSENT && !YES.contains(word) && !NO.contains(word)) {
            throw Refusal.unreadable("%s, but movable is yes or no.", row.describe(column(MOVABLE)));
        }
        return !NO.contains(word);
    }

    private @Nullable Double gbps(Row row) {
        if (has(row, GBPS) && !SPEED.matcher(text(row, GBPS)).matches()) {
            throw Refusal.unreadable(
                    "%s, but gbps is a number such as 54.5 or 1600, without grouping or padding.",
                    row.describe(column(GBPS)));
        }
        return has(row, GBPS) ? Double.valueOf(text(row, GBPS).replace(',', '.')) : null;
    }

    private @Nullable OpticalPort optical(Row row, String portColumn) {
        if (!has(row, portColumn)) {
            return null;
        }
        if (!has(row, OPTICAL_SWITCH)) {
            throw missing(row, OPTICAL_SWITCH, portColumn);
        }
        return new OpticalPort(text(row, OPTICAL_SWITCH), sheet.portNumber(row, column(portColumn)));
    }

    private static Refusal missing(Row row, String needed, String given) {
        return Refusal.unreadable("Line %d has %s, and so needs %s too. Fill that in.", row.line(), given, needed);
    }
}

package dev.lightloom.benchmarks.wide;

import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.format.NamedPort;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The benchmark's fabric, in each form in which the service takes one. */
record Torus(Size size) {
    private static final int EAST = Size.SERVERS_PER_SWITCH + 1;
    private static final long FIRST_SWITCH_GUID = 0x0002c90300100000L;
    private static final long FIRST_ADAPTER_GUID = 0x0002c90300200000L;

    private record Cable(int from, int fromPort, int to, int toPort) {}

    /** @param twist how far the last row is shifted against the first, which moves one row of cables */
    private List<Cable> cables(int twist) {
        int side = size.side();
        return IntStream.range(0, 2 * size.switches())
                .mapToObj(index -> {
                    int row = index / 2 / side;
                    int column = index / 2 % side;
                    int below = row + 1 < side ? (row + 1) * side + column : (column + twist) % side;
                    return index % 2 == 0
                            ? new Cable(index / 2, EAST, row * side + (column + 1) % side, EAST + 1)
                            : new Cable(index / 2, EAST + 2, below, EAST + 3);
                })
                .toList();
    }

    Map<String, Object> topology(String clusterId, String routing, int twist) {
        List<NamedLink> links = cables(twist).stream()
                .map(cable -> new NamedLink(
                        new NamedPort("s" + cable.from(), cable.fromPort()),
                        new NamedPort("s" + cable.to(), cable.toPort())))
                .toList();
        return Map.of("clusterId", clusterId, "routing", routing, "links", links);
    }

    String edgeList() {
        return cables(0).stream()
                .map(cable -> cable.from() + " " + cable.to() + "\n")
                .collect(Collectors.joining());
    }

    /** As {@code ibnetdiscover -p} prints it. */
    String ports() {
        StringBuilder text = new StringBuilder();
        for (Cable cable : cables(0)) {
            cable(
                    text,
                    switchEnd(cable.from(), cable.fromPort()),
                    "s" + cable.from(),
                    switchEnd(cable.to(), cable.toPort()),
                    "s" + cable.to());
        }
        for (int server = 0; server < size.servers(); server++) {
            int leaf = server / Size.SERVERS_PER_SWITCH;
            String adapter = "CA %d 1 0x%016x".formatted(size.switches() + server + 1, FIRST_ADAPTER_GUID + server);
            cable(
                    text,
                    switchEnd(leaf, server % Size.SERVERS_PER_SWITCH + 1),
                    "s" + leaf,
                    adapter,
                    "h" + server + " mlx5_0");
        }
        return text.toString();
    }

    private static String switchEnd(int index, int port) {
        return "SW %d %d 0x%016x".formatted(index + 1, port, FIRST_SWITCH_GUID + index);
    }

    private static void cable(StringBuilder text, String a, String nameOfA, String b, String nameOfB) {
        String line = "%s 4x HDR - %s ( '%s' - '%s' )\n";
        text.append(line.formatted(a, b, nameOfA, nameOfB)).append(line.formatted(b, a, nameOfB, nameOfA));
    }

    String hostnames(String prefix) {
        return IntStream.range(0, size.servers())
                .mapToObj(server -> "0x%016x,%s%d\n".formatted(FIRST_ADAPTER_GUID + server, prefix, server))
                .collect(Collectors.joining("", "guid,hostname\n", ""));
    }

    String cabling(boolean movable) {
        return cables(0).stream()
                .map(cable -> "s%d,%d,%s\n".formatted(cable.from(), cable.fromPort(), movable ? "yes" : "no"))
                .collect(Collectors.joining("", "switch,port,movable\n", ""));
    }
}

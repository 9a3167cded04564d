package dev.lightloom.exchange;

import dev.lightloom.testing.Api;
import java.util.ArrayList;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A small fabric with the traits of real ones, in both of ibnetdiscover's forms: four leaves with four servers each,
 * two spines, parallel cables, a slow cable, a server with two adapters, and three adapters that are no servers.
 */
public final class SampleFabric {
    static final long VENDOR_NAMED = 0xe09d730300000f01L;
    static final long LOCALHOST = 0xe09d730300000f02L;

    private record Node(boolean isSwitch, long guid, String description) {
        String id() {
            return format("\"%s-%016x\"", isSwitch ? "S" : "H", guid);
        }
    }

    private record Cable(Node near, int port, Node far, int farPort, String rate) {}

    private static final List<Cable> CABLES = new ArrayList<>();

    static {
        List<Node> spines = List.of(
                new Node(true, 0x2c5eab0300000900L, "MF0;spine1:MQM8700/U1"),
                new Node(true, 0x2c5eab0300000880L, "MF0;spine2:MQM8700/U1"));
        List<Node> leaves = new ArrayList<>();
        for (int leaf = 3; leaf >= 0; leaf--) {
            Node node = new Node(true, 0x2c5eab0300000100L + 0x40L * leaf, "MF0;leaf" + (leaf + 1) + ":MQM8700/U1");
            leaves.add(0, node);
            for (int port = 1; port <= 4; port++) {
                int host = 4 * leaf + port;
                cable(
                        node,
                        port,
                        new Node(false, 0xe09d730300000000L + 16L * host, "node" + host + " mlx5_0"),
                        1,
                        "HDR");
            }
            cable(node, 11, spines.get(0), leaf + 1, "EDR");
            cable(node, 12, spines.get(1), leaf + 1, leaf == 3 ? "QDR" : "EDR");
        }
        cable(leaves.get(0), 13, spines.get(0), 5, "EDR");
        cable(leaves.get(1), 5, new Node(false, 0xe09d730300000011L, "node1 mlx5_1"), 1, "HDR");
        cable(leaves.get(2), 5, new Node(false, VENDOR_NAMED, "MT4123 ConnectX6   Mellanox Technologies"), 1, "HDR");
        cable(leaves.get(3), 5, new Node(false, LOCALHOST, "localhost HCA-1"), 1, "HDR");
        cable(
                spines.get(0),
                41,
                new Node(false, 0x2c5eab0300000910L, "Mellanox Technologies Aggregation Node"),
                1,
                "HDR");
    }

    private SampleFabric() {}

    private static void cable(Node near, int port, Node far, int farPort, String rate) {
        CABLES.add(new Cable(near, port, far, farPort, rate));
        CABLES.add(new Cable(far, farPort, near, port, rate));
    }

    public static JsonNode importAs(Api api, String routing) {
        return api.post("/clusters/imports?format=ibnetdiscover&routing=" + routing, records())
                .expect(201);
    }

    public static String records() {
        return "#\n# Topology file: generated on Mon Jan  4 10:00:00 2027\n#\n"
                + CABLES.stream()
                        .map(Cable::near)
                        .distinct()
                        .map(SampleFabric::recordOf)
                        .collect(Collectors.joining());
    }

    private static String recordOf(Node node) {
        String header = node.isSwitch()
                ? "\nvendid=0x2c9\nswitchguid=0x%x(%1$x)\nSwitch\t41 %s\t\t# \"%s\" enhanced port 0 lid 1 lmc 0\n"
                : "\nvendid=0x2c9\ncaguid=0x%x\nCa\t1 %s\t\t# \"%s\"\n";
        Function<Node, String> portGuid = each -> each.isSwitch() ? "" : format("(%x) ", each.guid());
        return format(header, node.guid(), node.id(), node.description())
                + CABLES.stream()
                        .filter(cable -> cable.near().equals(node))
                        .map(cable -> format(
                                "[%d]%s\t%s[%d]%s\t\t# \"%s\" lid 2 4x%s\n",
                                cable.port(),
                                portGuid.apply(node),
                                cable.far().id(),
                                cable.farPort(),
                                portGuid.apply(cable.far()),
                                cable.far().description(),
                                cable.rate()))
                        .collect(Collectors.joining());
    }

    public static String portReport() {
        return Stream.concat(
                        Stream.of(
                                "DR path slid 0; dlid 0; 0,1 -> new Switch {2c5eab0300000100} portnum 0 lid 0-0 \"\"",
                                "SW     1 40 0x2c5eab0300000100 1x SDR                 'MF0;leaf1:MQM8700/U1'"),
                        CABLES.stream()
                                .map(cable -> format(
                                        "%s 4x %s - %s ( '%s' - '%s' )",
                                        end(cable.near(), cable.port()),
                                        cable.rate(),
                                        end(cable.far(), cable.farPort()),
                                        cable.near().description(),
                                        cable.far().description())))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static String end(Node node, int port) {
        return format("%s     1 %2d 0x%016x", node.isSwitch() ? "SW" : "CA", port, node.guid());
    }

    /** Each of 16 ranks sends to the ranks four before and after it, which in order are on other leaves. */
    static String stridedTraffic() {
        return IntStream.range(0, 16)
                .mapToObj(rank -> rank + "," + (rank + 4) % 16 + ",1e9\n" + rank + "," + (rank + 12) % 16 + ",1e9\n")
                .collect(Collectors.joining("", "source,target,bytes\n", ""));
    }

    private static String format(String pattern, Object... values) {
        return new Formatter(Locale.ROOT).format(pattern, values).toString();
    }
}

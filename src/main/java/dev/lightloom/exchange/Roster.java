package dev.lightloom.exchange;

import dev.lightloom.fabric.Adapter;
import dev.lightloom.fabric.Server;
import dev.lightloom.traffic.NaturalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Gathers adapters into servers. Both come out in the order of their names, whatever order they went in. */
final class Roster {
    private static final String AGGREGATION_NODE = "aggregation-";

    /** Until they come out, a server's adapters are called by their devices. */
    private final Map<String, List<Adapter>> byServer = new HashMap<>();

    private final List<Adapter> others = new ArrayList<>();

    static String hex(long guid) {
        return HexFormat.of().toHexDigits(guid);
    }

    static String aggregationNodeName(long guid) {
        return AGGREGATION_NODE + hex(guid);
    }

    static boolean isAggregationNode(Adapter adapter) {
        return adapter.name().equals(aggregationNodeName(adapter.guid()));
    }

    /** The device tells the adapter from the server's others. */
    void add(String server, String device, Adapter adapter) {
        byServer.computeIfAbsent(server, name -> new ArrayList<>()).add(renamed(adapter, device));
    }

    void addOther(Adapter adapter) {
        others.add(adapter);
    }

    List<Server> servers() {
        return byServer.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(NaturalOrder.OF_NAMES))
                .map(entry -> server(entry.getKey(), entry.getValue()))
                .toList();
    }

    List<Adapter> others() {
        return others.stream().sorted(Comparator.comparing(Adapter::name)).toList();
    }

    private static Server server(String name, List<Adapter> devices) {
        return new Server(
                name,
                devices.stream()
                        .sorted(Comparator.comparing(Adapter::name, NaturalOrder.OF_NAMES))
                        .map(device -> renamed(device, devices.size() == 1 ? name : name + "/" + device.name()))
                        .toList());
    }

    private static Adapter renamed(Adapter adapter, String name) {
        return new Adapter(name, adapter.guid(), adapter.port(), adapter.gbps());
    }
}

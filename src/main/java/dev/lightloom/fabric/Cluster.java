package dev.lightloom.fabric;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hardware that a topology is built from: one revision of a cluster's description. Immutable. Switches, servers
 * and adapters are known everywhere else by their positions in its lists.
 */
public final class Cluster {
    public static final int MAX_SWITCHES = 2048;
    public static final int MAX_ADAPTERS = 16_384;

    /** Uplinks and the ends of fixed cables. Three levels of switches above the most adapters take half as many. */
    public static final int MAX_TRUNK_PORTS = 131_072;

    /** InfiniBand has 15 data lanes at most. */
    public static final int MAX_LANES = 15;

    private final List<Switch> switches;
    private final List<Server> servers;
    private final List<Adapter> otherAdapters;
    private final List<Adapter> adapters;
    private final List<FixedLink> fixedLinks;
    private final int linkBudget;
    private final RoutingEngine routing;
    private final int lanes;

    private final int[] firstAdapter;
    private final Map<String, Integer> switchByName;
    private final Map<String, Integer> serverByName;
    private final Map<Port, Uplink> uplinkByPort = new HashMap<>();
    private final Map<Link, FixedLink> fixedByLink = new HashMap<>();

    /** A cluster whose adapters all belong to servers. */
    public Cluster(
            List<Switch> switches,
            List<Server> servers,
            List<FixedLink> fixedLinks,
            @Nullable Integer linkBudget,
            RoutingEngine routing,
            int lanes) {
        this(switches, servers, List.of(), fixedLinks, linkBudget, routing, lanes);
    }

    /**
     * @param linkBudget the most switch-to-switch cables, fixed ones included; null for all that the ports allow
     * @param routing the engine that the site runs
     * @param lanes the virtual lanes that its routes may use
     * @throws dev.lightloom.refusal.Refusal if the description contradicts itself or cannot be connected
     */
    public Cluster(
            List<Switch> switches,
            List<Server> servers,
            List<Adapter> otherAdapters,
            List<FixedLink> fixedLinks,
            @Nullable Integer linkBudget,
            RoutingEngine routing,
            int lanes) {
        this.switches = List.copyOf(switches);
        this.servers = List.copyOf(servers);
        this.otherAdapters = List.copyOf(otherAdapters);
        this.adapters = Stream.concat(servers.stream().flatMap(s -> s.adapters().stream()), otherAdapters.stream())
                .toList();
        this.fixedLinks = List.copyOf(fixedLinks);
        this.routing = routing;
        this.lanes = lanes;
        this.switchByName = positions(switches, Switch::name);
        this.serverByName = positions(servers, Server::name);
        this.firstAdapter = new int[servers.size() + 1];
        for (int server = 0; server < servers.size(); server++) {
            firstAdapter[server + 1] =
                    firstAdapter[server] + servers.get(server).adapters().size();
        }
        for (int index = 0; index < switches.size(); index++) {
            for (Uplink uplink : switches.get(index).uplinks()) {
                uplinkByPort.put(new Port(index, uplink.port()), uplink);
            }
        }
        fixedLinks.forEach(fixed -> fixedByLink.put(fixed.link(), fixed));
        this.linkBudget = linkBudget != null ? linkBudget : fixedLinks.size() + uplinkByPort.size() / 2;
        ClusterRules.check(this);
    }

    /** About what a cluster takes while it is built and cabled. Counts past a limit are refused before that. */
    public static long heapBytes(long switches, long adapters, long trunkPorts) {
        return 400
                * (Math.min(switches, MAX_SWITCHES)
                        + Math.min(adapters, MAX_ADAPTERS)
                        + Math.min(trunkPorts, MAX_TRUNK_PORTS));
    }

    public long heapBytes() {
        return heapBytes(switches.size(), adapters.size(), trunkPorts());
    }

    /** The ports that hold, or can hold, a switch-to-switch cable. */
    public int trunkPorts() {
        return uplinkByPort.size() + 2 * fixedLinks.size();
    }

    private static <T> Map<String, Integer> positions(List<T> items, Function<T, String> name) {
        Map<String, Integer> positions = new HashMap<>();
        for (int index = 0; index < items.size(); index++) {
            positions.put(name.apply(items.get(index)), index);
        }
        return positions;
    }

    public List<Switch> switches() {
        return switches;
    }

    public List<Server> servers() {
        return servers;
    }

    /** Adapters of no known server. No row runs on them, but they have routes, which the engines balance with all others. */
    public List<Adapter> otherAdapters() {
        return otherAdapters;
    }

    /** Every server's adapters, in server order, and then the {@link #otherAdapters()}. */
    public List<Adapter> adapters() {
        return adapters;
    }

    /** A server's adapters are those from here up to, but not including, {@code firstAdapter(server + 1)}. */
    public int firstAdapter(int server) {
        return firstAdapter[server];
    }

    public List<FixedLink> fixedLinks() {
        return fixedLinks;
    }

    /** The most switch-to-switch cables that a topology may have, fixed ones included. */
    public int linkBudget() {
        return linkBudget;
    }

    public RoutingEngine routing() {
        return routing;
    }

    public int lanes() {
        return lanes;
    }

    public OptionalInt switchNamed(String name) {
        return position(switchByName, name);
    }

    public OptionalInt serverNamed(String name) {
        return position(serverByName, name);
    }

    private static OptionalInt position(Map<String, Integer> positions, String name) {
        Integer index = positions.get(name);
        return index == null ? OptionalInt.empty() : OptionalInt.of(index);
    }

    /** Empty if the port holds a server or a fixed cable, is out of service or does not exist. */
    public Optional<Uplink> uplink(Port port) {
        return Optional.ofNullable(uplinkByPort.get(port));
    }

    public int uplinkCount() {
        return uplinkByPort.size();
    }

    public boolean isFixed(Link link) {
        return fixedByLink.containsKey(link);
    }

    /** The port as a message names it. */
    public String describe(Port port) {
        return switches.get(port.switchIndex()).name() + " port " + port.number();
    }

    public String describe(Link link) {
        return describe(link.a()) + " to " + describe(link.b());
    }
}

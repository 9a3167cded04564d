package dev.lightloom.routing;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.refusal.Refusal;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/**
 * Turns the tables of an engine that is not modelled into routes that can be scored. Every route from a server to a
 * server must arrive. Engines such as ftree leave out others, which no job uses; those are led to the nearest switch
 * that has a route.
 */
public final class DumpedTables {
    private static final int NO_ROUTE = -2;

    private final Wiring wiring;
    private final Cluster cluster;
    private final Destinations destinations;
    private final Entries entries;
    private final int serverAdapters;
    private final int[] sendingSwitches;

    /** A switch's output port for one of the {@link Destinations}, if it has one. */
    @FunctionalInterface
    public interface Entries {
        OptionalInt port(int switchIndex, int destination);
    }

    private DumpedTables(Topology topology, Entries entries) {
        this.entries = entries;
        wiring = Wiring.of(topology);
        cluster = topology.cluster();
        destinations = new Destinations(cluster);
        serverAdapters = cluster.firstAdapter(cluster.servers().size());
        sendingSwitches = cluster.adapters().stream()
                .limit(serverAdapters)
                .mapToInt(adapter -> adapter.port().switchIndex())
                .distinct()
                .toArray();
    }

    /** Refuses entries under which a route from one server to another does not arrive. */
    public static TunedTables of(Topology topology, Entries entries) {
        DumpedTables dump = new DumpedTables(topology, entries);
        int switches = dump.wiring.switches();
        int[] table = new int[dump.destinations.count() * switches];
        for (int destination = 0; destination < dump.destinations.count(); destination++) {
            System.arraycopy(dump.treeTo(destination), 0, table, destination * switches, switches);
        }
        return TunedTables.of(dump.wiring, table, new byte[0]);
    }

    /** A design's tables for the same cables in another revision of its cluster, matched by GUID. */
    public static TunedTables carriedOver(Design design, Topology topology) {
        Destinations former = new Destinations(design.topology().cluster());
        int formerSwitches = former.count() - former.adapters();
        byte[] ports = requireNonNull(design.tables()).ports();
        Long2IntMap byGuid = former.byGuid();
        Destinations now = new Destinations(topology.cluster());
        int[] was = new int[now.count()];
        Arrays.setAll(was, destination -> byGuid.get(now.guid(destination)));
        return of(topology, (switchIndex, destination) -> {
            int here = was[now.ofSwitch(switchIndex)] - former.adapters();
            return here < 0 || was[destination] == Destinations.UNKNOWN
                    ? OptionalInt.empty()
                    : OptionalInt.of(Byte.toUnsignedInt(ports[was[destination] * formerSwitches + here]));
        });
    }

    /** The answer to a request that needs the routes of such an engine and has none. */
    public static Refusal missing(RoutingEngine engine) {
        return Refusal.impossible(
                "The routing is %s, whose routes are known only from its tables, and the topology has none. Send "
                        + "opensm-lfts.dump to /topologies/{id}/table-dumps, or name a routing such as minhop or tuned.",
                engine);
    }

    /** Each switch's channel, grown backwards from the destination so that only routes that arrive are taken. */
    private int[] treeTo(int destination) {
        int root = destinations.switchOf(destination);
        int[] ports = new int[wiring.switches()];
        Arrays.setAll(ports, here -> entries.port(here, destination).orElse(NO_ROUTE));
        int[] tree = new int[ports.length];
        Arrays.fill(tree, NO_ROUTE);
        tree[root] = Routes.ARRIVED;
        IntArrayList reached = IntArrayList.of(root);
        grow(tree, reached, channel -> wiring.port(channel).number() == ports[wiring.switchOf(channel)]);
        if (destination < serverAdapters) {
            if (ports[root] != destinations.lastPort(destination)) {
                throw lost(root, destination, ports[root]);
            }
            for (int source : sendingSwitches) {
                if (tree[source] == NO_ROUTE) {
                    throw lost(source, destination, ports[source]);
                }
            }
        }
        grow(tree, reached, channel -> true);
        return tree;
    }

    private void grow(int[] tree, IntArrayList reached, IntPredicate forwards) {
        for (int head = 0; head < reached.size() && reached.size() < tree.length; head++) {
            int here = reached.getInt(head);
            for (int channel = wiring.firstChannel(here); channel < wiring.firstChannel(here + 1); channel++) {
                int there = wiring.neighbour(channel);
                if (tree[there] == NO_ROUTE && forwards.test(wiring.peer(channel))) {
                    tree[there] = wiring.peer(channel);
                    reached.add(there);
                }
            }
        }
    }

    private Refusal lost(int source, int destination, int port) {
        return Refusal.impossible(
                "%s. Dump the tables again, from the fabric as this topology has it.",
                port == NO_ROUTE
                        ? "The tables give " + cluster.switches().get(source).name() + " no route to "
                                + destinations.name(destination)
                        : "The route to " + destinations.name(destination) + " that leaves through "
                                + cluster.describe(new Port(source, port)) + " never arrives");
    }
}

package dev.lightloom.search.joint;

import dev.lightloom.fabric.Adapter;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.partition.multilevel.CableModel;
import dev.lightloom.partition.multilevel.Groups;
import dev.lightloom.partition.multilevel.Network;
import dev.lightloom.partition.multilevel.Paths;
import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Demand;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.load.Attachments;
import dev.lightloom.traffic.TrafficMatrix;
import it.unimi.dsi.fastutil.ints.Int2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Describes a cluster to the partitioner, in the seconds for which a cut edge keeps each cable busy. */
public final class Networks {
    /** The paths take room for every pair of sites. With more sites than this, uplinks stand in for them. */
    private static final int MOST_SITES = 512;

    /** A message between switches loads other switches' uplinks too, though good cabling keeps most paths short. */
    private static final double ASSUMED_HOPS = 1.5;

    private final Cluster cluster;
    private final Attachments attachments;
    private final TrafficMatrix background;
    private final double bytesPerEdge;

    public Networks(Cluster cluster, @Nullable TrafficMatrix background, double bytesPerEdge) {
        this.cluster = cluster;
        attachments = new Attachments(cluster);
        this.background =
                background != null ? background : TrafficMatrix.builder().build(0);
        this.bytesPerEdge = bytesPerEdge;
    }

    /** While the cabling is open, all that is known of the fabric is how much each switch's uplinks can carry. */
    public Network beforeCabling(Placement placement) {
        return new Network(servers(placement), uplinks(placement));
    }

    Network of(Design design) {
        return new Network(servers(design.placement()), fabric(design));
    }

    private Groups servers(Placement placement) {
        double[] sent = new double[cluster.servers().size()];
        double[] received = new double[sent.length];
        background.forEachFlow((source, target, bytes) -> {
            sent[source] += bytes;
            received[target] += bytes;
        });
        Grouping servers = new Grouping(placement, server -> server);
        return new Groups(
                servers.groupOfPart,
                servers.firstServers()
                        .mapToObj(server -> new Groups.Way(
                                onServer(server, bytesPerEdge),
                                onServer(server, sent[server]),
                                onServer(server, received[server])))
                        .toList());
    }

    private double onServer(int server, double bytes) {
        return bytes * attachments.secondsPerByte(server);
    }

    private Groups uplinks(Placement placement) {
        Wiring ports = new Wiring(cluster);
        Grouping switches = new Grouping(placement, attachments::homeSwitch);
        return new Groups(
                switches.groupOfPart,
                switches.firstServers()
                        .map(attachments::homeSwitch)
                        .mapToDouble(index -> IntStream.range(ports.firstChannel(index), ports.firstChannel(index + 1))
                                .mapToDouble(ports::portGbps)
                                .sum())
                        .mapToObj(gbps -> new Groups.Way(
                                gbps == 0 ? 0 : Cost.secondsOnCable(ASSUMED_HOPS * bytesPerEdge, gbps), 0, 0))
                        .toList());
    }

    private CableModel fabric(Design design) {
        boolean bySwitch = !design.routing().routesPerAdapter();
        Grouping sites = new Grouping(
                design.placement(),
                server -> bySwitch && isOnOneSwitch(server) ? -1 - attachments.homeSwitch(server) : server);
        int[] serverOfSite = sites.firstServers().toArray();
        if (serverOfSite.length > MOST_SITES) {
            return uplinks(design.placement());
        }
        Routes routes = Routes.of(design);
        double[] others = Demand.of(
                        cluster, TrafficMatrix.builder().build(0), design.placement(), background, design.routing())
                .channelBytes(routes);
        Arrays.setAll(
                others,
                channel -> Cost.secondsOnCable(others[channel], routes.wiring().gbps(channel)));
        return new Paths(
                sites.groupOfPart,
                others,
                (source, target, hops) -> trace(routes, serverOfSite[source], serverOfSite[target], hops));
    }

    /** Follows one message a hop at a time, with the bytes that wait at each switch that it has reached. */
    private void trace(Routes routes, int source, int target, Paths.HopConsumer hops) {
        Wiring wiring = routes.wiring();
        int[] exits = new int[wiring.mostChannels()];
        double bytesPerPair =
                bytesPerEdge / adapters(source).size() / adapters(target).size();
        for (int adapter = cluster.firstAdapter(target); adapter < cluster.firstAdapter(target + 1); adapter++) {
            Int2DoubleLinkedOpenHashMap waiting = new Int2DoubleLinkedOpenHashMap();
            adapters(source).forEach(sender -> waiting.addTo(sender.port().switchIndex(), bytesPerPair));
            while (!waiting.isEmpty()) {
                int here = waiting.firstIntKey();
                double bytes = waiting.removeFirstDouble();
                int count = routes.exits(here, adapter, exits);
                for (int exit = 0; exit < count; exit++) {
                    hops.accept(exits[exit], Cost.secondsOnCable(bytes / count, wiring.gbps(exits[exit])));
                    waiting.addTo(wiring.neighbour(exits[exit]), bytes / count);
                }
            }
        }
    }

    private List<Adapter> adapters(int server) {
        return cluster.servers().get(server).adapters();
    }

    private boolean isOnOneSwitch(int server) {
        return adapters(server).stream()
                .allMatch(adapter -> adapter.port().switchIndex() == attachments.homeSwitch(server));
    }

    /** The parts grouped by some key of their servers, with the groups numbered from 0 as they first occur. */
    private static final class Grouping {
        private final int[] groupOfPart;
        private final IntArrayList firstServers = new IntArrayList();

        Grouping(Placement placement, IntUnaryOperator keyOfServer) {
            groupOfPart = new int[placement.rows()];
            Int2IntOpenHashMap groupOfKey = new Int2IntOpenHashMap();
            for (int part = 0; part < groupOfPart.length; part++) {
                int server = placement.serverOf(part);
                groupOfPart[part] = groupOfKey.computeIfAbsent(keyOfServer.applyAsInt(server), key -> {
                    firstServers.add(server);
                    return firstServers.size() - 1;
                });
            }
        }

        /** One server of each group. */
        IntStream firstServers() {
            return firstServers.intStream();
        }
    }
}

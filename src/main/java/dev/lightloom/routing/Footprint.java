package dev.lightloom.routing;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.FixedLink;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import java.util.Arrays;

/** About the most heap, in bytes, that each kind of routing work takes on a cluster, known before any of it is done. */
public final class Footprint {
    private final long switches;
    private final long destinations;
    private final long channels;

    /** See {@link Turns}. */
    private final long turns;

    /** A flow between two servers spreads over all pairs of their adapters. */
    private final long spread;

    public Footprint(Cluster cluster) {
        switches = cluster.switches().size();
        destinations = switches + cluster.adapters().size();
        channels = cluster.trunkPorts();
        long[] ports = cluster.switches().stream()
                .mapToLong(each -> each.uplinks().size())
                .toArray();
        for (FixedLink fixed : cluster.fixedLinks()) {
            ports[fixed.link().a().switchIndex()]++;
            ports[fixed.link().b().switchIndex()]++;
        }
        turns = Arrays.stream(ports).map(count -> count * count).sum();
        long adapters = cluster.servers().stream()
                .mapToInt(server -> server.adapters().size())
                .max()
                .orElse(1);
        spread = adapters * adapters;
    }

    private long rows(RoutingEngine engine) {
        return engine.routesPerAdapter() ? destinations : switches;
    }

    /** {@link Routes}, with a copy of the tables if they are given. */
    public long routes(RoutingEngine engine) {
        boolean given = engine == RoutingEngine.TUNED || !engine.isModelled();
        return (given ? 6 : 4) * rows(engine) * switches + 32 * channels;
    }

    /** {@link TunedTables} on their way to or from the database, which sends a byte as two digits. */
    public long storedTables() {
        return 8 * destinations * switches;
    }

    /** {@link Routes}, and their proof by {@link CreditLoops}. */
    public long proof(RoutingEngine engine) {
        return routes(engine) + 4 * turns;
    }

    /** A {@link CostModel} of so many matrices and flows in all, and the routes that it prices. */
    public long cost(RoutingEngine engine, int matrices, long flows) {
        return routes(engine) + demand(engine, matrices, flows);
    }

    private long demand(RoutingEngine engine, int matrices, long flows) {
        long offers = Math.min(flows * spread, matrices * rows(engine) * switches);
        return 30 * offers + matrices * (64 * destinations + 8 * channels);
    }

    /** {@link Lanes}, up to so many, where a typical route has so many hops. */
    public long laneCount(RoutingEngine engine, int lanes, int hops) {
        long paths = destinations * switches;
        return switch (engine) {
            case LASH -> 5 * switches * switches + 8 * turns + lanes * (8 * turns + 24 * channels);
            case DFSSSP -> 16 * paths + 4 * Math.min(DfssspLanes.MOST_TURNS, paths * hops) + 12 * turns;
            case MINHOP, ECMP, TUNED, FTREE, UPDN, OTHER -> 0;
        };
    }

    /** The tuner keeps eight tables, the load of each entry, and a graph of turns for each lane. */
    public long tuning(int lanes, int matrices, long flows) {
        return (40 + 8L * matrices) * destinations * switches
                + (28 + 16L * lanes) * turns
                + 2 * demand(RoutingEngine.TUNED, matrices, flows);
    }

    /** What {@link LoadedFabric} adds to {@link #cost}: each cable's load, and the flows over so many of them. */
    public long flowsOfLinks(RoutingEngine engine, long flows, int links) {
        // A busy cable serves its share of the destinations.
        long traced = Math.min(rows(engine), flows * spread) / Math.max(1, channels / switches / 2);
        return 128 * channels + 8L * links * traced * switches;
    }

    /** What {@link Explainer} adds to {@link #cost}: a count of lanes, then flows, then routes without one cable. */
    public long explanation(RoutingEngine engine, int lanes, long flows, int hops) {
        return Math.max(
                flowsOfLinks(engine, flows, Explainer.LINKS_SHOWN),
                flowsOfLinks(engine, flows, 0) + Math.max(laneCount(engine, lanes, hops), proof(engine)));
    }

    /** The hops from the first switch to the farthest, which stand in for those of a typical route. */
    public static int hops(Topology topology) {
        int[] hops = new int[topology.cluster().switches().size()];
        Wiring.of(topology).hopsFrom(0, hops, new int[hops.length]);
        return Arrays.stream(hops).max().orElseThrow();
    }
}

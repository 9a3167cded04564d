package dev.lightloom.routing;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.routing.Explanation.BusyLink;
import dev.lightloom.routing.Explanation.Flow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Picks out the heaviest flows over one direction of a cable, from the flows that it is shown. */
final class LinkFlows {
    private static final double[] UNUSED = {};

    private final Routes routes;
    private final Cluster cluster;
    private final LinkLoad load;
    private final int channel;
    private final int mostFlows;

    /** For each destination met so far, the part of each switch's traffic to it that crosses the link. */
    private final double[][] shares;

    private final List<Flow> heaviest = new ArrayList<>();
    private double bytesToBeat;

    LinkFlows(Routes routes, LinkLoad load, int mostFlows) {
        this.mostFlows = mostFlows;
        this.routes = routes;
        this.load = load;
        cluster = routes.wiring.cluster();
        channel = routes.wiring.channelOf(load.from());
        shares = new double[routes.destinations.count()][];
    }

    void consider(int sourceServer, int targetServer, double bytes) {
        if (bytes <= bytesToBeat) {
            return;
        }
        double crossing = bytes * shareOf(sourceServer, targetServer);
        if (crossing > bytesToBeat) {
            heaviest.add(new Flow(sourceServer, targetServer, crossing));
            heaviest.sort(Comparator.comparingDouble(Flow::bytes).reversed());
            if (heaviest.size() > mostFlows) {
                heaviest.remove(mostFlows);
                bytesToBeat = heaviest.get(mostFlows - 1).bytes();
            }
        }
    }

    BusyLink toBusyLink() {
        return new BusyLink(load.from(), load.to(), load.bytes(), load.seconds(), List.copyOf(heaviest));
    }

    private double shareOf(int sourceServer, int targetServer) {
        int firstSource = cluster.firstAdapter(sourceServer);
        int sources = cluster.firstAdapter(sourceServer + 1) - firstSource;
        int firstTarget = cluster.firstAdapter(targetServer);
        int targets = cluster.firstAdapter(targetServer + 1) - firstTarget;
        double sum = 0;
        for (int target = firstTarget; target < firstTarget + targets; target++) {
            double[] share = sharesTo(target);
            for (int source = firstSource; source < firstSource + sources && share.length > 0; source++) {
                sum += share[routes.destinations.switchOf(source)];
            }
        }
        return sum == 0 ? 0 : sum / (sources * targets);
    }

    private double[] sharesTo(int adapter) {
        Destinations destinations = routes.destinations;
        int destination =
                routes.engine().routesPerAdapter() ? adapter : destinations.ofSwitch(destinations.switchOf(adapter));
        if (shares[destination] == null) {
            shares[destination] = trace(destination);
        }
        return shares[destination];
    }

    private double[] trace(int destination) {
        Wiring wiring = routes.wiring;
        int[] exits = new int[wiring.mostChannels()];
        if (Arrays.stream(exits, 0, routes.exits(wiring.switchOf(channel), destination, exits))
                .noneMatch(exit -> exit == channel)) {
            return UNUSED;
        }
        int[] order = new int[wiring.switches()];
        routes.upstreamFirst(destination, order, new int[order.length]);
        double[] share = new double[order.length];
        for (int position = order.length - 2; position >= 0; position--) {
            int count = routes.exits(order[position], destination, exits);
            double sum = 0;
            for (int exit = 0; exit < count; exit++) {
                sum += exits[exit] == channel ? 1 : share[wiring.neighbour(exits[exit])];
            }
            share[order[position]] = sum / count;
        }
        return share;
    }
}

package dev.lightloom.search.bound;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.routing.Demand;
import dev.lightloom.routing.Destinations;
import dev.lightloom.search.LowerBound.Kind;
import java.util.Arrays;
import java.util.List;

/** Bounds for traffic whose servers are settled, so that the demand between switches is known. */
final class PlacedBounds {
    private final Hardware hardware;
    private final Strongest strongest;
    private final Destinations destinations;

    /** All routings but ECMP send what one switch has for one destination over one path. */
    private final boolean unsplit;

    private final Grain grain = new Grain();

    PlacedBounds(Cluster cluster, RoutingEngine routing, Hardware hardware, Strongest strongest) {
        this.hardware = hardware;
        this.strongest = strongest;
        destinations = new Destinations(cluster);
        unsplit = routing != RoutingEngine.ECMP;
    }

    /** Returns the fewest byte-hops that the demand can take. */
    double add(Demand demand) {
        strongest.server(demand.serverSeconds());
        int switches = hardware.switches();
        double[][] sent = new double[switches][switches];
        double[][] received = new double[switches][switches];
        FlowLists leaving = new FlowLists(switches);
        FlowLists arriving = new FlowLists(switches);
        demand.forEachOffer((source, destination, bytes) -> {
            int target = destinations.switchOf(destination);
            sent[source][target] += bytes;
            received[target][source] += bytes;
            if (unsplit) {
                leaving.add(source, bytes);
                arriving.add(target, bytes);
                grain.add(bytes);
            }
        });
        double byteHops = Math.max(oneSide(sent), oneSide(received));
        fabric(Kind.TOTAL_HOPS, hardware.overFabric(byteHops));
        for (FlowLists flows : List.of(leaving, arriving)) {
            for (int here = 0; here < switches; here++) {
                fabric(
                        Kind.UNSPLIT_FLOW,
                        hardware.overCable(here, fullestPort(flows.ascending(here), hardware.ports(here))));
            }
        }
        return byteHops;
    }

    private double oneSide(double[][] bytesBySwitch) {
        double byteHops = 0;
        for (int here = 0; here < bytesBySwitch.length; here++) {
            double[] flows = bytesBySwitch[here];
            Arrays.sort(flows);
            fabric(Kind.SWITCH_UPLINKS, hardware.throughSwitch(here, FlowLists.beyond(flows, 0)));
            byteHops += hardware.byteHops(flows, hardware.ports(here), 0, 1);
        }
        return byteHops;
    }

    /** Pigeonholes: of the j * ports + 1 heaviest flows, some port takes j + 1, and those are at least the lightest. */
    private static double fullestPort(double[] ascending, int ports) {
        double[] before = new double[ascending.length + 1];
        for (int index = 0; index < ascending.length; index++) {
            before[index + 1] = before[index] + ascending[index];
        }
        double fullest = 0;
        for (int shared = 0; ports > 0 && shared * ports < ascending.length; shared++) {
            int lightest = ascending.length - 1 - shared * ports;
            fullest = Math.max(fullest, before[lightest + shared + 1] - before[lightest]);
        }
        return fullest;
    }

    private void fabric(Kind kind, double seconds) {
        strongest.fabric(kind, hardware.roundUp(seconds, grain.bytes()));
    }
}

package dev.lightloom.search.bound;

import dev.lightloom.fabric.Adapter;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Components;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.search.LowerBound.Kind;
import dev.lightloom.search.Seats;
import dev.lightloom.search.load.Attachments;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Bounds for rows that may go anywhere. They rest on how few rows fit on one server, and on one switch. */
final class MovableBounds {
    private final Hardware hardware;
    private final Strongest strongest;
    private final int rowsPerServer;
    private final double secondsPerServerByte;

    /** Unbounded if a server has adapters on several switches, which leaves only the bound on server cables. */
    private final long rowsPerSwitch;

    /** The most paths that a flow between two rows can take; 0 if that is limited only by the ports. */
    private final int paths;

    private record Flow(int source, int target, double bytes) {}

    MovableBounds(Cluster cluster, Seats seats, RoutingEngine routing, Hardware hardware, Strongest strongest) {
        this.hardware = hardware;
        this.strongest = strongest;
        rowsPerServer = seats.ranksPerServer();
        Attachments attachments = new Attachments(cluster);
        secondsPerServerByte = seats.servers().stream()
                .mapToDouble(attachments::secondsPerByte)
                .min()
                .orElse(0);
        long[] rowsAt = new long[hardware.switches()];
        int mostAdapters = 1;
        for (int server : seats.servers()) {
            List<Adapter> adapters = cluster.servers().get(server).adapters();
            int home = attachments.homeSwitch(server);
            boolean oneSwitch =
                    adapters.stream().allMatch(adapter -> adapter.port().switchIndex() == home);
            rowsAt[home] += oneSwitch ? rowsPerServer : Integer.MAX_VALUE;
            mostAdapters = Math.max(mostAdapters, adapters.size());
        }
        rowsPerSwitch = Math.max(1, Arrays.stream(rowsAt).max().orElseThrow());
        paths = routing == RoutingEngine.ECMP ? 0 : routing == RoutingEngine.LASH ? 1 : mostAdapters;
    }

    /** @param backgroundByteHops the least that other jobs add */
    void add(TrafficMatrix matrix, double backgroundByteHops) {
        FlowLists sent = new FlowLists(matrix.endpoints());
        FlowLists received = new FlowLists(matrix.endpoints());
        matrix.forEachFlow((source, target, bytes) -> {
            sent.add(source, bytes);
            received.add(target, bytes);
        });
        double byteHops = Math.max(oneSide(sent, matrix.endpoints()), oneSide(received, matrix.endpoints()));
        strongest.fabric(Kind.TOTAL_HOPS, hardware.overFabric(byteHops + backgroundByteHops));
        double cut = surelyCut(matrix, sent);
        strongest.fabric(Kind.SWITCH_UPLINKS, hardware.throughBestSwitch(cut));
        if (paths > 0) {
            strongest.fabric(Kind.UNSPLIT_FLOW, hardware.overBestCable(cut / paths));
        }
    }

    private double oneSide(FlowLists lists, int rows) {
        double byteHops = 0;
        double mostLeaving = 0;
        for (int row = 0; row < rows; row++) {
            double[] flows = lists.ascending(row);
            strongest.server(FlowLists.beyond(flows, rowsPerServer - 1L) * secondsPerServerByte);
            mostLeaving = Math.max(mostLeaving, FlowLists.beyond(flows, rowsPerSwitch - 1));
            byteHops += hardware.byteHops(flows, hardware.mostPorts, rowsPerSwitch - 1, rowsPerSwitch);
        }
        strongest.fabric(Kind.SWITCH_UPLINKS, hardware.throughBestSwitch(mostLeaving));
        return byteHops;
    }

    /** Once the heaviest flows tie more rows together than a switch holds, one of them must cross a cable. */
    private double surelyCut(TrafficMatrix matrix, FlowLists sent) {
        int rows = matrix.endpoints();
        if (rowsPerSwitch >= rows) {
            return 0;
        }
        // A row's heaviest few flows are enough: they alone would overfill a switch.
        double[] lightestKept = new double[rows];
        Arrays.setAll(lightestKept, row -> {
            double[] flows = sent.ascending(row);
            return flows.length < rowsPerSwitch ? 0 : flows[flows.length - (int) rowsPerSwitch];
        });
        double floor = Arrays.stream(lightestKept).max().orElseThrow();
        List<Flow> heavy = new ArrayList<>();
        matrix.forEachFlow((source, target, bytes) -> {
            if (bytes > floor) {
                heavy.add(new Flow(source, target, bytes));
            }
        });
        heavy.sort(Comparator.comparingDouble(Flow::bytes).reversed());
        Components groups = new Components(rows);
        for (Flow flow : heavy) {
            if (groups.join(flow.source(), flow.target()) && groups.sizeOf(flow.source()) > rowsPerSwitch) {
                return flow.bytes();
            }
        }
        return floor;
    }
}

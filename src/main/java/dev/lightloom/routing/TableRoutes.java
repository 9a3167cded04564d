package dev.lightloom.routing;

import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RoutingEngine;
import java.util.Arrays;

/** Routes with one output port per switch and destination, as InfiniBand's forwarding tables hold them. */
final class TableRoutes extends Routes {
    private final int switches;
    private final boolean rowPerAdapter;
    private final int[] table;
    private final byte[] lanes;

    /**
     * @param table as {@link TableEngine#table()}
     * @param lanes indexed like the table; empty if there is one lane, or the subnet manager chooses them
     */
    TableRoutes(Wiring wiring, RoutingEngine engine, Destinations destinations, int[] table, byte[] lanes) {
        super(wiring, engine, destinations);
        this.switches = wiring.switches();
        this.rowPerAdapter = engine.routesPerAdapter();
        this.table = table;
        this.lanes = lanes;
    }

    static TableRoutes read(Wiring wiring, TunedTables tables) {
        Destinations destinations = new Destinations(wiring.cluster());
        int switches = wiring.switches();
        byte[] ports = tables.ports();
        int[] table = new int[destinations.count() * switches];
        if (ports.length != table.length) {
            throw new IllegalArgumentException("The tables have " + ports.length + " entries, not " + table.length);
        }
        int[] channelAt = new int[1 << Byte.SIZE];
        for (int here = 0; here < switches; here++) {
            Arrays.fill(channelAt, ARRIVED);
            for (int channel = wiring.firstChannel(here); channel < wiring.firstChannel(here + 1); channel++) {
                if (wiring.peer(channel) != Wiring.FREE) {
                    channelAt[wiring.port(channel).number()] = channel;
                }
            }
            for (int destination = 0; destination < destinations.count(); destination++) {
                int entry = destination * switches + here;
                int port = Byte.toUnsignedInt(ports[entry]);
                table[entry] = channelAt[port];
                boolean arrived = destinations.switchOf(destination) == here;
                if (arrived ? port != destinations.lastPort(destination) : table[entry] == ARRIVED) {
                    throw new IllegalArgumentException("Destination " + destination + " cannot be reached through "
                            + wiring.cluster().describe(new Port(here, port)));
                }
            }
        }
        return new TableRoutes(wiring, RoutingEngine.TUNED, destinations, table, tables.lanes());
    }

    private int rowOf(int destination) {
        return (rowPerAdapter ? destination : destinations.switchOf(destination)) * switches;
    }

    @Override
    public int exits(int switchIndex, int destination, int[] channels) {
        int channel = table[rowOf(destination) + switchIndex];
        if (channel == ARRIVED) {
            return 0;
        }
        channels[0] = channel;
        return 1;
    }

    @Override
    public int lane(int sourceSwitch, int destination) {
        return lanes.length == 0 ? 0 : lanes[rowOf(destination) + sourceSwitch];
    }

    @Override
    public int upstreamFirst(int destination, int[] order, int[] scratch) {
        int row = rowOf(destination);
        int[] feeders = scratch;
        Arrays.fill(feeders, 0);
        for (int here = 0; here < switches; here++) {
            if (table[row + here] != ARRIVED) {
                feeders[wiring.neighbour(table[row + here])]++;
            }
        }
        // Each switch is written first and kept only if it is ready, which spares a branch that cannot be predicted.
        int listed = 0;
        for (int here = 0; here < switches; here++) {
            order[listed] = here;
            listed += feeders[here] == 0 ? 1 : 0;
        }
        for (int head = 0; head < listed && listed < switches; head++) {
            int channel = table[row + order[head]];
            if (channel != ARRIVED) {
                int next = wiring.neighbour(channel);
                order[listed] = next;
                listed += --feeders[next] == 0 ? 1 : 0;
            }
        }
        return listed;
    }
}

package dev.lightloom.routing;

import java.util.Arrays;
import java.util.Optional;

/**
 * Forwarding tables, our own or those of a dump, in the form in which they are stored. Both arrays are indexed by
 * {@code destination * switches + switch} and hold unsigned bytes. The {@link Destinations} are the adapters and, after
 * them, the switches.
 */
public final class TunedTables {
    private final byte[] ports;
    private final byte[] lanes;

    /**
     * @param ports the port through which the switch forwards to the destination
     * @param lanes the virtual lane of the route that starts at the switch and ends at the destination; empty if all share the first
     */
    public TunedTables(byte[] ports, byte[] lanes) {
        this.ports = ports.clone();
        this.lanes = lanes.clone();
    }

    /** From a table of channels like {@link TableEngine#table()}, with a row for every destination. */
    public static TunedTables of(Wiring wiring, int[] channels, byte[] lanes) {
        Destinations destinations = new Destinations(wiring.cluster());
        byte[] ports = new byte[channels.length];
        for (int entry = 0; entry < ports.length; entry++) {
            ports[entry] = (byte)
                    (channels[entry] == Routes.ARRIVED
                            ? destinations.lastPort(entry / wiring.switches())
                            : wiring.port(channels[entry]).number());
        }
        return new TunedTables(ports, lanes);
    }

    /** An engine's routes as tables on one lane; empty if they could deadlock there. Not for {@code ecmp}. */
    public static Optional<TunedTables> onOneLane(Routes routes) {
        if (CreditLoops.existToAnyDestination(routes)) {
            return Optional.empty();
        }
        int switches = routes.wiring.switches();
        int[] channels = new int[routes.destinations.count() * switches];
        int[] exit = new int[1];
        Arrays.setAll(
                channels,
                entry -> routes.exits(entry % switches, entry / switches, exit) == 0 ? Routes.ARRIVED : exit[0]);
        return Optional.of(of(routes.wiring, channels, new byte[0]));
    }

    public byte[] ports() {
        return ports.clone();
    }

    public byte[] lanes() {
        return lanes.clone();
    }
}

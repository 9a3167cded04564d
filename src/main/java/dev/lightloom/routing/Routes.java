package dev.lightloom.routing;

import dev.lightloom.fabric.RoutingEngine;
import java.util.Arrays;
import java.util.List;

/**
 * Where every switch sends the packets for each of the {@link Destinations}. Those that the factories here return are
 * immutable, and later changes to the wiring do not reach them.
 */
public abstract sealed class Routes permits TableRoutes, EcmpRoutes {
    /** In a table of channels, the entry of the destination's own switch. */
    public static final int ARRIVED = -1;

    final Wiring wiring;
    final Destinations destinations;
    private final RoutingEngine engine;

    Routes(Wiring wiring, RoutingEngine engine, Destinations destinations) {
        this.wiring = wiring;
        this.engine = engine;
        this.destinations = destinations;
    }

    public static Routes of(Design design) {
        Wiring wiring = Wiring.of(design.topology());
        TunedTables tables = design.tables();
        return tables == null ? of(wiring, design.routing()) : of(wiring, tables);
    }

    /** For a connected wiring, and any engine but {@code tuned}. */
    public static Routes of(Wiring wiring, RoutingEngine engine) {
        if (!wiring.isConnected()) {
            throw new IllegalArgumentException("A wiring that is not connected has no routes");
        }
        if (engine == RoutingEngine.ECMP) {
            return new EcmpRoutes(wiring.copy());
        }
        TableEngine tables = TableEngine.of(wiring.copy(), engine);
        tables.refill();
        return tables.routes();
    }

    public static Routes of(Wiring wiring, TunedTables tables) {
        return TableRoutes.read(wiring.copy(), tables);
    }

    /** The cables that were routed. Not to be changed. */
    public final Wiring wiring() {
        return wiring;
    }

    public final RoutingEngine engine() {
        return engine;
    }

    public final Destinations destinations() {
        return destinations;
    }

    /** The switch's output ports for an adapter, or for any other destination. Only {@code ecmp} has several. */
    public final List<Integer> ports(int switchIndex, int destination) {
        if (destinations.switchOf(destination) == switchIndex) {
            return List.of(destinations.lastPort(destination));
        }
        int[] channels = new int[engine == RoutingEngine.ECMP ? wiring.mostChannels() : 1];
        Integer[] ports = new Integer[exits(switchIndex, destination, channels)];
        for (int exit = 0; exit < ports.length; exit++) {
            ports[exit] = wiring.port(channels[exit]).number();
        }
        return Arrays.asList(ports);
    }

    /**
     * The channels over which a switch splits a destination's traffic evenly; none at the destination's own switch.
     *
     * @param channels receives them, and has room for {@link Wiring#mostChannels()}
     * @return how many there are
     */
    public abstract int exits(int switchIndex, int destination, int[] channels);

    /**
     * The lane of the {@code tuned} route that starts at a switch. It is 0 under the other routings, whose lanes the
     * subnet manager hands out.
     */
    public abstract int lane(int sourceSwitch, int destination);

    /**
     * Lists the switches so that each comes before those that it forwards to, and the destination's own last.
     *
     * @param scratch as long as {@code order}, with a place for each switch
     * @return how many were listed: all, unless the routes run in a circle
     */
    public abstract int upstreamFirst(int destination, int[] order, int[] scratch);
}

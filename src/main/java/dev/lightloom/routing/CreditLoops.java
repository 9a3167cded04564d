package dev.lightloom.routing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Proves forwarding tables free of deadlock, or finds that they are not. It looks only at the finished tables, and
 * shares no search with the code that makes them.
 */
public final class CreditLoops {
    private final Routes routes;
    private final Wiring wiring;
    private final Turns turns;

    /** For each turn, a bit for each lane in which some route takes it. */
    private final int[] lanesOfTurn;

    private int lanesInUse = 1;

    private CreditLoops(Routes routes, int destinations) {
        this.routes = routes;
        wiring = routes.wiring;
        turns = new Turns(wiring);
        lanesOfTurn = new int[turns.count()];
        for (int destination = 0; destination < destinations; destination++) {
            collectTurns(destination);
        }
    }

    /**
     * Whether the routes to the adapters, from any switch, can deadlock. Routes that are not {@code tuned} are taken
     * to share one lane. Not for {@code ecmp}.
     */
    public static boolean exist(Routes routes) {
        return new CreditLoops(routes, routes.destinations.adapters()).found();
    }

    /** The same, with the routes to the switches themselves. */
    static boolean existToAnyDestination(Routes routes) {
        return new CreditLoops(routes, routes.destinations.count()).found();
    }

    /**
     * Proves that every switch reaches every adapter and every switch, and that no lane has a credit loop.
     *
     * @return the lanes that the routes use
     * @throws IllegalArgumentException if that is not so
     */
    public static int proveNone(Routes routes) {
        CreditLoops loops = new CreditLoops(routes, routes.destinations.count());
        if (loops.found()) {
            throw new IllegalArgumentException("The tables have a credit loop");
        }
        return Integer.SIZE - Integer.numberOfLeadingZeros(loops.lanesInUse);
    }

    private void collectTurns(int destination) {
        int switches = wiring.switches();
        int[] order = new int[switches];
        int[] lanesThrough = new int[switches];
        if (routes.upstreamFirst(destination, order, lanesThrough) < switches) {
            throw new IllegalArgumentException("The routes to destination " + destination + " run in a circle");
        }
        Arrays.fill(lanesThrough, 0);
        int[] exit = new int[1];
        for (int here : order) {
            if (routes.exits(here, destination, exit) > 0) {
                int from = exit[0];
                int next = wiring.neighbour(from);
                lanesThrough[here] |= 1 << routes.lane(here, destination);
                lanesThrough[next] |= lanesThrough[here];
                lanesInUse |= lanesThrough[here];
                if (routes.exits(next, destination, exit) > 0) {
                    lanesOfTurn[turns.of(from, exit[0])] |= lanesThrough[here];
                }
            }
        }
    }

    private boolean found() {
        for (int lanes = lanesInUse; lanes != 0; lanes &= lanes - 1) {
            if (hasCycle(Integer.lowestOneBit(lanes))) {
                return true;
            }
        }
        return false;
    }

    /** Takes away channels that wait for no other, until none is left or all that are left wait. */
    private boolean hasCycle(int laneBit) {
        int[] waitsFor = new int[wiring.channels()];
        for (int onto = 0; onto < waitsFor.length; onto++) {
            for (int from : turningOnto(onto, laneBit)) {
                waitsFor[from]++;
            }
        }
        IntArrayList drained = new IntArrayList();
        for (int channel = 0; channel < waitsFor.length; channel++) {
            if (waitsFor[channel] == 0) {
                drained.add(channel);
            }
        }
        for (int head = 0; head < drained.size(); head++) {
            for (int from : turningOnto(drained.getInt(head), laneBit)) {
                if (--waitsFor[from] == 0) {
                    drained.add(from);
                }
            }
        }
        return drained.size() < waitsFor.length;
    }

    private int[] turningOnto(int onto, int laneBit) {
        IntArrayList channels = new IntArrayList();
        int here = wiring.switchOf(onto);
        for (int port = wiring.firstChannel(here); port < wiring.firstChannel(here + 1); port++) {
            int from = wiring.peer(port);
            if (from != Wiring.FREE && (lanesOfTurn[turns.of(from, onto)] & laneBit) != 0) {
                channels.add(from);
            }
        }
        return channels.toIntArray();
    }
}

package dev.lightloom.routing.tuned;

import dev.lightloom.routing.Turns;
import dev.lightloom.routing.Wiring;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lane of each destination, and the guard that lets the table change only in ways that cannot deadlock. */
final class LaneBook {
    private final TableLoads loads;
    private final Wiring wiring;
    private final int[] table;
    private final RandomGenerator random;
    private final Turns turns;
    private final Lane[] lanes;
    private final int[] laneOf;
    private final int[][] destinationsOf;

    /** The switches whose turns a change affects, and the entries that they had. */
    private final IntArrayList affected = new IntArrayList();

    private final int[] entryBefore;
    private final boolean[] isAffected;

    private @Nullable Wish wish;
    private double wishedGain;

    /** A turn that a better route needed, and that its lane refused. */
    record Wish(int lane, int from, int onto) {}

    LaneBook(TableLoads loads, int most, RandomGenerator random) {
        this.loads = loads;
        this.random = random;
        wiring = loads.wiring;
        table = loads.table;
        turns = new Turns(wiring);
        lanes = new Lane[Math.min(most, loads.switches)];
        Arrays.setAll(lanes, lane -> new Lane(turns));
        int[] regions = regions();
        laneOf = new int[loads.destinations.count()];
        Arrays.setAll(laneOf, destination -> regions[loads.destinations.switchOf(destination)]);
        destinationsOf = new int[lanes.length][];
        Arrays.setAll(
                destinationsOf,
                lane -> IntStream.range(0, laneOf.length)
                        .filter(destination -> laneOf[destination] == lane)
                        .toArray());
        entryBefore = new int[loads.switches];
        isAffected = new boolean[loads.switches];
    }

    /**
     * Deals the switches out to the lanes in compact regions, since routes that all lead to one region seldom close a
     * cycle. The centres lie far apart, and take turns at claiming their nearest switch.
     */
    private int[] regions() {
        int switches = loads.switches;
        int[][] nearestFirst = new int[lanes.length][switches];
        int[] hops = new int[switches];
        int[] fromCentres = new int[switches];
        Arrays.fill(fromCentres, switches);
        int centre = random.nextInt(switches);
        for (int[] order : nearestFirst) {
            wiring.hopsFrom(centre, hops, order);
            Arrays.setAll(fromCentres, here -> Math.min(fromCentres[here], hops[here]));
            for (int here = 0; here < switches; here++) {
                centre = fromCentres[here] > fromCentres[centre] ? here : centre;
            }
        }
        int[] regions = new int[switches];
        Arrays.fill(regions, -1);
        int[] next = new int[lanes.length];
        for (int dealt = 0; dealt < switches; dealt++) {
            int lane = dealt % lanes.length;
            while (regions[nearestFirst[lane][next[lane]]] >= 0) {
                next[lane]++;
            }
            regions[nearestFirst[lane][next[lane]]] = lane;
        }
        return regions;
    }

    Turns turns() {
        return turns;
    }

    int count() {
        return lanes.length;
    }

    Lane lane(int index) {
        return lanes[index];
    }

    Lane laneFor(int destination) {
        return lanes[laneOf[destination]];
    }

    int[] destinationsOf(int lane) {
        return destinationsOf[lane];
    }

    /** Enters the whole table anew. It must fit the lanes. */
    void rebuild() {
        for (int index = 0; index < lanes.length; index++) {
            rebuild(index);
        }
    }

    void rebuild(int index) {
        lanes[index].clear();
        for (int destination : destinationsOf[index]) {
            for (int here = 0; here < loads.switches; here++) {
                lanes[index].restoreEntry(table, destination * loads.switches, here);
            }
        }
    }

    void forgetRefusals() {
        for (Lane lane : lanes) {
            lane.forgetRefusals();
        }
    }

    /** One of the turns refused since the last call, drawn by what it would have gained. */
    @Nullable
    Wish takeWish() {
        Wish taken = wish;
        wish = null;
        wishedGain = 0;
        return taken;
    }

    /** Writes a path's channels into the destination's row, or changes nothing if the lane cannot take its turns. */
    boolean tryPath(int destination, IntArrayList path, double gain) {
        Lane lane = laneFor(destination);
        int row = destination * loads.switches;
        for (int step = 0; step < path.size(); step++) {
            affect(lane, row, wiring.switchOf(path.getInt(step)));
        }
        for (int step = 0; step < path.size(); step++) {
            int here = wiring.switchOf(path.getInt(step));
            for (int channel = wiring.firstChannel(here); channel < wiring.firstChannel(here + 1); channel++) {
                if (feeds(row, channel)) {
                    affect(lane, row, wiring.neighbour(channel));
                }
            }
        }
        for (int step = 0; step < path.size(); step++) {
            table[row + wiring.switchOf(path.getInt(step))] = path.getInt(step);
        }
        int held = 0;
        while (held < affected.size()
                && (lane.holdEntry(table, row, affected.getInt(held))
                        || (held >= path.size() && stepAside(destination, affected.getInt(held))))) {
            held++;
        }
        boolean fits = held == affected.size();
        if (!fits) {
            noteWish(destination, table[row + affected.getInt(held)], gain);
            undo(lane, row, held);
        }
        for (int index = 0; index < affected.size(); index++) {
            isAffected[affected.getInt(index)] = false;
        }
        affected.clear();
        return fits;
    }

    /** Whether the switch at the far end of the channel forwards back over the same cable. */
    private boolean feeds(int row, int channel) {
        return wiring.peer(channel) != Wiring.FREE && table[row + wiring.neighbour(channel)] == wiring.peer(channel);
    }

    private void affect(Lane lane, int row, int switchIndex) {
        if (!isAffected[switchIndex]) {
            isAffected[switchIndex] = true;
            affected.add(switchIndex);
            entryBefore[switchIndex] = table[row + switchIndex];
            lane.releaseEntry(table, row, switchIndex);
        }
    }

    /** An idle entry that no other leads to can take any port whose turn the lane grants. */
    private boolean stepAside(int destination, int here) {
        int row = destination * loads.switches;
        int first = wiring.firstChannel(here);
        int end = wiring.firstChannel(here + 1);
        for (int channel = first; channel < end; channel++) {
            if (loads.carries(destination, here) || feeds(row, channel)) {
                return false;
            }
        }
        for (int channel = first; channel < end; channel++) {
            if (wiring.peer(channel) != Wiring.FREE
                    && laneFor(destination).hold(channel, table[row + wiring.neighbour(channel)])) {
                table[row + here] = channel;
                return true;
            }
        }
        return false;
    }

    private void undo(Lane lane, int row, int held) {
        for (int index = 0; index < held; index++) {
            lane.releaseEntry(table, row, affected.getInt(index));
        }
        for (int index = 0; index < affected.size(); index++) {
            table[row + affected.getInt(index)] = entryBefore[affected.getInt(index)];
        }
        for (int index = 0; index < affected.size(); index++) {
            lane.restoreEntry(table, row, affected.getInt(index));
        }
    }

    private void noteWish(int destination, int from, double gain) {
        if (gain > 0) {
            wishedGain += gain;
            if (random.nextDouble() * wishedGain <= gain) {
                wish = new Wish(
                        laneOf[destination], from, table[destination * loads.switches + wiring.neighbour(from)]);
            }
        }
    }

    /** The lane of each entry as {@link dev.lightloom.routing.TunedTables} has it, with lanes that cannot deadlock together merged. It spoils the book. */
    byte[] lanesOfEntries() {
        if (lanes.length == 1) {
            return new byte[0];
        }
        byte[] entries = new byte[table.length];
        IntArrayList kept = new IntArrayList();
        for (int index = 0; index < lanes.length; index++) {
            int merged = 0;
            while (merged < kept.size() && !absorbs(lanes[kept.getInt(merged)], destinationsOf[index])) {
                merged++;
            }
            if (merged == kept.size()) {
                kept.add(index);
                rebuild(index);
            }
            for (int destination : destinationsOf[index]) {
                Arrays.fill(entries, destination * loads.switches, (destination + 1) * loads.switches, (byte) merged);
            }
        }
        return entries;
    }

    private boolean absorbs(Lane lane, int[] destinations) {
        int switches = loads.switches;
        int held = 0;
        lane.forgetRefusals();
        while (held < destinations.length * switches
                && lane.holdEntry(table, destinations[held / switches] * switches, held % switches)) {
            held++;
        }
        boolean fits = held == destinations.length * switches;
        while (!fits && --held >= 0) {
            lane.releaseEntry(table, destinations[held / switches] * switches, held % switches);
        }
        return fits;
    }
}

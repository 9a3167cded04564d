package dev.lightloom.search.memetic;

import dev.lightloom.fabric.Components;
import dev.lightloom.routing.Placement;
import dev.lightloom.search.anneal.Landscape;
import dev.lightloom.search.load.RowFlows;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Places the rows that talk most on one server, and then on one switch. Annealing seldom finds such pairs by itself:
 * until the heaviest are all together, bringing one pair together gains nothing.
 */
final class RowGrouping {
    /** Of a row's partners, only so many of the heaviest are considered for each seat of a switch. */
    private static final int PARTNERS_PER_SEAT = 2;

    private final Landscape landscape;
    private final int rows;
    private final int[][] seatsBySwitch;

    // The pairs of rows worth grouping.
    private final IntArrayList ones = new IntArrayList();
    private final IntArrayList others = new IntArrayList();
    private final DoubleArrayList bytes = new DoubleArrayList();

    private RowGrouping(Landscape landscape) {
        this.landscape = landscape;
        rows = landscape.problem().placement().rows();
        seatsBySwitch = IntStream.range(
                        0, landscape.problem().cluster().switches().size())
                .mapToObj(landscape::serversAt)
                .sorted(Comparator.comparingInt(servers -> -servers.length))
                .toArray(int[][]::new);
    }

    static Placement of(Landscape landscape) {
        return new RowGrouping(landscape).place();
    }

    private Placement place() {
        int perServer = landscape.seatsPerServer();
        int perSwitch = (int) Math.min(rows, (long) seatsBySwitch[0].length * perServer);
        landscape.flows().forEach(flows -> listHeavyPairs(flows, PARTNERS_PER_SEAT * perSwitch));
        int[] pairs = IntStream.range(0, bytes.size()).toArray();
        IntArrays.mergeSort(pairs, (a, b) -> Double.compare(bytes.getDouble(b), bytes.getDouble(a)));
        Components groups = new Components(rows);
        merge(pairs, groups, perServer);
        int[] serverGroup = IntStream.range(0, rows).map(groups::groupOf).toArray();
        merge(pairs, groups, perSwitch);
        Comparator<Integer> largestGroupFirst = Comparator.<Integer>comparingInt(row -> -groups.sizeOf(row))
                .thenComparingInt(groups::groupOf)
                .thenComparingInt(row -> serverGroup[row]);
        return seat(IntStream.range(0, rows).boxed().sorted(largestGroupFirst).toList(), groups);
    }

    private void listHeavyPairs(RowFlows flows, int perRow) {
        for (int row = 0; row < rows; row++) {
            double[] volumes = new double[flows.partnerCount(row)];
            for (int index = 0; index < volumes.length; index++) {
                volumes[index] = flows.exchanged(row, index);
            }
            int[] order = IntStream.range(0, volumes.length).toArray();
            IntArrays.quickSort(order, (a, b) -> Double.compare(volumes[b], volumes[a]));
            for (int rank = 0; rank < Math.min(perRow, order.length); rank++) {
                ones.add(row);
                others.add(flows.partner(row, order[rank]));
                bytes.add(volumes[order[rank]]);
            }
        }
    }

    private void merge(int[] heaviestFirst, Components groups, int limit) {
        for (int pair : heaviestFirst) {
            int one = ones.getInt(pair);
            int other = others.getInt(pair);
            if (groups.sizeOf(one) + groups.sizeOf(other) <= limit) {
                groups.join(one, other);
            }
        }
    }

    /** Each group goes to the switch with the most room, and is split only if it does not fit there. */
    private Placement seat(List<Integer> groupByGroup, Components groups) {
        int[] serverOf = new int[rows];
        int[] taken = new int[seatsBySwitch.length];
        int here = 0;
        int group = -1;
        for (int row : groupByGroup) {
            if (groups.groupOf(row) != group || room(here, taken) == 0) {
                group = groups.groupOf(row);
                for (int there = 0; there < taken.length; there++) {
                    here = room(there, taken) > room(here, taken) ? there : here;
                }
            }
            serverOf[row] = seatsBySwitch[here][taken[here]++ / landscape.seatsPerServer()];
        }
        return new Placement(serverOf);
    }

    private long room(int switchRank, int[] taken) {
        return (long) seatsBySwitch[switchRank].length * landscape.seatsPerServer() - taken[switchRank];
    }
}

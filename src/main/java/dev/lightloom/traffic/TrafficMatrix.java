package dev.lightloom.traffic;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The bytes that each endpoint (a rank or a part) sends to each other. Immutable and sparse: it holds only positive
 * flows off the diagonal, ordered by source and then target.
 */
public final class TrafficMatrix {
    /** The heap that one flow takes. */
    public static final int BYTES_PER_FLOW = Integer.BYTES + Double.BYTES;

    /** For each source, its targets in ascending order. */
    private final int[][] targets;

    private final double[][] bytes;
    private final List<String> names;

    private TrafficMatrix(int[][] targets, double[][] bytes, List<String> names) {
        this.targets = targets;
        this.bytes = bytes;
        this.names = names;
    }

    /** Receives one flow. */
    @FunctionalInterface
    public interface FlowConsumer {
        void accept(int source, int target, double bytes);
    }

    /** About what a matrix takes while it is built, when a growing row has up to twice the room that it needs. */
    public static long heapBytes(long endpoints, long flows) {
        return 128 * endpoints + 2L * BYTES_PER_FLOW * flows;
    }

    public static Builder builder() {
        return new Builder();
    }

    public int endpoints() {
        return targets.length;
    }

    /** The name of each endpoint, such as its server's; empty if the endpoints are only numbered. */
    public List<String> names() {
        return names;
    }

    /** The same flows between endpoints with these names. */
    public TrafficMatrix named(List<String> newNames) {
        if (!newNames.isEmpty() && newNames.size() != endpoints()) {
            throw new IllegalArgumentException(newNames.size() + " names for " + endpoints() + " endpoints");
        }
        return new TrafficMatrix(targets, bytes, List.copyOf(newNames));
    }

    /** The same flows with endpoint e moved to {@code newNumbers[e]}. Endpoints that come together talk for free. */
    public TrafficMatrix renumbered(int[] newNumbers, int newEndpoints) {
        Builder moved = builder();
        forEachFlow((source, target, volume) -> moved.add(newNumbers[source], newNumbers[target], volume));
        return moved.build(newEndpoints);
    }

    public int flowCount() {
        return Arrays.stream(targets).mapToInt(row -> row.length).sum();
    }

    public double totalBytes() {
        return Arrays.stream(bytes).flatMapToDouble(Arrays::stream).sum();
    }

    public double bytes(int source, int target) {
        int flow = Arrays.binarySearch(targets[source], target);
        return flow < 0 ? 0 : bytes[source][flow];
    }

    public void forEachFlow(FlowConsumer consumer) {
        for (int source = 0; source < endpoints(); source++) {
            forEachFlowFrom(source, consumer);
        }
    }

    public void forEachFlowFrom(int source, FlowConsumer consumer) {
        for (int flow = 0; flow < targets[source].length; flow++) {
            consumer.accept(source, targets[source][flow], bytes[source][flow]);
        }
    }

    /** Collects flows in any order. Repeats add up, and the diagonal is ignored. */
    public static final class Builder {
        private final List<Row> rows = new ArrayList<>();
        private long held;

        private Builder() {}

        public Builder add(int source, int target, double bytes) {
            if (source != target && bytes > 0) {
                while (rows.size() <= source) {
                    rows.add(new Row());
                }
                Row row = rows.get(source);
                held -= row.size;
                row.add(target, bytes);
                held += row.size;
            }
            return this;
        }

        /** The flows in memory now: every distinct one, and at most as many repeats that are yet to be added up. */
        public long flowsHeld() {
            return held;
        }

        /** Every endpoint that was added must be below {@code endpoints}. */
        public TrafficMatrix build(int endpoints) {
            int[][] targets = new int[endpoints][0];
            double[][] bytes = new double[endpoints][0];
            for (int source = 0; source < rows.size(); source++) {
                Row row = rows.get(source);
                held -= row.size;
                row.merge();
                held += row.size;
                // A full row moves to new arrays before it changes again, so the matrix can share these.
                row.resize(row.size);
                targets[source] = row.targets;
                bytes[source] = row.bytes;
            }
            return new TrafficMatrix(targets, bytes, List.of());
        }
    }

    /** One source's flows. Repeats are added up whenever it fills, so they take no room in the long run. */
    private static final class Row {
        private int[] targets = {};
        private double[] bytes = {};
        private int size;
        private boolean ascending = true;

        void add(int target, double volume) {
            if (size == targets.length) {
                merge();
                resize(Math.max(4, 2 * size));
            }
            ascending &= size == 0 || targets[size - 1] < target;
            targets[size] = target;
            bytes[size++] = volume;
        }

        void merge() {
            if (ascending) {
                return;
            }
            int[] order = new int[size];
            Arrays.setAll(order, flow -> flow);
            IntArrays.radixSortIndirect(order, targets, 0, size, true);
            int[] unsortedTargets = targets;
            double[] unsortedBytes = bytes;
            targets = new int[size];
            bytes = new double[size];
            size = 0;
            for (int flow : order) {
                if (size == 0 || targets[size - 1] != unsortedTargets[flow]) {
                    targets[size++] = unsortedTargets[flow];
                }
                bytes[size - 1] += unsortedBytes[flow];
            }
            ascending = true;
        }

        void resize(int capacity) {
            if (capacity != targets.length) {
                targets = Arrays.copyOf(targets, capacity);
                bytes = Arrays.copyOf(bytes, capacity);
            }
        }
    }
}

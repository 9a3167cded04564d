package dev.lightloom.traffic;

import dev.lightloom.refusal.Refusal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A matrix's endpoints in some order, cut into bins of one size, with the bytes between any two bins. */
public final class HeatMap {
    private static final int MOST_BINS = 256;

    private final int[] order;
    private final int binSize;
    private final double[][] bytes;

    /** The order lists every endpoint once. Only the last bin may hold fewer than the others. */
    public HeatMap(TrafficMatrix matrix, int[] order, int mostBins) {
        if (mostBins < 1 || mostBins > MOST_BINS) {
            throw Refusal.impossible("bins is %d, but must be from 1 to %d.", mostBins, MOST_BINS);
        }
        this.order = order.clone();
        binSize = Math.max(1, (order.length + mostBins - 1) / mostBins);
        int[] binOf = new int[order.length];
        for (int position = 0; position < order.length; position++) {
            binOf[order[position]] = position / binSize;
        }
        int bins = (order.length + binSize - 1) / binSize;
        double[][] sums = new double[bins][bins];
        matrix.forEachFlow((source, target, volume) -> sums[binOf[source]][binOf[target]] += volume);
        bytes = sums;
    }

    /** The endpoints with which a bin begins and ends. */
    public record Bin(int first, int last) {}

    public int binSize() {
        return binSize;
    }

    public List<Bin> bins() {
        return IntStream.range(0, bytes.length)
                .mapToObj(bin -> new Bin(order[bin * binSize], order[Math.min((bin + 1) * binSize, order.length) - 1]))
                .toList();
    }

    /** By the bin that sends, then by the bin that receives. */
    public List<List<Double>> bytes() {
        return Arrays.stream(bytes)
                .map(row -> Arrays.stream(row).boxed().toList())
                .toList();
    }
}

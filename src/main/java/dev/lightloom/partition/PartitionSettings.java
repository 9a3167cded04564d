package dev.lightloom.partition;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * How a graph is to be partitioned.
 *
 * @param parts one for each server
 * @param partitioner if it is left out, `bottleneck` wherever the graph fits the heap, and else `cyclic`
 * @param bytesPerEdge what a cut edge sends
 * @param imbalance by how much a part's work may exceed the mean; 0.05 is 5%
 * @param seed the same graph, settings and seed give the same partition
 */
public record PartitionSettings(
        int parts, @Nullable Partitioner partitioner, double bytesPerEdge, double imbalance, long seed) {
    public static final int MOST_PARTS = 1 << 15;

    private static final double DEFAULT_IMBALANCE = 0.05;
    private static final double MOST_BYTES_PER_EDGE = 1e15;

    public PartitionSettings {
        if (parts < 1 || parts > MOST_PARTS) {
            throw Refusal.impossible("parts is %d, but must be from 1 to %d: one for each server.", parts, MOST_PARTS);
        }
        if (!(bytesPerEdge > 0 && bytesPerEdge <= MOST_BYTES_PER_EDGE)) {
            throw Refusal.impossible("bytesPerEdge is %s, but must be above 0 and at most 1e15.", bytesPerEdge);
        }
        if (!(imbalance >= 0 && imbalance <= 1)) {
            throw Refusal.impossible("imbalance is %s, but must be a fraction from 0 to 1; 0.05 is 5%%.", imbalance);
        }
    }

    /** Whatever is null takes its default. */
    public static PartitionSettings withDefaults(
            int parts,
            @Nullable Partitioner partitioner,
            @Nullable Double bytesPerEdge,
            @Nullable Double imbalance,
            @Nullable Long seed) {
        return new PartitionSettings(
                parts,
                partitioner,
                requireNonNullElse(bytesPerEdge, Cut.DEFAULT_BYTES_PER_EDGE),
                requireNonNullElse(imbalance, DEFAULT_IMBALANCE),
                requireNonNullElse(seed, 1L));
    }

    /** The most work that the balance rule allows a part. */
    public static long workLimit(long totalWork, int parts, double imbalance) {
        double mean = (double) totalWork / parts;
        return (long) Math.max(Math.ceil(mean), mean * (1 + imbalance));
    }

    public PartitionSettings withParts(int newParts) {
        return new PartitionSettings(newParts, partitioner, bytesPerEdge, imbalance, seed);
    }
}

package dev.lightloom.spark.propagation;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.Serializable;

/**
 * What all tasks of a round go by. Every random choice is a hash of the seed and a vertex's id, so the outcome does not
 * depend on the number of shards or executors.
 *
 * @param activeShare of the vertices, which consider a move; neighbours that all moved at once would only trade places
 * @param temperature the scale of the noise on a vertex's costs, in edges
 * @param limit the most work for a part
 * @param sendWeights for each part, the cost of an edge that it sends to another
 * @param workPrices for each part, the cost of a unit of work
 */
record Round(
        long seed,
        double activeShare,
        double temperature,
        long limit,
        double[] sendWeights,
        double[] receiveWeights,
        double[] workPrices)
        implements Serializable {

    // The draws that a vertex makes, besides one for each part.
    private static final int ACTIVITY = -1;
    private static final int STRANGER = -2;
    private static final int ADMISSION = -3;

    /** One in which no vertex considers a move, for its census alone. */
    static Round still(int parts, long limit) {
        double[] none = new double[parts];
        return new Round(0, 0, 0, limit, none, none, none);
    }

    int parts() {
        return workPrices.length;
    }

    boolean isActive(long id) {
        return draw(id, ACTIVITY) < activeShare;
    }

    /** A part that the vertex considers even if it has no neighbour there. */
    int stranger(long id) {
        return (int) (draw(id, STRANGER) * parts());
    }

    boolean admits(long id, double chance) {
        return draw(id, ADMISSION) < chance;
    }

    /**
     * What the vertex adds to the weighted traffic of all parts if it lies in this one, up to a constant. Its edges
     * leave the part, except for its ties, each of which also spares a neighbour there a cut edge.
     *
     * @param sends with {@code receives}, its degree; each is half of it in an undirected graph
     * @param ties its edges to the part's vertices
     */
    double cost(long id, int part, double sends, double receives, long ties) {
        return sendWeights[part] * (sends - ties)
                + receiveWeights[part] * (receives - ties)
                + workPrices[part] * (1 + sends + receives)
                + temperature * draw(id, part);
    }

    /** From 0 up to 1. */
    private double draw(long id, int purpose) {
        return (HashCommon.murmurHash3(HashCommon.murmurHash3(id ^ seed) + purpose) >>> 11) * 0x1p-53;
    }
}

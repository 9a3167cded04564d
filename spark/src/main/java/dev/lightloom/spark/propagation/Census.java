package dev.lightloom.spark.propagation;

import dev.lightloom.spark.graph.Sums;
import java.io.Serializable;

/**
 * Sums for each part, which are all that the driver sees of a round. They are whole numbers, so the order in which they
 * are added makes no difference.
 *
 * @param sent twice the cut edges that it sends, so that halves of undirected edges are whole
 * @param arriving the work of the vertices that wish to join it
 */
record Census(long[] work, long[] sent, long[] received, long[] arriving, long[] leaving) implements Serializable {
    Census(int parts) {
        this(new long[parts], new long[parts], new long[parts], new long[parts], new long[parts]);
    }

    Census plus(Census other) {
        return new Census(
                Sums.add(work, other.work),
                Sums.add(sent, other.sent),
                Sums.add(received, other.received),
                Sums.add(arriving, other.arriving),
                Sums.add(leaving, other.leaving));
    }
}

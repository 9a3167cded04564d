package dev.lightloom.graph;

import java.io.Serializable;

/** All that is needed to make a generated graph again, edge for edge. */
public record Recipe(Model model, Initiator initiator, int scale, long edges, boolean directed, long seed)
        implements Serializable {
    public static final int DEFAULT_EDGE_FACTOR = 16;

    /** The families of generated graphs. */
    public enum Model {
        GRAPH500,
        KRONECKER
    }

    public static Recipe graph500(int scale, int edgeFactor, long seed) {
        return new Recipe(Model.GRAPH500, Initiator.GRAPH500, scale, edgesFor(scale, edgeFactor), false, seed);
    }

    /** So many edges for each of 2^scale vertices. */
    public static long edgesFor(int scale, double edgeFactor) {
        return Math.round(Math.scalb(edgeFactor, scale));
    }

    public KroneckerGraph graph() {
        return new KroneckerGraph(initiator, scale, edges, directed, seed);
    }
}

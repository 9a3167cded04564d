package dev.lightloom.search;

import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Design;
import org.jspecify.annotations.Nullable;

/**
 * A usual design, on the same hardware and under the same routing, for comparison.
 *
 * @param design of a larger cluster than the request's if {@code extraSwitches} is not 0
 * @param extraSwitches spine switches that the shape needs and the cluster lacks, added after the cluster's own
 * @param unmet the constraint of the request that it breaks, in words; null if it could have been the result
 */
public record Baseline(
        Shape shape,
        Design design,
        Cost cost,
        int extraSwitches,
        @Nullable String unmet) {
    /** The kinds of baseline. */
    public enum Shape {
        /** The topology that the search started from. */
        START,
        /** The start's cables, with the best placement and tables that the search found for them. */
        START_REFITTED,
        TORUS_2D,
        TORUS_3D,
        FAT_TREE,
        RING_WITH_SHORTCUTS,
        RANDOM_REGULAR,
        /** Link the heaviest pair of switches, halve its demand, and repeat, as TopoOpt does. */
        DEMAND_GREEDY;

        /** Whether it has the cables that the search started from. */
        public boolean isStart() {
            return this == START || this == START_REFITTED;
        }
    }
}

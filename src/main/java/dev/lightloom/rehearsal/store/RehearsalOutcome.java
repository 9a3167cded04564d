package dev.lightloom.rehearsal.store;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a rehearsal came to. Its messages are counted, and its times are modelled.
 *
 * @param topologies in the order of the request
 * @param traversals one for each root
 */
public record RehearsalOutcome(List<TopologyTiming> topologies, List<TraversalTotal> traversals) {
    /**
     * The communication time on one topology.
     *
     * @param topologyId the topology
     * @param name its label when it was rehearsed, such as `torus-2d baseline`
     * @param estimateSeconds the single estimate that a search minimises: every cut edge's messages, all at once
     * @param meanSeconds the steps of one traversal added up, averaged over the roots
     * @param totalSeconds the same added up over the roots
     */
    public record TopologyTiming(
            UUID topologyId, @Nullable String name, double estimateSeconds, double meanSeconds, double totalSeconds) {}

    /**
     * The steps of one breadth-first search added up.
     *
     * @param root spelled as in the graph's file
     * @param steps one more than the distance of the farthest vertex
     * @param reachedVertices the root included
     * @param messages those that go from one part to another
     * @param seconds on each topology, in the order of the request
     */
    public record TraversalTotal(String root, int steps, long reachedVertices, long messages, List<Double> seconds) {}
}

package dev.lightloom.partition;

import dev.lightloom.graph.EdgeSink;

/** Counts the edges that it is given into a cut. Loops are left out: they are neither traffic nor work. */
public record CutSink(Assignment assignment, Cut cut) implements EdgeSink {
    @Override
    public void accept(long[] sources, long[] targets, int count) {
        // Stored edges are sorted, so most have the source of the one before.
        long source = -1;
        int sourcePart = 0;
        for (int edge = 0; edge < count; edge++) {
            if (sources[edge] != source) {
                source = sources[edge];
                sourcePart = assignment.partOf(source);
            }
            if (source != targets[edge]) {
                cut.add(sourcePart, assignment.partOf(targets[edge]), 1);
            }
        }
    }
}

package dev.lightloom.graph.format;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a graph file. Whatever is null is recognised from the file, or refused as ambiguous.
 *
 * @param header whether an edge list's first row is something other than an edge
 * @param textNames that a few words among an edge list's numbers are vertices, and no mistake
 * @param edgeBytes 16 or 12, for Graph500's binary files
 */
public record GraphOptions(
        @Nullable GraphFormat format,
        boolean directed,
        @Nullable Boolean header,
        boolean textNames,
        @Nullable Integer edgeBytes)
        implements Serializable {

    public static GraphOptions of(@Nullable GraphFormat format, boolean directed) {
        return new GraphOptions(format, directed, null, false, null);
    }
}

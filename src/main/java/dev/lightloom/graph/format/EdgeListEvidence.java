package dev.lightloom.graph.format;

import java.io.Serializable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The grounds for doubt in one piece of an edge list, in a form that can travel to where the whole is judged. */
public record EdgeListEvidence(
        long rows,
        long textRows,
        String firstTextRow,
        @Nullable String firstEdgeLikeComment,
        long firstSource,
        long firstTarget,
        boolean firstEdgeIsIsolated,
        long highestLaterKey)
        implements Serializable {

    /** Rewrites the texts that start as "Line 7" does, which count from the start of the piece. */
    public EdgeListEvidence relabelled(UnaryOperator<String> relabel) {
        return new EdgeListEvidence(
                rows,
                textRows,
                relabel.apply(firstTextRow),
                firstEdgeLikeComment == null ? null : relabel.apply(firstEdgeLikeComment),
                firstSource,
                firstTarget,
                firstEdgeIsIsolated,
                highestLaterKey);
    }

    EdgeListEvidence since(EdgeListEvidence earlier) {
        return new EdgeListEvidence(
                rows - earlier.rows,
                textRows - earlier.textRows,
                firstTextRow,
                firstEdgeLikeComment,
                firstSource,
                firstTarget,
                firstEdgeIsIsolated,
                highestLaterKey);
    }
}

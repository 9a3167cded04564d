package dev.lightloom.spark.input;

import dev.lightloom.graph.format.EdgeListPieces;
import dev.lightloom.graph.format.GraphFormat;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/** A graph's edges, which can be read any number of times. Making one checks every row. A loop declares its vertex. */
public interface EdgeInput {
    /** With loops and repeats. */
    long rows();

    /** Whether the vertices' names, or the order of their mentions, matter. If not, they are numbers in ascending order. */
    boolean hasMentions();

    /** The rows. The places of mentions hold only if {@code placed} asks for them. */
    JavaRDD<Piece<EdgeVisitor>> pieces(boolean placed);

    /** As in the service, only those of a generated graph do. */
    default boolean repeatsCount() {
        return false;
    }

    /** Refuses what can be told only once the vertices are counted. */
    default void settle(long vertices) {}

    /** What was decided about the input that its owner should know. */
    default List<String> notes() {
        return List.of();
    }

    /** Tells the format by the content. The columns are a Parquet table's source and target, or none to go by names. */
    static EdgeInput of(InputFiles files, GraphOptions options, List<String> columns) throws IOException {
        if (files.areParquet()) {
            refuseIdleOptions(options, null);
            return new ParquetEdges(files, columns);
        }
        if (!columns.isEmpty()) {
            throw Refusal.impossible("--source and --target are for Parquet. In a text file, give those names to the"
                    + " columns in a header.");
        }
        byte[] start = files.start();
        GraphFormat format = EdgeListPieces.formatOf(InputFiles.sample(start), options);
        refuseIdleOptions(options, format);
        return format == GraphFormat.EDGE_LIST
                ? new TextEdges(files, start, options)
                : new WholeFileEdges(files, options);
    }

    /** @param format null for Parquet */
    private static void refuseIdleOptions(GraphOptions options, @Nullable GraphFormat format) {
        if (format == null && options.format() != null) {
            throw Refusal.impossible("--format has no effect on Parquet. Leave it out.");
        }
        if (format != GraphFormat.EDGE_LIST && (options.header() != null || options.textNames())) {
            throw Refusal.impossible("--header and --textNames are for edge lists in text. Leave them out.");
        }
        if (format != GraphFormat.GRAPH500 && options.edgeBytes() != null) {
            throw Refusal.impossible(
                    "--edgeBytes is for Graph500's binary files. What an edge sends is set by --bytesPerEdge.");
        }
    }
}

package dev.lightloom.spark.input;

import dev.lightloom.graph.Workers;
import dev.lightloom.graph.format.GraphFile;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;

/** A METIS, Matrix Market, DIMACS or Graph500 file. One task reads it as the service does, in its executor's heap. */
final class WholeFileEdges implements EdgeInput {
    private final JavaRDD<Split> file;
    private final GraphOptions options;
    private final Outline outline;

    private record Outline(long rows, List<String> notes) implements Serializable {}

    WholeFileEdges(InputFiles files, GraphOptions options) {
        List<Split> all = files.wholeFiles();
        if (all.size() > 1) {
            throw Refusal.impossible(
                    "%s has %d files, but the first is no edge list, and only those can come in several.",
                    files.location(), all.size());
        }
        this.file = files.context().parallelize(all, 1);
        this.options = options;
        this.outline = file.map(split -> read(split, options))
                .map(read -> new Outline(read.graph().vertices() + read.graph().edges(), read.notes()))
                .first();
    }

    private static GraphFile read(Split split, GraphOptions options) throws IOException {
        try (InputStream bytes = split.open()) {
            HeapBudget.Claim heap = HeapBudget.ofThisHeap().open("A graph that is no edge list or Parquet table");
            return GraphFile.read(bytes, -1, options, heap, Workers.ALONE);
        }
    }

    @Override
    public long rows() {
        return outline.rows();
    }

    @Override
    public List<String> notes() {
        return outline.notes();
    }

    @Override
    public boolean hasMentions() {
        return true;
    }

    @Override
    public JavaRDD<Piece<EdgeVisitor>> pieces(boolean placed) {
        GraphOptions shared = options;
        return file.map(split -> visitor -> steps(read(split, shared), visitor));
    }

    /** Declares the vertices in their order, and then hands over the edges a chunk at a time. */
    private static Piece.Steps steps(GraphFile file, EdgeVisitor visitor) {
        long[] keys = new long[(int) file.graph().vertices()];
        for (int vertex = 0; vertex < keys.length; vertex++) {
            keys[vertex] = visitor.key(file.names().name(vertex));
            visitor.edge(keys[vertex], keys[vertex]);
        }
        Iterator<Integer> chunks = IntStream.range(0, file.graph().chunks()).iterator();
        return () -> {
            if (chunks.hasNext()) {
                file.graph().read(chunks.next(), (sources, targets, count) -> {
                    for (int edge = 0; edge < count; edge++) {
                        visitor.edge(keys[(int) sources[edge]], keys[(int) targets[edge]]);
                    }
                });
            }
            return chunks.hasNext();
        };
    }
}

package dev.lightloom.spark.graph;

import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Recipe;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Cut;
import dev.lightloom.partition.CutSink;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.spark.input.GeneratedEdges;
import java.util.Iterator;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.StorageLevels;

/**
 * A graph whose vertices have their parts.
 *
 * @param edges at least as many as the cuts count
 * @param sizes the vertices in each part
 * @param cuts each edge is in one of them
 * @param clusterRows for the {@link ClusterFile}
 */
public record Division(long edges, boolean directed, long[] sizes, JavaRDD<Cut> cuts, JavaRDD<String> clusterRows) {
    public static Division of(SpreadGraph graph, JavaRDD<int[]> assignment, int parts) {
        JavaRDD<int[]> kept = assignment.persist(StorageLevels.DISK_ONLY);
        return new Division(
                graph.edges(),
                graph.directed(),
                Sums.reduce(kept.map(partOf -> new ExplicitAssignment(partOf, parts).sizes()), Sums::add),
                graph.cuts(kept, parts),
                graph.owners()
                        .zip(kept)
                        .flatMap(both -> ClusterFile.texts(
                                0,
                                both._1().size(),
                                vertex -> both._1().name((int) vertex),
                                vertex -> both._2()[(int) vertex])));
    }

    /**
     * A generated vertex's cyclic part follows from its number, so each edge is counted where it is made.
     *
     * @param mostPairs of parts that a task's heap is good for; a counter that may hold more starts afresh
     */
    public static Division cyclic(GeneratedEdges generated, int parts, long seed, int mostPairs) {
        Recipe recipe = generated.recipe();
        long vertices = recipe.graph().vertices();
        return new Division(
                recipe.edges(),
                recipe.directed(),
                new CyclicAssignment(vertices, parts, seed).sizes(),
                generated
                        .shares()
                        .flatMap(chunks ->
                                count(recipe.graph(), chunks, new CyclicAssignment(vertices, parts, seed), mostPairs)),
                generated
                        .vertices()
                        .flatMap(range -> ClusterFile.texts(
                                range.from(),
                                range.to(),
                                Long::toString,
                                new CyclicAssignment(vertices, parts, seed)::partOf)));
    }

    private static Iterator<Cut> count(
            EdgeSource graph, GeneratedEdges.Range chunks, Assignment assignment, int mostPairs) {
        int parts = assignment.parts();
        long chunkEdges = graph.edges() / graph.chunks();
        long step =
                (long) parts * parts <= mostPairs ? chunks.to() - chunks.from() : Math.max(1, mostPairs / chunkEdges);
        return LongStream.iterate(chunks.from(), first -> first < chunks.to(), first -> first + step)
                .mapToObj(first -> {
                    long end = Math.min(chunks.to(), first + step);
                    CutSink sink =
                            new CutSink(assignment, new Cut(parts, graph.directed(), (end - first) * chunkEdges));
                    LongStream.range(first, end).forEach(chunk -> graph.read((int) chunk, sink));
                    return sink.cut();
                })
                .iterator();
    }
}

package dev.lightloom.spark.input;

import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Recipe;
import java.io.Serializable;
import java.util.PrimitiveIterator;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** The graph that the service makes from the same recipe. Each task makes its own share. */
public record GeneratedEdges(JavaSparkContext context, Recipe recipe) implements EdgeInput {
    /** Enough work to dwarf the start of a task. */
    private static final long ROWS_PER_TASK = 1 << 24;

    private static final int MOST_TASKS = 1 << 17;

    /** Enough that a slow core does not hold up the rest for long. */
    private static final int SHARES_PER_CORE = 3;

    /** Under a minute of work, so that executors which join later find some. */
    private static final long MOST_SHARE_EDGES = 1 << 30;

    /** The numbers from {@code from} up to {@code to}. */
    public record Range(long from, long to) implements Serializable {}

    /** The graph's chunks of edges, a range for each task. */
    public JavaRDD<Range> chunks() {
        return ranges(recipe.graph().chunks(), recipe.edges() / ROWS_PER_TASK + 1);
    }

    /** The same chunks in a few ranges for each core, for tasks whose output is no smaller if they are short. */
    public JavaRDD<Range> shares() {
        long few = Math.min(recipe.edges() / ROWS_PER_TASK, (long) SHARES_PER_CORE * context.defaultParallelism());
        return ranges(recipe.graph().chunks(), Math.max(few, recipe.edges() / MOST_SHARE_EDGES + 1));
    }

    public JavaRDD<Range> vertices() {
        long vertices = recipe.graph().vertices();
        return ranges(vertices, vertices / ROWS_PER_TASK + 1);
    }

    private JavaRDD<Range> ranges(long size, long wantedTasks) {
        long wanted = Math.min(MOST_TASKS, wantedTasks);
        int cores = context.defaultParallelism();
        int tasks = (int) Math.min(size, (wanted + cores - 1) / cores * cores);
        return context.parallelize(
                IntStream.range(0, tasks)
                        .mapToObj(task -> new Range(size * task / tasks, size * (task + 1) / tasks))
                        .toList(),
                tasks);
    }

    @Override
    public long rows() {
        return recipe.edges() + recipe.graph().vertices();
    }

    @Override
    public boolean hasMentions() {
        return false;
    }

    @Override
    public boolean repeatsCount() {
        return true;
    }

    @Override
    public JavaRDD<Piece<EdgeVisitor>> pieces(boolean placed) {
        Recipe shared = recipe;
        JavaRDD<Piece<EdgeVisitor>> edges = chunks().map(range -> visitor -> {
            EdgeSource graph = shared.graph();
            return steps(
                    range,
                    chunk -> graph.read((int) chunk, (sources, targets, count) -> {
                        for (int edge = 0; edge < count; edge++) {
                            visitor.edge(sources[edge], targets[edge]);
                        }
                    }));
        });
        return edges.union(vertices().map(range -> visitor -> steps(range, vertex -> visitor.edge(vertex, vertex))));
    }

    private static Piece.Steps steps(Range range, LongConsumer step) {
        PrimitiveIterator.OfLong numbers =
                LongStream.range(range.from(), range.to()).iterator();
        return () -> {
            step.accept(numbers.nextLong());
            return numbers.hasNext();
        };
    }
}

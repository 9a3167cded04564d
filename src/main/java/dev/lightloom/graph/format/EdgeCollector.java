package dev.lightloom.graph.format;

import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers a file's edges as they are read, within a heap budget, and makes a simple graph of them. */
final class EdgeCollector implements EdgeRows {
    static final int MOST_EDGES = 2_000_000_000;
    static final int MOST_VERTICES = 500_000_000;

    /** Small enough that no garbage collector needs a contiguous region for a block. */
    private static final int BLOCK_EDGES = 1 << 15;

    private final boolean directed;
    private final HeapBudget.Claim heap;
    private final VertexNumbering numbering;
    private final List<long[]> blocks = new ArrayList<>();
    private long[] block = {};
    private int used;

    /** For formats whose header declares the vertices 1 to n; 0 where the edges name the vertices. */
    private int declaredVertices;

    EdgeCollector(boolean directed, HeapBudget.Claim heap) {
        this.directed = directed;
        this.heap = heap;
        this.numbering = new VertexNumbering(heap);
    }

    boolean directed() {
        return directed;
    }

    @Override
    public long key(Field name, Lines lines) {
        return numbering.key(name, lines);
    }

    @Override
    public long key(String name) {
        return numbering.key(name);
    }

    @Override
    public void edge(long sourceKey, long targetKey) {
        add((int) sourceKey, (int) targetKey);
    }

    /** Gives the keys that {@link #add} takes, unless the vertices are declared. */
    VertexNumbering numbering() {
        return numbering;
    }

    /** Refuses a graph of this size before it is read, if it is too large. */
    void expect(long vertices, long edges) {
        if (vertices > MOST_VERTICES || edges > MOST_EDGES) {
            throw Refusal.tooLarge(
                    "The graph has at least %,d %s, and an upload may have %,d.",
                    vertices > MOST_VERTICES ? vertices : edges,
                    vertices > MOST_VERTICES ? "vertices" : "edges",
                    vertices > MOST_VERTICES ? MOST_VERTICES : MOST_EDGES);
        }
        heap.expect(vertices * SimpleGraph.BYTES_PER_VERTEX + edges * SimpleGraph.BYTES_PER_EDGE);
    }

    /** The file's vertices are 1 to {@code vertices}, and {@link #add} takes them as 0 and up. */
    void declare(long vertices, long edges) {
        expect(vertices, edges);
        declaredVertices = (int) vertices;
    }

    void add(int source, int target) {
        if (used == block.length) {
            expect(0, (long) blocks.size() * BLOCK_EDGES + 1);
            heap.add((long) BLOCK_EDGES * SimpleGraph.BYTES_PER_EDGE);
            block = new long[BLOCK_EDGES];
            blocks.add(block);
            used = 0;
        }
        block[used++] = SimpleGraph.pack(source, target);
    }

    /** The edges that were added, loops and repeats included. Only until {@link #graph}. */
    long added() {
        return (long) blocks.size() * BLOCK_EDGES - (block.length - used);
    }

    int vertices() {
        return declaredVertices + numbering.count();
    }

    /** Ends the collection. */
    SimpleGraph graph(Workers workers) {
        int vertices = vertices();
        expect(vertices, 0);
        heap.add((long) vertices * SimpleGraph.BYTES_PER_VERTEX);
        if (!blocks.isEmpty()) {
            blocks.set(blocks.size() - 1, Arrays.copyOf(block, used));
        }
        if (declaredVertices == 0) {
            numbering.renumber(blocks, workers);
        }
        SimpleGraph graph = SimpleGraph.of(vertices, directed, blocks, workers);
        blocks.clear();
        return graph;
    }

    VertexNames names() {
        return declaredVertices > 0 ? new VertexNames.Consecutive(1) : numbering.names();
    }
}

package dev.lightloom.spark.graph;

import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.graph.Workers;
import dev.lightloom.spark.input.EdgeVisitor;
import dev.lightloom.spark.input.Keys;
import dev.lightloom.spark.input.Piece;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import scala.Tuple2;

/**
 * A share of the edges, without loops.
 *
 * @param ids ascending: the vertices that the edges touch, which the shard knows by their places here
 * @param ends the source and the target of the first edge, then those of the second, and so on
 */
public record Shard(int index, long[] ids, int[] ends) implements Serializable {
    /** Edges on their way to a shard. Where all keys fit 32 bits, an edge takes one number instead of two. */
    record Parcel(long[] keys, boolean packed) implements Serializable {
        static Parcel of(LongArrayList ends) {
            long[] keys = ends.elements();
            long[] packed = new long[ends.size() / 2];
            long allBits = 0;
            for (int edge = 0; edge < packed.length; edge++) {
                allBits |= keys[2 * edge] | keys[2 * edge + 1];
                packed[edge] = keys[2 * edge] << Integer.SIZE | keys[2 * edge + 1];
            }
            return allBits >>> Integer.SIZE == 0 ? new Parcel(packed, true) : new Parcel(ends.toLongArray(), false);
        }

        /** As {@link SimpleGraph} takes them. */
        long[] numbered(Numbering numbering) {
            long[] edges = new long[packed ? keys.length : keys.length / 2];
            for (int edge = 0; edge < edges.length; edge++) {
                long source = packed ? keys[edge] >>> Integer.SIZE : keys[2 * edge];
                long target = packed ? keys[edge] & 0xffffffffL : keys[2 * edge + 1];
                edges[edge] = SimpleGraph.pack(
                        numbering.numberOf(Sharding.idOf(source)), numbering.numberOf(Sharding.idOf(target)));
            }
            return edges;
        }
    }

    static Iterator<Tuple2<Integer, Parcel>> send(Iterator<Piece<EdgeVisitor>> pieces, Keys keys, Sharding sharding) {
        Slots<LongArrayList, Parcel> outbox =
                new Slots<>(sharding.shards(), sharding.shardRows(), LongArrayList::new, Parcel::of);
        EdgeVisitor sorter = new EdgeVisitor(keys) {
            @Override
            public void edge(long sourceKey, long targetKey) {
                LongArrayList ends = outbox.forRow(sharding.shardOf(sourceKey, targetKey));
                ends.add(sourceKey);
                ends.add(targetKey);
            }
        };
        return Mail.read(pieces, sorter, outbox);
    }

    static Shard of(int index, Iterator<Parcel> inbox, Sharding sharding, boolean directed, boolean repeatsCount) {
        Numbering numbering = new Numbering();
        List<long[]> blocks = new ArrayList<>();
        long sinceSimplified = 0;
        while (inbox.hasNext()) {
            long[] block = inbox.next().numbered(numbering);
            blocks.add(block);
            sinceSimplified += block.length;
            // Only an edge that is repeated very often can swell a shard.
            if (!repeatsCount && sinceSimplified > 2L * sharding.shardRows()) {
                simplify(blocks, numbering.size(), directed);
                sinceSimplified = 0;
            }
        }
        if (!repeatsCount) {
            simplify(blocks, numbering.size(), directed);
        }
        IntArrayList ends = new IntArrayList(
                2 * blocks.stream().mapToInt(block -> block.length).sum());
        for (long[] block : blocks) {
            for (long edge : block) {
                if (SimpleGraph.source(edge) != SimpleGraph.target(edge)) {
                    ends.add(SimpleGraph.source(edge));
                    ends.add(SimpleGraph.target(edge));
                }
            }
        }
        Numbering.Sorted sorted = numbering.sorted();
        Shard shard = new Shard(index, sorted.ids(), ends.toIntArray());
        sorted.renumber(shard.ends);
        return shard;
    }

    private static void simplify(List<long[]> blocks, int vertices, boolean directed) {
        SimpleGraph simple = SimpleGraph.of(vertices, directed, blocks, Workers.ALONE);
        blocks.clear();
        simple.readAll((sources, targets, count) -> {
            long[] block = new long[count];
            Arrays.setAll(block, edge -> SimpleGraph.pack((int) sources[edge], (int) targets[edge]));
            blocks.add(block);
        });
    }

    public int edges() {
        return ends.length / 2;
    }
}

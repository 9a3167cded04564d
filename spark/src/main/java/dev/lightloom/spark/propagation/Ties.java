package dev.lightloom.spark.propagation;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeArray;
import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.spark.graph.Mail;
import dev.lightloom.spark.graph.Owner;
import dev.lightloom.spark.graph.Shard;
import dev.lightloom.spark.graph.Sharding;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.Serializable;
import java.util.Iterator;
import scala.Tuple2;

/**
 * What one shard knows of one owner's vertices. For each in turn the numbers give its degree, the edges that it sends,
 * its ties to its own part, and how many other parts follow, each with the ties to it. Those follow only for an active
 * vertex.
 */
record Ties(int shard, int[] numbers) implements Serializable {
    static Iterator<Tuple2<Integer, Ties>> send(
            Shard shard, int[] partOf, boolean directed, Sharding sharding, Round round) {
        Adjacency graph = Adjacency.of(new EdgeArray(partOf.length, directed, shard.ends()));
        int[] bounds = sharding.bounds(shard.ids());
        int[] ties = new int[round.parts()];
        IntArrayList others = new IntArrayList();
        return Mail.toEach(sharding.shards(), owner -> bounds[owner] < bounds[owner + 1], owner -> {
            IntArrayList numbers = new IntArrayList();
            for (int vertex = bounds[owner]; vertex < bounds[owner + 1]; vertex++) {
                boolean active = round.isActive(shard.ids()[vertex]);
                int own = 0;
                for (int arc = graph.offsets()[vertex]; arc < graph.offsets()[vertex + 1]; arc++) {
                    int part = partOf[graph.neighbours()[arc]];
                    if (part == partOf[vertex]) {
                        own++;
                    } else if (active && ties[part]++ == 0) {
                        others.add(part);
                    }
                }
                numbers.add(graph.degree(vertex));
                numbers.add(graph.sendEnd(vertex) - graph.offsets()[vertex]);
                numbers.add(own);
                numbers.add(others.size());
                while (!others.isEmpty()) {
                    int part = others.popInt();
                    numbers.add(part);
                    numbers.add(ties[part]);
                    ties[part] = 0;
                }
            }
            return new Ties(shard.index(), numbers.toIntArray());
        });
    }

    /** The ties of an owner's vertices in all shards. Even a hub takes only an entry for each part. */
    static final class Totals {
        final long[] degree;
        final long[] sends;
        final long[] own;

        /** By vertex and part, packed as an edge is. */
        final Long2LongOpenHashMap others = new Long2LongOpenHashMap();

        Totals(Owner owner, Iterator<Ties> inbox) {
            degree = new long[owner.size()];
            sends = new long[owner.size()];
            own = new long[owner.size()];
            inbox.forEachRemaining(parcel -> add(owner.mirrors()[parcel.shard()], parcel.numbers()));
        }

        private void add(int[] vertices, int[] numbers) {
            int next = 0;
            for (int vertex : vertices) {
                degree[vertex] += numbers[next++];
                sends[vertex] += numbers[next++];
                own[vertex] += numbers[next++];
                for (int left = numbers[next++]; left > 0; left--, next += 2) {
                    others.addTo(SimpleGraph.pack(vertex, numbers[next]), numbers[next + 1]);
                }
            }
        }
    }
}

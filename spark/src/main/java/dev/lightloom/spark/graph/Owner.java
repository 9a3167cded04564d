package dev.lightloom.spark.graph;

import dev.lightloom.graph.format.VertexSpelling;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A share of the vertices.
 *
 * @param ids ascending
 * @param order for each vertex, a value that sorts it among all others as the service numbers them
 * @param names null for a number; empty if all are numbers
 * @param mirrors for each shard, the places of the vertices that it touches, ascending
 */
public record Owner(
        int index, long[] ids, long[] order, @Nullable String[] names, int[][] mirrors) implements Serializable {
    /** The ids of a shard that one owner has. */
    record Parcel(int shard, long[] ids) implements Serializable {}

    static Iterator<Tuple2<Integer, Parcel>> send(Shard shard, Sharding sharding) {
        int[] bounds = sharding.bounds(shard.ids());
        return Mail.toEach(
                sharding.shards(),
                owner -> bounds[owner] < bounds[owner + 1],
                owner -> new Parcel(shard.index(), Arrays.copyOfRange(shard.ids(), bounds[owner], bounds[owner + 1])));
    }

    static Owner of(int index, Iterator<Parcel> inbox, Mentions.Parcel mentions, Sharding sharding) {
        Numbering numbering = new Numbering();
        int[][] mirrors = new int[sharding.shards()][];
        Arrays.fill(mirrors, new int[0]);
        inbox.forEachRemaining(parcel -> {
            mirrors[parcel.shard()] = new int[parcel.ids().length];
            Arrays.setAll(mirrors[parcel.shard()], mirror -> numbering.numberOf(parcel.ids()[mirror]));
        });
        Numbering.Sorted sorted = numbering.sorted();
        Arrays.stream(mirrors).forEach(sorted::renumber);
        long[] order = Arrays.stream(sorted.ids()).map(Sharding::keyOf).toArray();
        @Nullable String[] names = new String[Arrays.stream(order).anyMatch(key -> key < 0) ? order.length : 0];
        for (int mention = 0; mention < mentions.ids().length; mention++) {
            int vertex = sorted.finalNumbers()[numbering.numberOf(mentions.ids()[mention])];
            order[vertex] = VertexSpelling.SMALL + mentions.places()[mention];
            if (names.length > 0) {
                names[vertex] = mentions.names()[mention];
            }
        }
        return new Owner(index, sorted.ids(), order, names, mirrors);
    }

    public int size() {
        return ids.length;
    }

    /** As the input spells it. */
    public String name(int vertex) {
        String name = names.length > 0 ? names[vertex] : null;
        return name != null ? name : Long.toString(Sharding.keyOf(ids[vertex]));
    }

    /**
     * The vertex's place, or a negative number if the graph has no such vertex.
     *
     * @param name null for a number
     */
    int find(long key, @Nullable String name) {
        int vertex = Arrays.binarySearch(ids, Sharding.idOf(key));
        return vertex >= 0 && key < 0 && !name(vertex).equals(name) ? -1 : vertex;
    }
}

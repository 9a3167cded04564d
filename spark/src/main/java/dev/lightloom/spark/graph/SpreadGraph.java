package dev.lightloom.spark.graph;

import static java.util.Objects.requireNonNull;

import dev.lightloom.graph.format.GraphFile;
import dev.lightloom.graph.format.VertexSpelling;
import dev.lightloom.partition.Cut;
import dev.lightloom.spark.input.EdgeInput;
import dev.lightloom.spark.input.Keys;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.StorageLevels;
import scala.Tuple2;

/**
 * A graph on the executors' disks. Its edges cross the network once, on their way to their shards. From then on only
 * values of vertices travel, between a vertex's owner and the shards that touch it.
 *
 * <p>Each RDD here has one element in each partition, and so has an RDD of {@code int[]} that gives the part of every
 * owner's vertices.
 */
public record SpreadGraph(
        JavaRDD<Shard> shards,
        JavaRDD<Owner> owners,
        Sharding sharding,
        Keys keys,
        boolean directed,
        long vertices,
        long edges) {

    /** The parts of the vertices that one owner has in one shard. */
    private record Parts(int owner, int[] parts) implements Serializable {}

    private record Named(Keys keys, JavaRDD<Mentions.Parcel> mentions) {}

    /** Reads the edges. The first keys are changed where the hashes of names meet. */
    public static SpreadGraph of(EdgeInput input, boolean directed, Sharding sharding, Keys firstKeys) {
        Named named = input.hasMentions() ? name(input, sharding, firstKeys) : null;
        Keys keys = named == null ? firstKeys : named.keys();
        boolean repeatsCount = input.repeatsCount();
        int count = sharding.shards();
        JavaRDD<Shard> shards = Mail.deliver(
                        input.pieces(false).mapPartitionsToPair(pieces -> Shard.send(pieces, keys, sharding)), count)
                .map(inbox -> Shard.of(TaskContext.getPartitionId(), inbox, sharding, directed, repeatsCount))
                .persist(StorageLevels.DISK_ONLY);
        JavaRDD<Iterator<Owner.Parcel>> inboxes =
                Mail.deliver(shards.flatMapToPair(shard -> Owner.send(shard, sharding)), count);
        JavaRDD<Owner> owners = (named == null
                        ? inboxes.map(
                                inbox -> Owner.of(TaskContext.getPartitionId(), inbox, Mentions.Parcel.EMPTY, sharding))
                        : inboxes.zip(named.mentions())
                                .map(both -> Owner.of(TaskContext.getPartitionId(), both._1(), both._2(), sharding)))
                .persist(StorageLevels.DISK_ONLY);
        long vertices = owners.map(owner -> (long) owner.size()).reduce(Long::sum);
        GraphFile.requireVertices(vertices);
        input.settle(vertices);
        long edges = shards.map(shard -> (long) shard.edges()).reduce(Long::sum);
        SpreadGraph graph = new SpreadGraph(shards, owners, sharding, keys, directed, vertices, edges);
        if (named != null) {
            named.mentions().unpersist(false);
            graph.refuseTwoSpellings();
        }
        return graph;
    }

    /** Reads the names, and again while any two have the same key. That becomes likely at some four billion. */
    private static Named name(EdgeInput input, Sharding sharding, Keys keys) {
        JavaRDD<Mentions.Parcel> mentions = Mail.deliver(
                        input.pieces(true).mapPartitionsToPair(pieces -> Mentions.send(pieces, keys, sharding)),
                        sharding.shards())
                .map(Mentions::merge)
                .persist(StorageLevels.DISK_ONLY);
        List<String> collisions =
                mentions.flatMap(parcel -> parcel.collisions().iterator()).collect();
        if (collisions.isEmpty()) {
            return new Named(keys, mentions);
        }
        mentions.unpersist(false);
        return name(input, sharding, keys.rehashing(Set.copyOf(collisions)));
    }

    private void refuseTwoSpellings() {
        Keys shared = keys;
        Sharding plan = sharding;
        JavaPairRDD<Integer, Tuple2<String, String>> spellings =
                owners.flatMapToPair(owner -> Arrays.stream(owner.names())
                        .filter(name -> name != null && VertexSpelling.withoutPoint(name) != null)
                        .map(name -> new Tuple2<>(requireNonNull(VertexSpelling.withoutPoint(name)), name))
                        .map(both -> new Tuple2<>(plan.ownerOf(Sharding.idOf(shared.of(both._1()))), both))
                        .iterator());
        List<Tuple2<String, String>> found = owners.zip(Mail.deliver(spellings, plan.shards()))
                .flatMap(mail -> {
                    while (mail._2().hasNext()) {
                        Tuple2<String, String> both = mail._2().next();
                        if (mail._1().find(shared.of(both._1()), both._1()) >= 0) {
                            return List.of(both).iterator();
                        }
                    }
                    return Collections.<Tuple2<String, String>>emptyIterator();
                })
                .collect();
        if (!found.isEmpty()) {
            throw VertexSpelling.twoSpellings(found.get(0)._1(), found.get(0)._2());
        }
    }

    /** Each shard, with the parts of its vertices. */
    public JavaPairRDD<Shard, int[]> labelled(JavaRDD<int[]> assignment) {
        Sharding plan = sharding;
        JavaPairRDD<Integer, Parts> parcels = owners.zip(assignment).flatMapToPair(both -> {
            int[][] mirrors = both._1().mirrors();
            int[] partOf = both._2();
            return Mail.toEach(mirrors.length, shard -> mirrors[shard].length > 0, shard -> {
                int[] parts = new int[mirrors[shard].length];
                Arrays.setAll(parts, mirror -> partOf[mirrors[shard][mirror]]);
                return new Parts(both._1().index(), parts);
            });
        });
        return shards.zip(Mail.deliver(parcels, plan.shards())).mapToPair(mail -> {
            int[] bounds = plan.bounds(mail._1().ids());
            int[] partOf = new int[mail._1().ids().length];
            mail._2()
                    .forEachRemaining(parcel ->
                            System.arraycopy(parcel.parts(), 0, partOf, bounds[parcel.owner()], parcel.parts().length));
            return new Tuple2<>(mail._1(), partOf);
        });
    }

    /** The edges by the parts of their ends, in any number of counters. */
    public JavaRDD<Cut> cuts(JavaRDD<int[]> assignment, int parts) {
        boolean oneWay = directed;
        return labelled(assignment).map(both -> {
            int[] ends = both._1().ends();
            int[] partOf = both._2();
            Cut cut = new Cut(parts, oneWay, both._1().edges());
            for (int end = 0; end < ends.length; end += 2) {
                cut.add(partOf[ends[end]], partOf[ends[end + 1]], 1);
            }
            return cut;
        });
    }
}

package dev.lightloom.spark.graph;

import dev.lightloom.refusal.Refusal;
import dev.lightloom.spark.input.Faults;
import dev.lightloom.spark.input.Keys;
import dev.lightloom.spark.input.PartTable;
import dev.lightloom.spark.input.Piece;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.StorageLevels;
import scala.Tuple2;

/** Takes the parts from a table, which must list every vertex of the graph once, and nothing else. */
public final class ListedParts {
    private static final int UNASSIGNED = -1;

    private ListedParts() {}

    /** Rows of the table. The names are those of the negative keys, in order. */
    private record Rows(LongArrayList keys, IntArrayList parts, List<String> names) implements Serializable {
        Rows() {
            this(new LongArrayList(), new IntArrayList(), new ArrayList<>());
        }
    }

    private record Mismatches(Faults missing, Faults doubled, Faults unknown) implements Serializable {
        Mismatches plus(Mismatches other) {
            return new Mismatches(
                    missing.plus(other.missing), doubled.plus(other.doubled), unknown.plus(other.unknown));
        }

        void refuseAny() {
            String problems = Stream.of(
                            Map.entry(missing, "Vertices that it gives no part"),
                            Map.entry(doubled, "Rows for a vertex that has one already"),
                            Map.entry(unknown, "Rows for what is no vertex of the graph"))
                    .filter(kind -> kind.getKey().count() > 0)
                    .map(kind -> kind.getKey().describe(kind.getValue()))
                    .collect(Collectors.joining("\n"));
            if (!problems.isEmpty()) {
                throw Refusal.impossible("The table of parts must list each vertex of the graph once.\n%s", problems);
            }
        }
    }

    public static JavaRDD<int[]> of(SpreadGraph graph, JavaRDD<Piece<PartTable.Visitor>> table) {
        Keys keys = graph.keys();
        Sharding sharding = graph.sharding();
        JavaPairRDD<int[], Mismatches> matched = graph.owners()
                .zip(Mail.deliver(table.mapPartitionsToPair(pieces -> send(pieces, keys, sharding)), sharding.shards()))
                .mapToPair(mail -> match(mail._1(), mail._2()))
                .persist(StorageLevels.DISK_ONLY);
        matched.values().reduce(Mismatches::plus).refuseAny();
        return matched.keys();
    }

    private static Iterator<Tuple2<Integer, Rows>> send(
            Iterator<Piece<PartTable.Visitor>> pieces, Keys keys, Sharding sharding) {
        Slots<Rows, Rows> outbox = new Slots<>(sharding.shards(), sharding.shardNames(), Rows::new, rows -> rows);
        PartTable.Visitor sorter = new PartTable.Visitor() {
            @Override
            public void row(long number, int part) {
                add(number, part);
            }

            @Override
            public void row(String name, int part) {
                long key = keys.of(name);
                Rows rows = add(key, part);
                if (key < 0) {
                    rows.names().add(name);
                }
            }

            private Rows add(long key, int part) {
                Rows rows = outbox.forRow(sharding.ownerOf(Sharding.idOf(key)));
                rows.keys().add(key);
                rows.parts().add(part);
                return rows;
            }
        };
        return Mail.read(pieces, sorter, outbox);
    }

    private static Tuple2<int[], Mismatches> match(Owner owner, Iterator<Rows> inbox) {
        int[] partOf = new int[owner.size()];
        Arrays.fill(partOf, UNASSIGNED);
        Faults doubled = Faults.NONE;
        Faults unknown = Faults.NONE;
        while (inbox.hasNext()) {
            Rows rows = inbox.next();
            Iterator<String> names = rows.names().iterator();
            for (int row = 0; row < rows.keys().size(); row++) {
                long key = rows.keys().getLong(row);
                String name = key < 0 ? names.next() : null;
                int vertex = owner.find(key, name);
                if (vertex < 0) {
                    unknown = unknown.plus(name != null ? name : Long.toString(key));
                } else if (partOf[vertex] != UNASSIGNED) {
                    doubled = doubled.plus(owner.name(vertex));
                } else {
                    partOf[vertex] = rows.parts().getInt(row);
                }
            }
        }
        Faults missing = Faults.NONE;
        for (int vertex = 0; vertex < partOf.length; vertex++) {
            if (partOf[vertex] == UNASSIGNED) {
                missing = missing.plus(owner.name(vertex));
            }
        }
        return new Tuple2<>(partOf, new Mismatches(missing, doubled, unknown));
    }
}

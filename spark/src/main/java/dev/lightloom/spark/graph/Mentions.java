package dev.lightloom.spark.graph;

import static java.util.Objects.requireNonNull;

import dev.lightloom.spark.input.EdgeVisitor;
import dev.lightloom.spark.input.Keys;
import dev.lightloom.spark.input.Piece;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The names of vertices that are no small numbers, and where each is first mentioned. */
final class Mentions {
    private final Numbering numbering = new Numbering();
    private final LongArrayList ids = new LongArrayList();
    private final LongArrayList places = new LongArrayList();
    private final List<@Nullable String> names = new ArrayList<>();
    private final Set<String> collisions = new HashSet<>();

    /**
     * @param names null for a number
     * @param collisions all names that share an id, so that it does not matter which came first
     */
    record Parcel(long[] ids, long[] places, @Nullable String[] names, Set<String> collisions) implements Serializable {
        static final Parcel EMPTY = new Mentions().parcel();
    }

    static Iterator<Tuple2<Integer, Parcel>> send(Iterator<Piece<EdgeVisitor>> pieces, Keys keys, Sharding sharding) {
        Slots<Mentions, Parcel> outbox =
                new Slots<>(sharding.shards(), sharding.shardNames(), Mentions::new, Mentions::parcel);
        EdgeVisitor sorter = new EdgeVisitor(keys) {
            @Override
            protected void mention(long key, @Nullable String name, long place) {
                long id = Sharding.idOf(key);
                outbox.forRow(sharding.ownerOf(id)).add(id, name, place);
            }

            @Override
            public void edge(long sourceKey, long targetKey) {}
        };
        return Mail.read(pieces, sorter, outbox);
    }

    static Parcel merge(Iterator<Parcel> inbox) {
        Mentions all = new Mentions();
        inbox.forEachRemaining(parcel -> {
            all.collisions.addAll(parcel.collisions());
            for (int index = 0; index < parcel.ids().length; index++) {
                all.add(parcel.ids()[index], parcel.names()[index], parcel.places()[index]);
            }
        });
        return all.parcel();
    }

    private void add(long id, @Nullable String name, long place) {
        int number = numbering.numberOf(id);
        if (number == ids.size()) {
            ids.add(id);
            places.add(place);
            names.add(name);
        } else if (name != null && !name.equals(names.get(number))) {
            collisions.add(name);
            collisions.add(requireNonNull(names.get(number)));
        } else if (place < places.getLong(number)) {
            places.set(number, place);
        }
    }

    private Parcel parcel() {
        return new Parcel(ids.toLongArray(), places.toLongArray(), names.toArray(String[]::new), collisions);
    }
}

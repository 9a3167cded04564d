package dev.lightloom.spark.propagation;

import dev.lightloom.graph.SimpleGraph;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/**
 * Brings every part within the limit, which the propagation keeps only on average. The driver decides each move, so no
 * part is overfilled by moves that did not know of each other. It sees a bounded number of things to move: the few heavy
 * vertices one by one, and the others in bundles, which in a small graph are single vertices.
 */
final class Repair {
    private static final int MOST_PASSES = 12;
    private static final int MOST_BUNDLES = 1 << 17;

    /** No more vertices than this, for each part, count as heavy. */
    private static final int HEAVY_PER_PART = 32;

    /** The bundles on offer weigh at least so many times a part's excess, which leaves a choice. */
    private static final int CHOICE = 4;

    private static final int NOWHERE = -1;

    private final int parts;
    private final long limit;
    private final long meanWork;

    /**
     * Vertices that move together.
     *
     * @param key a single vertex's id, or the part and slot of several
     * @param wanted the part that all of them like next best, if they agree
     * @param gain in thousandths of an edge
     */
    private record Bundle(long key, int part, long work, int wanted, long gain) implements Serializable {
        static Bundle of(long key, Wishes wishes, int vertex) {
            return new Bundle(key, wishes.partOf()[vertex], wishes.work()[vertex], wishes.wanted()[vertex], (long)
                    (1000 * wishes.gain()[vertex]));
        }

        Bundle plus(Bundle other) {
            return new Bundle(
                    key, part, work + other.work, wanted == other.wanted ? wanted : NOWHERE, gain + other.gain);
        }
    }

    /** A part's vertices fall into {@code slots[part]} slots by a hash, and the first {@code offered} are its bundles. */
    private record Bundling(long[] slots, int offered, int pass) implements Serializable {
        long keyOf(Wishes wishes, int vertex) {
            int part = wishes.partOf()[vertex];
            long slot = slots[part] == 0
                    ? offered
                    : Math.floorMod(HashCommon.murmurHash3(wishes.ids()[vertex] + pass), slots[part]);
            return slot < offered ? SimpleGraph.pack(part, (int) slot) : NOWHERE;
        }
    }

    /** @param fits whether the heavy vertices alone overfill no part */
    private record Spread(JavaRDD<Wishes> state, boolean fits) {}

    Repair(int parts, long limit, long totalWork) {
        this.parts = parts;
        this.limit = limit;
        this.meanWork = totalWork / parts;
    }

    LabelPropagation.Result run(JavaRDD<Wishes> start, long[] startWork) {
        long[] work = startWork.clone();
        Spread spread = isBalanced(work) ? new Spread(start, true) : spreadHeavy(start, work);
        JavaRDD<Wishes> state = spread.state();
        for (int pass = 0; pass < MOST_PASSES && !isBalanced(work); pass++) {
            Bundling bundling = bundling(work, pass);
            Map<Long, Integer> moves = evict(bundles(state, bundling), work);
            Broadcast<Map<Long, Integer>> shared = context(state).broadcast(moves);
            state = state.map(wishes -> wishes.moved(
                    vertex -> shared.value().getOrDefault(bundling.keyOf(wishes, vertex), wishes.partOf()[vertex])));
        }
        return new LabelPropagation.Result(state.map(Wishes::partOf), spread.fits() && !isBalanced(work));
    }

    private boolean isBalanced(long[] work) {
        return Arrays.stream(work).allMatch(ofPart -> ofPart <= limit);
    }

    private static JavaSparkContext context(JavaRDD<?> rdd) {
        return JavaSparkContext.fromSparkContext(rdd.context());
    }

    /** A vertex is heavy if even the lightest part may lack room for it. No part may be overfilled by those alone. */
    private Spread spreadHeavy(JavaRDD<Wishes> state, long[] work) {
        long light = Math.max(limit - meanWork, meanWork / HEAVY_PER_PART);
        List<Bundle> heavy = new ArrayList<>(state.flatMap(wishes -> IntStream.range(0, wishes.ids().length)
                        .filter(vertex -> wishes.work()[vertex] > light)
                        .mapToObj(vertex -> Bundle.of(wishes.ids()[vertex], wishes, vertex))
                        .iterator())
                .collect());
        heavy.sort(Comparator.comparingLong(Bundle::work).reversed().thenComparingLong(Bundle::key));
        Map<Long, Integer> moves = new HashMap<>();
        boolean fits = pack(heavy, true, moves) <= limit;
        if (!fits) {
            moves.clear();
            fits = pack(heavy, false, moves) <= limit;
        }
        for (Bundle vertex : heavy) {
            work[vertex.part()] -= vertex.work();
            work[moves.getOrDefault(vertex.key(), vertex.part())] += vertex.work();
        }
        Broadcast<Map<Long, Integer>> shared = context(state).broadcast(moves);
        JavaRDD<Wishes> moved = state.map(wishes ->
                wishes.moved(vertex -> shared.value().getOrDefault(wishes.ids()[vertex], wishes.partOf()[vertex])));
        return new Spread(moved, fits);
    }

    /** Puts each vertex in the lightest part, unless it may stay and fits. Returns the heaviest part's work. */
    private long pack(List<Bundle> heaviestFirst, boolean mayStay, Map<Long, Integer> moves) {
        Scales scales = new Scales(new long[parts]);
        for (Bundle vertex : heaviestFirst) {
            boolean stays = mayStay && scales.work[vertex.part()] + vertex.work() <= limit;
            int part = stays ? vertex.part() : scales.lightest();
            scales.add(part, vertex.work());
            if (!stays) {
                moves.put(vertex.key(), part);
            }
        }
        return Arrays.stream(scales.work).max().orElse(0);
    }

    private Bundling bundling(long[] work, int pass) {
        int offered = (int) (MOST_BUNDLES
                / Arrays.stream(work).filter(ofPart -> ofPart > limit).count());
        long[] slots = new long[parts];
        for (int part = 0; part < parts; part++) {
            if (work[part] > limit) {
                // A part has no more vertices than work, so further slots would only be empty.
                double forExcess = (double) offered * work[part] / (CHOICE * (work[part] - limit));
                slots[part] = Math.max(offered, Math.min(work[part], (long) forExcess));
            }
        }
        return new Bundling(slots, offered, pass);
    }

    private static List<Bundle> bundles(JavaRDD<Wishes> state, Bundling bundling) {
        return state.flatMapToPair(wishes -> IntStream.range(0, wishes.ids().length)
                        .filter(vertex -> bundling.keyOf(wishes, vertex) != NOWHERE)
                        .mapToObj(vertex -> Bundle.of(bundling.keyOf(wishes, vertex), wishes, vertex))
                        .map(bundle -> new Tuple2<>(bundle.key(), bundle))
                        .iterator())
                .reduceByKey(Bundle::plus)
                .values()
                .collect();
    }

    /** Moves the bundles that lose least for their work first, and updates the work. */
    private Map<Long, Integer> evict(List<Bundle> offered, long[] work) {
        List<Bundle> bundles = new ArrayList<>(offered);
        bundles.sort(Comparator.comparingDouble((Bundle bundle) -> (double) -bundle.gain() / bundle.work())
                .thenComparingLong(Bundle::key));
        Scales scales = new Scales(work);
        Map<Long, Integer> moves = new HashMap<>();
        for (Bundle bundle : bundles) {
            boolean welcome = bundle.wanted() != NOWHERE && work[bundle.wanted()] + bundle.work() <= limit;
            int part = welcome ? bundle.wanted() : scales.lightest();
            if (work[bundle.part()] > limit && work[part] + bundle.work() <= limit) {
                scales.add(bundle.part(), -bundle.work());
                scales.add(part, bundle.work());
                moves.put(bundle.key(), part);
            }
        }
        return moves;
    }

    /** Keeps the parts in the order of their work. */
    private static final class Scales {
        private final long[] work;
        private final TreeSet<Integer> order;

        Scales(long[] work) {
            this.work = work;
            this.order = new TreeSet<>(
                    Comparator.comparingLong((Integer part) -> work[part]).thenComparingInt(part -> part));
            IntStream.range(0, work.length).forEach(order::add);
        }

        int lightest() {
            return order.first();
        }

        void add(int part, long more) {
            order.remove(part);
            work[part] += more;
            order.add(part);
        }
    }
}

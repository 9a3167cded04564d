package dev.lightloom.spark.graph;

import dev.lightloom.spark.input.Piece;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * How tasks pass data to each other: as parcels of primitive arrays, each addressed to a partition. Spark then handles
 * one record for thousands of edges.
 */
public final class Mail {
    private Mail() {}

    /** Gathers what a task reads into a parcel for each address. */
    public interface Outbox<P> {
        boolean isFull();

        /** Empties it. */
        List<Tuple2<Integer, P>> drain();
    }

    /** An inbox for each address, as the only element of its partition. Parcels arrive in any order. */
    public static <P> JavaRDD<Iterator<P>> deliver(JavaPairRDD<Integer, P> parcels, int addresses) {
        return parcels.partitionBy(new HashPartitioner(addresses))
                .values()
                .mapPartitions(inbox -> List.of(inbox).iterator());
    }

    /** Reads pieces into an outbox, which is emptied whenever it is full, so a piece may be of any length. */
    public static <V, P> Iterator<Tuple2<Integer, P>> read(Iterator<Piece<V>> pieces, V visitor, Outbox<P> outbox) {
        return new Iterator<>() {
            private Iterator<Tuple2<Integer, P>> ready = Collections.emptyIterator();
            private Piece.@Nullable Steps open;

            @Override
            public boolean hasNext() {
                while (!ready.hasNext() && (open != null || pieces.hasNext())) {
                    try {
                        while (!outbox.isFull() && (open != null || pieces.hasNext())) {
                            Piece.Steps steps =
                                    open != null ? open : pieces.next().open(visitor);
                            open = steps.advance() ? steps : null;
                        }
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                    ready = outbox.drain().iterator();
                }
                return ready.hasNext();
            }

            @Override
            public Tuple2<Integer, P> next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return ready.next();
            }
        };
    }

    /** A parcel for each address that has one, made only when Spark is ready to write it. */
    public static <P> Iterator<Tuple2<Integer, P>> toEach(
            int addresses, IntPredicate hasParcel, IntFunction<P> parcel) {
        return IntStream.range(0, addresses)
                .filter(hasParcel)
                .mapToObj(address -> new Tuple2<>(address, parcel.apply(address)))
                .iterator();
    }
}

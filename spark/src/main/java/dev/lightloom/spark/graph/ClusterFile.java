package dev.lightloom.spark.graph;

import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.spark.input.PartTable;
import dev.lightloom.spark.input.Piece;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongToIntFunction;
import java.util.stream.LongStream;
import org.apache.commons.collections4.IteratorUtils;
import org.apache.hadoop.fs.Path;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;

/** Writes rows of {@code vertex,part} as the service serves them, in one file for each partition. */
public final class ClusterFile {
    /** Rows are handed to Spark as texts of so many lines. */
    private static final int TEXT_ROWS = 1 << 12;

    private ClusterFile() {}

    /** The rows of these vertices, in texts. */
    static Iterator<String> texts(long from, long to, LongFunction<String> name, LongToIntFunction part) {
        return LongStream.iterate(from, first -> first < to, first -> first + TEXT_ROWS)
                .mapToObj(first -> text(csv -> {
                    for (long vertex = first; vertex < Math.min(to, first + TEXT_ROWS); vertex++) {
                        csv.row(name.apply(vertex), Integer.toString(part.applyAsInt(vertex)));
                    }
                }))
                .iterator();
    }

    /** At least one row, without the last line's end, which Spark adds. */
    private static String text(Consumer<CsvRows> rows) {
        StringWriter text = new StringWriter();
        CsvRows.write(text, rows);
        return text.getBuffer().substring(0, text.getBuffer().length() - 1);
    }

    public static void write(JavaRDD<String> texts, Path folder) {
        texts.mapPartitions(rows ->
                        IteratorUtils.chainedIterator(List.of(PartTable.HEADER).iterator(), rows))
                .saveAsTextFile(folder.toString());
    }

    /** A table's rows with a partition for each server, and the server's number as their part. */
    public static JavaRDD<String> byServer(JavaRDD<Piece<PartTable.Visitor>> table, int[] serverOfPart, int servers) {
        JavaPairRDD<Integer, List<String>> names = table.mapPartitionsToPair(pieces -> {
            Slots<List<String>, List<String>> outbox =
                    new Slots<>(servers, 64 * TEXT_ROWS, ArrayList::new, slot -> slot);
            PartTable.Visitor sorter = new PartTable.Visitor() {
                @Override
                public void row(long number, int part) {
                    row(Long.toString(number), part);
                }

                @Override
                public void row(String name, int part) {
                    outbox.forRow(serverOfPart[part]).add(name);
                }
            };
            return Mail.read(pieces, sorter, outbox);
        });
        return names.partitionBy(new HashPartitioner(servers))
                .flatMap(parcel ->
                        texts(0, parcel._2().size(), row -> parcel._2().get((int) row), row -> parcel._1()));
    }
}

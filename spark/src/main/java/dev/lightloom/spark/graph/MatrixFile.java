package dev.lightloom.spark.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.graph.SimpleGraph;
import dev.lightloom.partition.Cut;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.traffic.TrafficMatrix;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Serializable;
import java.io.Writer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.StorageLevels;
import scala.Tuple2;

/**
 * Adds up the cuts, and writes the matrix as gzipped rows of {@code source,target,bytes}. The most parts make a billion
 * flows, so executors work on bands of its rows, and the driver only copies their bytes, a million flows at a time.
 */
public final class MatrixFile {
    private static final int BAND_FLOWS = 1 << 20;

    private MatrixFile() {}

    /**
     * What a matrix, or a band of it, comes to.
     *
     * @param edges without loops
     * @param heaviestWork the largest sum of 1 + degree over a part's vertices
     */
    public record Figures(long edges, long cutEdges, long flows, double busiestPartBytes, long heaviestWork)
            implements Serializable {
        Figures plus(Figures other) {
            return new Figures(
                    edges + other.edges,
                    cutEdges + other.cutEdges,
                    flows + other.flows,
                    Math.max(busiestPartBytes, other.busiestPartBytes),
                    Math.max(heaviestWork, other.heaviestWork));
        }
    }

    private record Band(byte[] gzipped, Figures figures) implements Serializable {}

    /** @param rows of each band */
    private record Banding(long[] sizes, int rows, boolean directed, long edges, double bytesPerEdge)
            implements Serializable {
        int parts() {
            return sizes.length;
        }

        int bands() {
            return (parts() + rows - 1) / rows;
        }
    }

    public static Figures write(Division division, double bytesPerEdge, OutputStream file) throws IOException {
        int parts = division.sizes().length;
        long fewestBands = Math.min((long) parts * parts, 2 * division.edges()) / BAND_FLOWS + 1;
        // Every cut may have every pair, so even a small matrix is much to add up, and all cores share in that.
        long bands =
                Math.max(fewestBands, Math.min(parts, division.cuts().context().defaultParallelism()));
        Banding banding = new Banding(
                division.sizes(),
                (int) ((parts + bands - 1) / bands),
                division.directed(),
                division.edges(),
                bytesPerEdge);
        JavaRDD<Band> written = Mail.deliver(division.cuts().flatMapToPair(cut -> send(cut, banding)), banding.bands())
                .map(inbox -> band(TaskContext.getPartitionId(), inbox, banding))
                .persist(StorageLevels.DISK_ONLY);
        Figures figures = written.map(Band::figures).reduce(Figures::plus);
        // Gzipped pieces that are joined are a gzipped whole.
        int batch = (int) Math.max(1, banding.bands() / fewestBands);
        for (int first = 0; first < banding.bands(); first += batch) {
            int[] some = IntStream.range(first, Math.min(banding.bands(), first + batch))
                    .toArray();
            for (List<Band> band : written.collectPartitions(some)) {
                file.write(band.get(0).gzipped());
            }
        }
        written.unpersist(false);
        return figures;
    }

    /** A pair of parts goes to the bands of both. A parcel holds each pair and then its edges. */
    private static Iterator<Tuple2<Integer, long[]>> send(Cut cut, Banding banding) {
        Slots<LongArrayList, long[]> outbox =
                new Slots<>(banding.bands(), Integer.MAX_VALUE, LongArrayList::new, LongArrayList::toLongArray);
        cut.forEachPair((source, target, edges) -> {
            add(outbox.forRow(source / banding.rows()), source, target, edges);
            if (source / banding.rows() != target / banding.rows()) {
                add(outbox.forRow(target / banding.rows()), source, target, edges);
            }
        });
        return outbox.drain().iterator();
    }

    private static void add(LongArrayList parcel, int source, int target, long edges) {
        parcel.add(SimpleGraph.pack(source, target));
        parcel.add(edges);
    }

    private static Band band(int index, Iterator<long[]> inbox, Banding banding) throws IOException {
        int parts = banding.parts();
        int from = index * banding.rows();
        int to = Math.min(parts, from + banding.rows());
        Cut cut = new Cut(parts, banding.directed(), Math.min(banding.edges(), BAND_FLOWS));
        inbox.forEachRemaining(parcel -> {
            for (int pair = 0; pair < parcel.length; pair += 2) {
                cut.add(SimpleGraph.source(parcel[pair]), SimpleGraph.target(parcel[pair]), parcel[pair + 1]);
            }
        });
        TrafficMatrix traffic = cut.traffic(banding.bytesPerEdge());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer text = new OutputStreamWriter(new GZIPOutputStream(bytes), UTF_8)) {
            CsvRows.write(text, csv -> {
                TrafficMatrix.FlowConsumer row = (source, target, volume) ->
                        csv.row(Integer.toString(source), Integer.toString(target), CsvRows.number(volume));
                if (from == 0) {
                    csv.row("source", "target", "bytes");
                }
                IntStream.range(from, to).forEach(source -> traffic.forEachFlowFrom(source, row));
                if (to == parts) {
                    // Without it the service would not count the last parts if they are silent.
                    row.accept(parts - 1, parts - 1, 0);
                }
            });
        }
        return new Band(bytes.toByteArray(), figures(cut, traffic, banding.sizes(), from, to));
    }

    /** The cut is complete only for the band's own parts. */
    private static Figures figures(Cut cut, TrafficMatrix traffic, long[] sizes, int from, int to) {
        long[] work = sizes.clone();
        long[] edgesFrom = new long[sizes.length];
        long[] cutFrom = new long[sizes.length];
        cut.forEachPair((source, target, edges) -> {
            work[source] += edges;
            work[target] += edges;
            edgesFrom[source] += edges;
            cutFrom[source] += source == target ? 0 : edges;
        });
        long[] flowsFrom = new long[sizes.length];
        double[] sentAndReceived = new double[2 * sizes.length];
        traffic.forEachFlow((source, target, bytes) -> {
            flowsFrom[source]++;
            sentAndReceived[2 * source] += bytes;
            sentAndReceived[2 * target + 1] += bytes;
        });
        return new Figures(
                Arrays.stream(edgesFrom, from, to).sum(),
                Arrays.stream(cutFrom, from, to).sum(),
                Arrays.stream(flowsFrom, from, to).sum(),
                Arrays.stream(sentAndReceived, 2 * from, 2 * to).max().orElse(0),
                Arrays.stream(work, from, to).max().orElse(0));
    }
}

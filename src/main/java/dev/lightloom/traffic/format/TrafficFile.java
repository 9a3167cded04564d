package dev.lightloom.traffic.format;

import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.TrafficMatrix;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A traffic matrix as it was read from a file.
 *
 * @param notes what was decided about the file that its owner should know, such as the rows that were left out
 */
public record TrafficFile(TrafficMatrix matrix, List<String> notes) {
    public static final int MOST_ENDPOINTS = 1 << 16;

    /** Times, and the squares that a search takes of loads, then stay far from overflow. */
    private static final double MOST_BYTES = 1e100;

    private static final int SAMPLE_BYTES = 1 << 16;

    /** Reads a dense table, a table of pairs or Open MPI's monitoring files, whichever it is. */
    public static TrafficFile read(InputStream file, TrafficOptions options, HeapBudget.Claim heap) throws IOException {
        InputStream bytes = new BufferedInputStream(file, SAMPLE_BYTES);
        bytes.mark(SAMPLE_BYTES);
        byte[] sample = bytes.readNBytes(SAMPLE_BYTES);
        bytes.reset();
        List<String> notes = new ArrayList<>();
        Flows flows = new Flows(heap);
        TrafficMatrix matrix = MonitoringFiles.recognises(sample)
                ? MonitoringFiles.read(bytes, sample, flows, heap)
                : readTable(new Table(bytes, sample, heap), options, flows, heap, notes);
        if (!(matrix.totalBytes() <= MOST_BYTES)) {
            throw Refusal.impossible("The traffic adds up to more than can be counted. Use a larger unit.");
        }
        return new TrafficFile(matrix, List.copyOf(notes));
    }

    private static TrafficMatrix readTable(
            Table table, TrafficOptions options, Flows flows, HeapBudget.Claim heap, List<String> notes) {
        if (table.firstRows().isEmpty()) {
            throw Refusal.unreadable("The upload is empty. With curl, send a file as --data-binary @FILE.");
        }
        Volumes volumes = new Volumes(options.decimalMark(), table.suggestsDecimalPoint());
        String snapshot = options.snapshot();
        if (table.firstRows().stream().anyMatch(PairsReader::isHeader)) {
            if (snapshot != null) {
                throw Refusal.unreadable("snapshot is for a series of flattened matrices, but this file holds pairs.");
            }
            return PairsReader.read(table, volumes, flows, heap, notes);
        }
        Grid grid = Grid.read(table, volumes, heap, notes);
        return snapshot == null ? DenseMatrix.of(grid, flows, notes) : Series.pick(grid, snapshot, flows);
    }
}

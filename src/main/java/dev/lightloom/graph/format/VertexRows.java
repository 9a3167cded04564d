package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.graph.NameList;
import dev.lightloom.graph.VertexNames;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import tools.jackson.core.io.NumberOutput;

/** Writes a CSV of two columns straight as bytes, for tables with a row for each edge or vertex. Not thread-safe. */
public final class VertexRows {
    /** Numbers that stand for themselves, such as those of parts. */
    public static final VertexNames NUMBERS = new VertexNames.Consecutive(0);

    private static final int BUFFER_BYTES = 1 << 16;

    /** A name may be all quotation marks, each of which is doubled. */
    private static final int LONGEST_ROW = 2 * (2 * VertexSpelling.LONGEST_NAME + 4);

    private final OutputStream out;
    private final VertexNames leftCells;
    private final VertexNames rightCells;
    private final byte[] buffer = new byte[BUFFER_BYTES + LONGEST_ROW];
    private int used;

    /** The cells of both columns are written as they are, so they must be escaped already. */
    public VertexRows(OutputStream out, String header, VertexNames leftCells, VertexNames rightCells) {
        this.out = out;
        this.leftCells = leftCells;
        this.rightCells = rightCells;
        used = ByteBuffer.wrap(buffer).put((header + "\n").getBytes(UTF_8)).position();
    }

    public void add(long left, long right) {
        used = write(leftCells, left);
        buffer[used++] = ',';
        used = write(rightCells, right);
        buffer[used++] = '\n';
        if (used >= BUFFER_BYTES) {
            flush();
        }
    }

    private int write(VertexNames cells, long vertex) {
        return cells instanceof VertexNames.Consecutive numbers
                ? NumberOutput.outputLong(numbers.first() + vertex, buffer, used)
                : ((NameList) cells).copy(vertex, buffer, used);
    }

    public void flush() {
        try {
            out.write(buffer, 0, used);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        used = 0;
    }
}

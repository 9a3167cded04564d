package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The start of a file, from which its format and layout are recognised before the whole of it streams by. */
public final class Sample {
    public static final int SIZE = 1 << 16;

    private final byte[] bytes;
    private final List<String> lines;

    private Sample(byte[] bytes) {
        this.bytes = bytes;
        String text = new String(bytes, UTF_8).replace("\uFEFF", "");
        if (!isWholeFile()) {
            // End at a line's end, or after a field where lines are very long.
            int lineEnd = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
            text = text.substring(0, 1 + (lineEnd > SIZE / 4 ? lineEnd : Math.max(lineEnd, text.lastIndexOf(' '))));
        }
        this.lines = text.lines().map(String::strip).toList();
    }

    public static Sample of(InputStream file) throws IOException {
        return new Sample(file.readNBytes(SIZE));
    }

    /** The whole file again, given what is left of it. */
    public InputStream followedBy(InputStream rest) {
        return new SequenceInputStream(new ByteArrayInputStream(bytes), rest);
    }

    /** The sample without a last line that it has only a part of. */
    InputStream wholeLines() {
        int end = bytes.length;
        while (!isWholeFile() && end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
            end--;
        }
        return new ByteArrayInputStream(bytes, 0, end);
    }

    boolean isWholeFile() {
        return bytes.length < SIZE;
    }

    /** No text that can be read here has a zero byte. */
    public boolean isBinary() {
        for (byte value : bytes) {
            if (value == 0) {
                return true;
            }
        }
        return false;
    }

    ByteBuffer littleEndian() {
        return ByteBuffer.wrap(bytes).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Every line, stripped: index 0 is line 1. */
    List<String> lines() {
        return lines;
    }

    /** The lines that are neither empty nor comments. */
    List<String> rows() {
        return lines.stream()
                .filter(line -> !line.isEmpty() && !isComment(line))
                .toList();
    }

    /** A cautious guess at the rows of a file of this length. Rows grow longer as a sorted file goes on. */
    long fewestRowsIn(long length) {
        int longest = rows().stream().mapToInt(String::length).max().orElse(SIZE);
        return Math.max(0, length) / (3L * (longest + 2));
    }

    static boolean isComment(String line) {
        return line.startsWith("#") || line.startsWith("%");
    }
}

package dev.lightloom.spark.input;

import static java.util.Objects.requireNonNull;

import dev.lightloom.graph.format.Sample;
import dev.lightloom.platform.upload.Decompressors;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a file that begin in a range of its bytes. A compressed file cannot be entered in the middle, so its
 * first split is all of it and the others are empty.
 *
 * @param index among the splits of all files
 */
record Split(int index, URI file, long start, long end, Broadcast<SerializableConfiguration> hadoop)
        implements Serializable {

    private static final int BUFFER_BYTES = 1 << 16;

    String fileName() {
        return new Path(file).toString();
    }

    /** Enough for a {@link Sample} of the file. */
    byte[] startOfFile() throws IOException {
        try (InputStream whole = new Split(index, file, 0, Long.MAX_VALUE, hadoop).open()) {
            return whole.readNBytes(Sample.SIZE);
        } catch (EOFException | ZipException damage) {
            throw Refusal.unreadable("%s", describe(damage));
        }
    }

    String describe(IOException damage) {
        return fileName() + " is cut off or damaged (" + damage + ").";
    }

    /** Unpacked, and without a byte-order mark. */
    InputStream open() throws IOException {
        Configuration configuration = hadoop.value().value();
        Path path = new Path(file);
        FSDataInputStream stored = path.getFileSystem(configuration).open(path);
        try {
            InputStream text = text(stored, new CompressionCodecFactory(configuration).getCodec(path));
            return start > 0
                    ? text
                    : BOMInputStream.builder().setInputStream(text).get();
        } catch (IOException | RuntimeException failure) {
            stored.close();
            throw failure;
        }
    }

    private InputStream text(FSDataInputStream stored, @Nullable CompressionCodec bySuffix) throws IOException {
        InputStream buffered = new BufferedInputStream(stored, BUFFER_BYTES);
        String compression = Decompressors.formatOf(buffered);
        // Hadoop's own compressions have no mark. A name may also outlive its compression, as when a browser unpacks.
        boolean hadoops = bySuffix != null && bySuffix.getDefaultExtension().matches("\\.(snappy|lz4|deflate)");
        if (compression == null && !hadoops) {
            long from = start == 0 ? 0 : lineStart(stored, start, end);
            if (from >= end) {
                return first(0, stored);
            }
            long to = end == Long.MAX_VALUE ? end : lineStart(stored, end, Long.MAX_VALUE);
            stored.seek(from);
            return first(to - from, stored);
        }
        if (start > 0) {
            return first(0, stored);
        }
        return compression != null
                ? Decompressors.open(
                        compression, buffered, HeapBudget.ofThisHeap().open("Unpacking a file"))
                : requireNonNull(bySuffix).createInputStream(buffered);
    }

    /** Where the first line at or after an offset starts; at most the limit, or the file's length. */
    private static long lineStart(FSDataInputStream stored, long offset, long limit) throws IOException {
        stored.seek(offset - 1);
        InputStream bytes = new BufferedInputStream(stored);
        long position = offset - 1;
        for (int value = 0; value != '\n' && position < limit && (value = bytes.read()) >= 0; ) {
            position++;
        }
        return position;
    }

    private static InputStream first(long bytes, InputStream stream) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(stream)
                .setMaxCount(bytes)
                .get();
    }
}

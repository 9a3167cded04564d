package dev.lightloom.platform.upload;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStream;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.ArrayCache;
import org.tukaani.xz.XZInputStream;

/** Unpacks a stream, having claimed the window that its header asks for. */
public final class Decompressors {
    /** Other formats have signatures that a text can start with by chance. */
    private static final Set<String> FORMATS = Set.of(
            CompressorStreamFactory.GZIP,
            CompressorStreamFactory.BZIP2,
            CompressorStreamFactory.XZ,
            CompressorStreamFactory.ZSTANDARD);

    /** That of {@code zstd --long}, and twice that of {@code xz -9}. */
    private static final int LARGEST_WINDOW = 1 << 27;

    /** Up to {@code zstd -19}. A later frame may have it whatever the first has. */
    private static final int USUAL_ZSTD_WINDOW = 1 << 23;

    private static final int BZIP2_BYTES = 5 << 20;
    private static final int ZSTD_HEADER_BYTES = 18;
    private static final int ZSTD_SINGLE_SEGMENT = 0x20;

    private Decompressors() {}

    /** Null for a plain file. The stream supports {@code mark}. */
    public static @Nullable String formatOf(InputStream sent) {
        try {
            String detected = CompressorStreamFactory.detect(sent);
            return FORMATS.contains(detected) ? detected : null;
        } catch (CompressorException plain) {
            return null;
        }
    }

    public static InputStream open(String format, InputStream sent, HeapBudget.Claim heap) throws IOException {
        return switch (format) {
            case CompressorStreamFactory.XZ -> xz(sent, heap);
            case CompressorStreamFactory.ZSTANDARD -> zstd(sent, heap);
            default -> {
                heap.add(format.equals(CompressorStreamFactory.BZIP2) ? BZIP2_BYTES : 0);
                yield new CompressorStreamFactory(true).createCompressorInputStream(format, sent);
            }
        };
    }

    /** Each block states its own window, which the library asks this cache for. */
    private static InputStream xz(InputStream sent, HeapBudget.Claim heap) throws IOException {
        return new XZInputStream(sent, new ArrayCache() {
            @Override
            public byte[] getByteArray(int size, boolean fillWithZeros) {
                claimWindow(size, heap);
                return super.getByteArray(size, fillWithZeros);
            }
        });
    }

    /** This window lies outside the heap, but the process has only so much memory. RFC 8878 lays out the header. */
    private static InputStream zstd(InputStream sent, HeapBudget.Claim heap) throws IOException {
        sent.mark(ZSTD_HEADER_BYTES);
        byte[] header = Arrays.copyOf(sent.readNBytes(ZSTD_HEADER_BYTES), ZSTD_HEADER_BYTES);
        sent.reset();
        long stated = (header[4] & ZSTD_SINGLE_SEGMENT) != 0
                ? Zstd.getFrameContentSize(header)
                : (8L + (header[5] & 7)) << (7 + (Byte.toUnsignedInt(header[5]) >>> 3));
        long window = Math.max(USUAL_ZSTD_WINDOW, stated);
        claimWindow(window, heap);
        return new ZstdInputStream(sent).setLongMax(Long.SIZE - Long.numberOfLeadingZeros(window - 1));
    }

    private static void claimWindow(long bytes, HeapBudget.Claim heap) {
        if (bytes > LARGEST_WINDOW) {
            throw Refusal.tooLarge(
                    "The file was compressed with a window of %,d bytes, and the limit is %,d. Compress it with the"
                            + " tool's usual settings.",
                    bytes, LARGEST_WINDOW);
        }
        heap.growTo(bytes);
    }
}

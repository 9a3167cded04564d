package dev.lightloom.platform.upload;

import dev.lightloom.platform.Limits;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.core.io.InputStreamSource;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;
import org.springframework.util.unit.DataSize;

/** The file that a request carries. A controller gets it by declaring a parameter of this type. */
public final class Upload {
    private static final int BUFFER_BYTES = 1 << 16;

    /** Only a file with next to nothing in it packs tighter, and it would take minutes to reach the limit on size. */
    private static final int MOST_RATIO = 1000;

    private static final long ANY_RATIO_BYTES = 1 << 30;

    private final InputStreamSource source;
    private final Limits limits;
    private final RequestBudget budget;
    private long contentLength;

    Upload(InputStreamSource source, long sentLength, Limits limits, RequestBudget budget) {
        this.source = source;
        this.contentLength = sentLength;
        this.limits = limits;
        this.budget = budget;
    }

    /**
     * The content, decompressed, as it arrives. It can be opened once. Reading throws a {@code Refusal} when the upload is
     * cut off, corrupt or past a limit, so read to the end before committing anything.
     */
    public InputStream open() {
        return open(limits.decompressedSize(), 0);
    }

    /**
     * The same, for a kind of file with a lower limit of its own.
     *
     * @param heapPerByte is claimed for each byte that is read, until the reply has been written
     */
    public InputStream open(DataSize limit, int heapPerByte) {
        try {
            GuardedStream sent = new GuardedStream(
                    source.getInputStream(),
                    "The upload",
                    bytes -> checkSize("The upload", bytes, limits.uploadSize()));
            InputStream buffered = new BufferedInputStream(sent, BUFFER_BYTES);
            String format = Decompressors.formatOf(buffered);
            contentLength = format == null ? contentLength : -1;
            String subject = format == null ? "The upload" : "The content of the " + format + " file";
            checkSize(subject, contentLength, limit);
            HeapBudget.Claim heap = budget.open(subject);
            return new GuardedStream(
                    format == null
                            ? buffered
                            : Decompressors.open(format, buffered, budget.open("Unpacking the upload")),
                    subject,
                    bytes -> {
                        checkSize(subject, bytes, limit);
                        checkRatio(bytes, sent.count());
                        heap.growTo(bytes * heapPerByte);
                    });
        } catch (IOException e) {
            throw cutOff(e);
        }
    }

    /** Once it is open: the bytes that the content will have, or -1 if it is compressed or of no stated length. */
    public long contentLength() {
        return contentLength;
    }

    /** Whether the request's body is a multipart form, whose parts the server keeps on disk. */
    public static boolean isMultipart(HttpServletRequest request) {
        return StringUtils.startsWithIgnoreCase(request.getContentType(), MediaType.MULTIPART_FORM_DATA_VALUE);
    }

    /** The refusal of a body that could not be read to its end. */
    public static Refusal cutOff(IOException cause) {
        return GuardedStream.broken("The upload", cause);
    }

    static void checkSize(String subject, long bytes, DataSize limit) {
        if (bytes > limit.toBytes()) {
            throw Refusal.tooLarge("%s is over the limit of %,d bytes. Send a smaller file.", subject, limit.toBytes());
        }
    }

    private static void checkRatio(long unpacked, long packed) {
        if (unpacked > Math.max(ANY_RATIO_BYTES, MOST_RATIO * packed)) {
            throw Refusal.tooLarge(
                    "The upload unpacks to more than %,d times its size. If it is the right file, send it uncompressed.",
                    MOST_RATIO);
        }
    }
}

package dev.lightloom.platform.upload;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.springframework.core.NestedExceptionUtils;

/** Turns a stream's failure, or its growing past a limit, into a refusal. No reader can then take either for the end. */
final class GuardedStream extends InputStream {
    private final InputStream source;
    private final String subject;
    private final LongConsumer guard;
    private long count;

    /** @param guard is told the bytes so far after each read, and refuses too many */
    GuardedStream(InputStream source, String subject, LongConsumer guard) {
        this.source = source;
        this.subject = subject;
        this.guard = guard;
    }

    static Refusal broken(String subject, Exception cause) {
        return Refusal.unreadable(
                "%s is cut off or corrupt (%s). Check the file and send it again.",
                subject,
                requireNonNullElse(
                        NestedExceptionUtils.getMostSpecificCause(cause).getMessage(), "it ends early"));
    }

    long count() {
        return count;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        try {
            int read = source.read(buffer, offset, length);
            count += Math.max(read, 0);
            guard.accept(count);
            return read;
        } catch (IOException e) {
            throw broken(subject, e);
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}

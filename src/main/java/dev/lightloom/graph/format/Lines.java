package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A cursor over the lines and fields of a text, which parses whole numbers as it goes and allocates nothing. The buffer
 * always holds the current line up to its end, so the scanning loops need no other test for running out.
 */
public final class Lines {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Room for a line end after the last line, and for reading eight bytes at once from there. */
    private static final int SLACK = 1 + Long.BYTES;

    private static final int LONGEST_LINE = 1 << 29;
    private static final int MOST_DIGITS = 18;
    private static final int LONGEST_HEADER = 1 << 12;
    private static final int LONGEST_QUOTATION = 60;

    private final InputStream text;
    private final HeapBudget.Claim heap;
    private final boolean delimited;
    private final byte separator;
    private final boolean[] endsField = new boolean[256];
    private final boolean[] isPadding = new boolean[256];

    private byte[] buffer = new byte[(1 << 16) + SLACK];
    private int filled;

    /** Just past the last line end in the buffer. */
    private int limit;

    private int lineStart;
    private int position;
    private long number;
    private boolean afterSeparator;

    public Lines(InputStream text, Separator separator, HeapBudget.Claim heap) throws IOException {
        this.text = BOMInputStream.builder().setInputStream(text).get();
        this.heap = heap;
        this.delimited = separator != Separator.BLANKS;
        this.separator = (byte) separator.character();
        isPadding[' '] = true;
        isPadding['\t'] = separator != Separator.TAB;
        endsField['\n'] = true;
        endsField['\r'] = true;
        endsField['\t'] = !delimited;
        endsField[this.separator] = true;
    }

    /** Moves to the next line, past whatever is left of this one. Returns false at the end of the text. */
    public boolean next() throws IOException {
        if (number > 0 && position < limit) {
            int end = lineEnd();
            position = buffer[end] == '\r' && end + 1 < limit && buffer[end + 1] == '\n' ? end + 2 : end + 1;
        }
        if (position == limit && !refill()) {
            return false;
        }
        number++;
        afterSeparator = false;
        position = skipPadding(position);
        lineStart = position;
        return true;
    }

    /** Moves to the next line that is neither empty nor a comment. */
    public boolean nextRow() throws IOException {
        while (next()) {
            if (!atLineEnd() && !isComment()) {
                return true;
            }
        }
        return false;
    }

    /** Of the current line, from 1. */
    public long number() {
        return number;
    }

    public boolean isComment() {
        return buffer[lineStart] == '#' || buffer[lineStart] == '%';
    }

    boolean atLineEnd() {
        return isLineEnd(peek());
    }

    /** Whether the rest of the line is a comment, or a dictionary of attributes as NetworkX writes them. */
    boolean atRemark() {
        return peek() == '#' || peek() == '%' || peek() == '{';
    }

    /** The first byte of what is left of the line. */
    byte peek() {
        return buffer[position];
    }

    /** What is left of the line, up to a length that no header reaches. */
    String rest() {
        return new String(buffer, position, Math.min(lineEnd() - position, LONGEST_HEADER), UTF_8);
    }

    /** The current line, shortened for a message. */
    String quotation() {
        return quotation(lineStart, lineEnd());
    }

    /** A refusal whose message goes on from "Line 7". */
    @FormatMethod
    public Refusal unreadable(String format, Object... values) {
        return Refusal.unreadable("Line %d %s", number, String.format(Locale.ROOT, format, values));
    }

    public Field newField() {
        return new Field();
    }

    private String quotation(int start, int end) {
        String shown = new String(buffer, start, Math.min(end - start, LONGEST_QUOTATION), UTF_8);
        return '"' + shown + (end - start > LONGEST_QUOTATION ? "...\"" : "\"");
    }

    private static boolean isLineEnd(byte value) {
        return value == '\n' || value == '\r';
    }

    private int lineEnd() {
        int end = position;
        while (!isLineEnd(buffer[end])) {
            end++;
        }
        return end;
    }

    private int skipPadding(int from) {
        int at = from;
        while (isPadding[buffer[at] & 0xff]) {
            at++;
        }
        return at;
    }

    private boolean refill() throws IOException {
        System.arraycopy(buffer, limit, buffer, 0, filled - limit);
        filled -= limit;
        position = 0;
        limit = 0;
        while (true) {
            int room = buffer.length - SLACK;
            filled += text.readNBytes(buffer, filled, room - filled);
            if (filled < room) {
                if (filled > 0 && !isLineEnd(buffer[filled - 1])) {
                    buffer[filled++] = '\n';
                }
                limit = filled;
                return filled > 0;
            }
            // A carriage return at the very end may be the first half of a line end.
            limit = buffer[filled - 1] == '\r' ? filled - 1 : filled;
            while (limit > 0 && !isLineEnd(buffer[limit - 1])) {
                limit--;
            }
            if (limit > 0) {
                return true;
            }
            if (room >= LONGEST_LINE) {
                throw Refusal.tooLarge("Line %d is longer than the limit of %,d bytes.", number + 1, LONGEST_LINE);
            }
            heap.add(2L * room);
            buffer = Arrays.copyOf(buffer, 2 * room + SLACK);
        }
    }

    /** One field of the current line. It is valid until the cursor moves to another line. */
    public final class Field {
        /** The value of a field that is not a whole number. */
        public static final long NO_NUMBER = -1;

        private int start;
        private int end;
        private long value;

        private Field() {}

        /** Takes the line's next field. Returns false if there is none. */
        public boolean read() {
            start = position;
            if (buffer[start] == '"') {
                position = unquote();
                parse();
            } else if (!isLineEnd(buffer[start])) {
                end = scanDigits();
                if (!endsField[buffer[end] & 0xff]) {
                    readText();
                } else {
                    position = end;
                }
            } else {
                end = start;
                value = NO_NUMBER;
                boolean emptyLastField = afterSeparator;
                afterSeparator = false;
                return emptyLastField;
            }
            afterSeparator = delimited && buffer[position] == separator;
            position = skipPadding(afterSeparator ? position + 1 : position);
            return true;
        }

        /** Parses the digits at the start, the first eight at once, and returns where they end. */
        private int scanDigits() {
            long digits = (long) EIGHT_BYTES.get(buffer, start) ^ 0x3030303030303030L;
            long notDigits = ((digits + 0x7676767676767676L) | digits) & 0x8080808080808080L;
            int count = Long.numberOfTrailingZeros(notDigits) >>> 3;
            digits <<= Long.SIZE - Byte.SIZE * count;
            digits = (digits * 10 + (digits >>> 8)) & 0x00ff00ff00ff00ffL;
            digits = (digits * 100 + (digits >>> 16)) & 0x0000ffff0000ffffL;
            long parsed = (digits * 10_000 + (digits >>> 32)) & 0xffffffffL;
            int at = start + count;
            while (buffer[at] >= '0' && buffer[at] <= '9') {
                parsed = parsed * 10 + (buffer[at++] - '0');
            }
            value = at == start || at - start > MOST_DIGITS ? NO_NUMBER : parsed;
            return at;
        }

        private void readText() {
            while (!endsField[buffer[end] & 0xff]) {
                end++;
            }
            position = end;
            while (isPadding[buffer[end - 1] & 0xff]) {
                end--;
            }
            parse();
        }

        private void parse() {
            if (scanDigits() != end) {
                value = NO_NUMBER;
            }
        }

        /** Takes the quotes off in place, and returns the position after the field. */
        private int unquote() {
            end = ++start;
            int at = start;
            for (; buffer[at] != '"' || buffer[at + 1] == '"'; at += buffer[at] == '"' ? 2 : 1) {
                if (isLineEnd(buffer[at])) {
                    throw unreadable("opens a quotation mark and does not close it. A field cannot span lines.");
                }
                buffer[end++] = buffer[at];
            }
            int after = delimited ? skipPadding(at + 1) : at + 1;
            if (!endsField[buffer[after] & 0xff]) {
                throw unreadable(
                        "goes on after the quoted field %s. Write a quotation mark inside one twice.", quoted());
            }
            return after;
        }

        /** The field as a whole number of at most 18 digits without a sign, or else {@link #NO_NUMBER}. */
        public long value() {
            return value;
        }

        /** Like {@link #value()}, but only if printing the number gives the field back: not for "007". */
        public long canonicalValue() {
            return buffer[start] == '0' && end - start > 1 ? NO_NUMBER : value;
        }

        /** Lets a whole number that was saved as a float, such as "7.0", count as one from here on. */
        public Field allowingFloat() {
            String digits = value == NO_NUMBER ? VertexSpelling.withoutPoint(text()) : null;
            if (digits != null && digits.length() <= MOST_DIGITS) {
                value = Long.parseLong(digits);
            }
            return this;
        }

        /** Reads a field that must be a whole number in a range. */
        public long readNumber(String meaning, long least, long most) {
            if (!read()) {
                throw unreadable("ends before %s: %s. Was the file cut off?", meaning, quotation());
            }
            return numberIn(meaning, least, most);
        }

        public long numberIn(String meaning, long least, long most) {
            if (value < least || value > most) {
                throw unreadable(
                        "has %s as %s, which must be a whole number from %d to %d.", quoted(), meaning, least, most);
            }
            return value;
        }

        /** Whether it is a whole number of any length, with or without a minus. */
        boolean isInteger() {
            int at = buffer[start] == '-' ? start + 1 : start;
            int first = at;
            while (at < end && buffer[at] >= '0' && buffer[at] <= '9') {
                at++;
            }
            return at == end && at > first;
        }

        public boolean isEmpty() {
            return start == end;
        }

        public String text() {
            return new String(buffer, start, end - start, UTF_8);
        }

        /** Shortened and in quotes, for a message. */
        public String quoted() {
            return quotation(start, end);
        }

        boolean hasBytes(byte[] bytes) {
            return Arrays.equals(buffer, start, end, bytes, 0, bytes.length);
        }

        byte[] bytes() {
            return buffer;
        }

        int start() {
            return start;
        }

        int end() {
            return end;
        }
    }
}

package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.graph.Words;
import java.util.Arrays;

/** One field of the line that a {@link Lines} is on, as text or as a number. It is valid until the cursor leaves that line. */
public final class Field {
    /** The value of a field that is not a whole number. */
    public static final long NO_NUMBER = -1;

    private static final int MOST_DIGITS = 18;

    private final Lines lines;
    private int start;
    private int end;
    private long value;

    Field(Lines lines) {
        this.lines = lines;
    }

    /** Takes the line's next field. Returns false if there is none. */
    public boolean read() {
        return lines.read(this);
    }

    /** Becomes the digits at a position, of which the first eight are parsed at once. Returns where they end. */
    int takeDigits(int from) {
        byte[] buffer = bytes();
        long digits = Words.get(buffer, from) ^ 0x3030303030303030L;
        long notDigits = ((digits + 0x7676767676767676L) | digits) & 0x8080808080808080L;
        int count = Long.numberOfTrailingZeros(notDigits) >>> 3;
        digits <<= Long.SIZE - Byte.SIZE * count;
        digits = (digits * 10 + (digits >>> 8)) & 0x00ff00ff00ff00ffL;
        digits = (digits * 100 + (digits >>> 16)) & 0x0000ffff0000ffffL;
        long parsed = (digits * 10_000 + (digits >>> 32)) & 0xffffffffL;
        int at = from + count;
        while (buffer[at] >= '0' && buffer[at] <= '9') {
            parsed = parsed * 10 + (buffer[at++] - '0');
        }
        start = from;
        end = at;
        value = at == from || at - from > MOST_DIGITS ? NO_NUMBER : parsed;
        return at;
    }

    /** Becomes a text that is no whole number. */
    void takeText(int from, int to) {
        start = from;
        end = to;
        value = NO_NUMBER;
    }

    /** The field as a whole number of at most 18 digits without a sign, or else {@link #NO_NUMBER}. */
    public long value() {
        return value;
    }

    /** Like {@link #value()}, but only if printing the number gives the field back: not for "007". */
    public long canonicalValue() {
        return bytes()[start] == '0' && end - start > 1 ? NO_NUMBER : value;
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
            throw lines.unreadable("ends before %s: %s. Was the file cut off?", meaning, lines.quotation());
        }
        return numberIn(meaning, least, most);
    }

    public long numberIn(String meaning, long least, long most) {
        if (value < least || value > most) {
            throw lines.unreadable(
                    "has %s as %s, which must be a whole number from %d to %d.", quoted(), meaning, least, most);
        }
        return value;
    }

    /** Whether it is a whole number of any length, with or without a minus. */
    boolean isInteger() {
        int at = bytes()[start] == '-' ? start + 1 : start;
        int first = at;
        while (at < end && bytes()[at] >= '0' && bytes()[at] <= '9') {
            at++;
        }
        return at == end && at > first;
    }

    public boolean isEmpty() {
        return start == end;
    }

    public String text() {
        return new String(bytes(), start, end - start, UTF_8);
    }

    /** Shortened and in quotes, for a message. */
    public String quoted() {
        return lines.quotation(start, end);
    }

    boolean hasBytes(byte[] other) {
        return Arrays.equals(bytes(), start, end, other, 0, other.length);
    }

    byte[] bytes() {
        return lines.buffer();
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }
}

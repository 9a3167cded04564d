package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A cursor over the lines and fields of a text, which parses whole numbers as it goes and allocates nothing. The buffer
 * always holds the current line up to its end, so the scanning loops need no other test for running out.
 */
public final class Lines {
    /** Room for a line end after the last line, and for reading eight bytes at once from there. */
    private static final int SLACK = 1 + Long.BYTES;

    private static final int LONGEST_LINE = 1 << 29;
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
        return new Field(this);
    }

    /** Points the field at the line's next one. Returns false if there is none. */
    boolean read(Field field) {
        int start = position;
        if (buffer[start] == '"') {
            position = unquote(field);
        } else if (isLineEnd(buffer[start])) {
            field.takeText(start, start);
            boolean emptyLastField = afterSeparator;
            afterSeparator = false;
            return emptyLastField;
        } else {
            position = field.takeDigits(start);
            if (!endsField[buffer[position] & 0xff]) {
                position = readText(field);
            }
        }
        afterSeparator = delimited && buffer[position] == separator;
        position = skipPadding(afterSeparator ? position + 1 : position);
        return true;
    }

    /** Goes on after the digits that the field starts with, if any, and returns the position after it. */
    private int readText(Field field) {
        int after = field.end();
        while (!endsField[buffer[after] & 0xff]) {
            after++;
        }
        int end = after;
        while (isPadding[buffer[end - 1] & 0xff]) {
            end--;
        }
        if (end != field.end()) {
            field.takeText(field.start(), end);
        }
        return after;
    }

    /** Takes the quotes off in place, and returns the position after the field. */
    private int unquote(Field field) {
        int start = position + 1;
        int end = start;
        int at = start;
        for (; buffer[at] != '"' || buffer[at + 1] == '"'; at += buffer[at] == '"' ? 2 : 1) {
            if (isLineEnd(buffer[at])) {
                throw unreadable("opens a quotation mark and does not close it. A field cannot span lines.");
            }
            buffer[end++] = buffer[at];
        }
        if (field.takeDigits(start) != end) {
            field.takeText(start, end);
        }
        int after = delimited ? skipPadding(at + 1) : at + 1;
        if (!endsField[buffer[after] & 0xff]) {
            throw unreadable(
                    "goes on after the quoted field %s. Write a quotation mark inside one twice.", field.quoted());
        }
        return after;
    }

    /** At least eight bytes can be read from any place in the current line. */
    byte[] buffer() {
        return buffer;
    }

    String quotation(int start, int end) {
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
}

package dev.lightloom.exchange.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.refusal.Refusal;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.commons.io.input.BOMInputStream;

/** The output of a tool, whose lines are short. One that is not is refused before it fills the heap. */
public final class TextLines extends FilterReader {
    private static final int LONGEST_LINE = 4096;

    /** Text that was copied from a web page has these. */
    private static final char NO_BREAK_SPACE = '\u00a0';

    private int sinceLineBreak;

    private TextLines(Reader text) {
        super(text);
    }

    public static BufferedReader of(InputStream file) throws IOException {
        return new BufferedReader(new TextLines(new InputStreamReader(
                BOMInputStream.builder().setInputStream(file).get(), UTF_8)));
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        int lineStart = offset - sinceLineBreak;
        for (int at = offset; at < offset + count; at++) {
            char sign = buffer[at];
            if (sign == '\n' || sign == '\r') {
                checkLength(at - lineStart);
                lineStart = at + 1;
            } else if (sign == NO_BREAK_SPACE) {
                buffer[at] = ' ';
            } else if (sign == '\0') {
                throw Refusal.unreadable("The file is not UTF-8 text. Send it as the tool wrote it.");
            }
        }
        sinceLineBreak = offset + Math.max(0, count) - lineStart;
        checkLength(sinceLineBreak);
        return count;
    }

    private static void checkLength(int line) {
        if (line > LONGEST_LINE) {
            throw Refusal.tooLarge(
                    "A line has more than %d characters. Send the file with --data-binary: curl's -d drops its line breaks.",
                    LONGEST_LINE);
        }
    }
}

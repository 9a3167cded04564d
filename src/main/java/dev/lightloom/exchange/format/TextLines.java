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
        for (int at = offset; at < offset + count; at++) {
            sinceLineBreak = buffer[at] == '\n' || buffer[at] == '\r' ? 0 : sinceLineBreak + 1;
            if (sinceLineBreak > LONGEST_LINE) {
                throw Refusal.tooLarge(
                        "A line has more than %d characters. Send the file with --data-binary: curl's -d drops its line breaks.",
                        LONGEST_LINE);
            }
            // Text that was copied from a web page has no-break spaces.
            buffer[at] = buffer[at] == '\u00a0' ? ' ' : buffer[at];
            if (buffer[at] == '\0') {
                throw Refusal.unreadable("The file is not UTF-8 text. Send it as the tool wrote it.");
            }
        }
        return count;
    }
}

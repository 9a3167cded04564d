package dev.lightloom.platform.resource;

import java.time.Instant;
import java.util.UUID;

/** Opens the reader of cursors to the fuzzer. */
public final class Cursors {
    private Cursors() {}

    public static String sample() {
        return new Cursor(Instant.parse("2030-01-31T12:00:00.5Z"), new UUID(1, 2)).text();
    }

    public static void parse(String text) {
        Cursor.parse(text);
    }
}

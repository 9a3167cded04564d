package dev.lightloom.spark.transport;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The service's token. Spark shows arguments and settings in its UI and its logs, so it is taken from neither. It stays
 * on the driver: the class cannot be serialised, and does not print its value.
 */
public final class Token {
    public static final String VARIABLE = "LIGHTLOOM_TOKEN";

    private final String value;

    private Token(String text, String origin) {
        this.value = text.strip();
        // The HTTP client would quote a value that it cannot send.
        if (!value.matches("\\p{Graph}+")) {
            throw Refusal.unreadable("%s must hold the token alone, on one line.", origin);
        }
    }

    /** From a file on the driver's machine or, without one, from the environment. */
    public static Token of(@Nullable String file, Map<String, String> environment) {
        if (file != null) {
            try {
                return new Token(Files.readString(Path.of(file)), "The --tokenFile");
            } catch (IOException unreadable) {
                // Its name is not repeated, in case it is the token itself.
                throw Refusal.unreadable(
                        "The --tokenFile cannot be read on the driver's machine (%s).",
                        unreadable.getClass().getSimpleName());
            }
        }
        String value = environment.get(VARIABLE);
        if (value == null) {
            throw Refusal.impossible("The service needs a token. Name its file with --tokenFile, or set %s.", VARIABLE);
        }
        return new Token(value, VARIABLE);
    }

    String authorization() {
        return "Bearer " + value;
    }
}

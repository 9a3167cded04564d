package dev.lightloom.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.platform.Home;
import java.io.IOException;
import java.security.MessageDigest;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The bearer token that may do everything: the configured one, or else one generated into the home folder. */
@Component
public final class AdminToken {
    /** Its holder, in records of who did what. */
    static final String NAME = "admin";

    private static final String FILE = "admin.token";

    private final String secret;
    private final String whereabouts;

    AdminToken(@Value("${lightloom.admin-token:}") String configured, Home home) throws IOException {
        secret = configured.isBlank() ? home.secret(FILE) : configured.strip();
        whereabouts = configured.isBlank() ? home.resolve(FILE).toString() : "the setting lightloom.admin-token";
        if (secret.isEmpty()) {
            throw new IllegalStateException(whereabouts + " is empty. Delete it, and a new token is generated.");
        }
    }

    public String secret() {
        return secret;
    }

    /** Where an operator finds the token. */
    public String whereabouts() {
        return whereabouts;
    }

    /** Takes the same time wherever the first difference is. */
    boolean matches(String presented) {
        return MessageDigest.isEqual(presented.getBytes(UTF_8), secret.getBytes(UTF_8));
    }
}

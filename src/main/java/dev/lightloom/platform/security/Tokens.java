package dev.lightloom.platform.security;

import dev.lightloom.platform.database.SqlFailure;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.stereotype.Component;

/** Named tokens. Each request looks its token up, with no cache, so a revocation holds on every replica at once. */
@Component
public final class Tokens {
    /** Lets a secret scanner, and {@link Callers}, tell a token from other text. */
    static final String PREFIX = "lightloom_";

    private static final int SECRET_BYTES = 32;

    /** Without a colon, so that none can pass for an identity provider's caller. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{N} ._@/-]{0,98}[\\p{L}\\p{N}])?");

    /** A write for every request would make reads wait for the disk. */
    private static final Duration USE_IS_NOTED_EVERY = Duration.ofMinutes(10);

    private final SecureRandom random = new SecureRandom();
    private final Resources resources;
    private final JdbcClient jdbc;
    private final Clock clock;

    Tokens(Resources resources, JdbcClient jdbc, Clock clock) {
        this.resources = resources;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** A new token with its secret, which exists nowhere else. */
    public record Issued(TokenEntity token, String secret) {}

    /** A token that replaces another is the same caller, with its leases and idempotency keys. */
    public Issued issue(
            String name, Role role, @Nullable Instant expiresAt, @Nullable UUID replaces, String createdBy) {
        if (!NAME.matcher(name).matches() || name.equalsIgnoreCase(AdminToken.NAME)) {
            throw Refusal.impossible(
                    "name is %s. Use up to 100 letters and digits, with blanks or . _ @ / - between them, and not '%s'.",
                    Spelling.quote(name), AdminToken.NAME);
        }
        if (expiresAt != null && !expiresAt.isAfter(clock.instant())) {
            throw Refusal.impossible(
                    "expiresAt is %s, which has passed. Give a later time, or leave it out.", expiresAt);
        }
        byte[] bytes = new byte[SECRET_BYTES];
        random.nextBytes(bytes);
        String secret = PREFIX + HexFormat.of().formatHex(bytes);
        TokenEntity token = new TokenEntity(
                Identity.fresh(name),
                role,
                DigestUtils.sha256(secret),
                createdBy,
                expiresAt == null ? null : expiresAt.truncatedTo(ChronoUnit.MICROS),
                replaces == null ? null : resources.referenced(TokenEntity.class, "replaces", replaces));
        try {
            return new Issued(resources.add(token), secret);
        } catch (RuntimeException e) {
            throw SqlFailure.of(e) == SqlFailure.DUPLICATE
                    ? Refusal.conflict(
                            "A token is named %s already, and its secret cannot be shown again. Revoke it, or use another name.",
                            Spelling.quote(name))
                    : e;
        }
    }

    private record Row(
            UUID id,
            UUID callerId,
            String name,
            Role role,
            @Nullable Instant expiresAt,
            @Nullable Instant lastUsedAt) {}

    Caller identify(String secret) {
        Row token = jdbc.sql(
                        "select id, caller_id, name, role, expires_at, last_used_at from tokens where secret_sha256 = ?")
                .param(DigestUtils.sha256(secret))
                .query((row, number) -> new Row(
                        row.getObject(1, UUID.class),
                        row.getObject(2, UUID.class),
                        row.getString(3),
                        Role.valueOf(row.getString(4)),
                        instant(row, 5),
                        instant(row, 6)))
                .optional()
                .orElseThrow(() -> new BadCredentialsException(
                        "The token is wrong or was revoked. Ask an operator for a new one."));
        Instant now = clock.instant();
        if (token.expiresAt() != null && !now.isBefore(token.expiresAt())) {
            throw new BadCredentialsException(
                    "The token expired at " + token.expiresAt() + ". Ask an operator for a new one.");
        }
        if (token.lastUsedAt() == null || token.lastUsedAt().isBefore(now.minus(USE_IS_NOTED_EVERY))) {
            jdbc.sql("""
                            update tokens set last_used_at = ?
                            where id = (select id from tokens where id = ? for no key update skip locked)""").params(Timestamp.from(now), token.id()).update();
        }
        return new Caller("token:" + token.callerId(), token.name(), token.role());
    }

    private static @Nullable Instant instant(ResultSet row, int column) throws SQLException {
        Timestamp time = row.getTimestamp(column);
        return time == null ? null : time.toInstant();
    }
}

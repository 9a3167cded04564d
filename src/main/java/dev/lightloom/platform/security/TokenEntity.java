package dev.lightloom.platform.security;

import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.StoredResource;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A named token. Its secret is random and long, so a fast hash of it gives nothing away. */
@Entity
@Table(name = "tokens")
public class TokenEntity extends StoredResource {
    @Enumerated(EnumType.STRING)
    private Role role;

    @Column(name = "secret_sha256")
    private byte[] secretSha256;

    private String createdBy;
    private UUID callerId;
    private @Nullable Instant expiresAt;
    private @Nullable Instant lastUsedAt;

    protected TokenEntity() {}

    TokenEntity(
            Identity identity,
            Role role,
            byte[] secretSha256,
            String createdBy,
            @Nullable Instant expiresAt,
            @Nullable TokenEntity replaced) {
        super(identity);
        this.role = role;
        this.secretSha256 = secretSha256;
        this.createdBy = createdBy;
        this.callerId = replaced == null ? identity.id() : replaced.callerId;
        this.expiresAt = expiresAt;
    }

    public Role role() {
        return role;
    }

    public String createdBy() {
        return createdBy;
    }

    public @Nullable Instant expiresAt() {
        return expiresAt;
    }

    public @Nullable Instant lastUsedAt() {
        return lastUsedAt;
    }
}

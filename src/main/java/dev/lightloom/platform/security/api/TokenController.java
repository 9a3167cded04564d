package dev.lightloom.platform.security.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.platform.resource.ResourceController;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.security.Needs;
import dev.lightloom.platform.security.Role;
import dev.lightloom.platform.security.TokenEntity;
import dev.lightloom.platform.security.Tokens;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Named tokens, for people and pipelines. */
@Tag(name = "Access")
@RestController
@RequestMapping("/api/v1/tokens")
@Needs(Role.OPERATOR)
class TokenController extends ResourceController<TokenEntity, TokenController.TokenView> {
    private final Tokens tokens;

    TokenController(Resources resources, Tokens tokens) {
        super(resources, TokenEntity.class);
        this.tokens = tokens;
    }

    /**
     * A token to be made.
     *
     * @param name unique, and recorded with what the token's holder does
     * @param role viewer reads; planner also stores, searches and leases; operator also rewires and manages tokens
     * @param expiresAt by default never
     * @param replaces the id of a token whose GPU leases and idempotency keys this one shares; revoke that one afterwards
     */
    record TokenRequest(
            String name,
            Role role,
            @Nullable Instant expiresAt,
            @Nullable UUID replaces) {}

    /**
     * A named token.
     *
     * @param lastUsedAt to within ten minutes
     * @param secret what to send after "Bearer"; only in the answer that creates the token
     */
    record TokenView(
            @JsonUnwrapped ResourceInfo info,
            Role role,
            String createdBy,
            @Nullable Instant expiresAt,
            @Nullable Instant lastUsedAt,
            @Nullable String secret) {
        static TokenView of(TokenEntity token, @Nullable String secret) {
            return new TokenView(
                    token.info(), token.role(), token.createdBy(), token.expiresAt(), token.lastUsedAt(), secret);
        }

        /** Spring's debug log prints what a controller returns. */
        @Override
        public String toString() {
            return "the token " + info.id();
        }
    }

    /** Create a token. Its secret is in this answer alone: a repeat gets 409, even with the same Idempotency-Key. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<TokenView> create(@RequestBody TokenRequest request, Principal caller) {
        Tokens.Issued issued =
                tokens.issue(request.name(), request.role(), request.expiresAt(), request.replaces(), caller.getName());
        return ResponseEntity.status(HttpStatus.CREATED)
                .headers(created(issued.token()).getHeaders())
                .cacheControl(CacheControl.noStore())
                .body(TokenView.of(issued.token(), issued.secret()));
    }

    /** Revoke one. No replica accepts it from then on. */
    @Override
    public void delete(@PathVariable UUID id) {
        super.delete(id);
    }

    @Override
    protected TokenView view(TokenEntity token) {
        return TokenView.of(token, null);
    }
}

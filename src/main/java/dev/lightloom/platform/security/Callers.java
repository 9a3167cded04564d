package dev.lightloom.platform.security;

import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Recognises the three kinds of bearer token: the admin token, named tokens, and those of an identity provider. */
@Component
final class Callers {
    private static final String SCHEME = "Bearer ";
    private static final Caller ADMIN = new Caller(AdminToken.NAME, AdminToken.NAME, Role.OPERATOR);

    private final AdminToken adminToken;
    private final Tokens tokens;
    private final @Nullable IdentityProvider provider;

    Callers(AdminToken adminToken, Tokens tokens, OidcSettings oidc) {
        this.adminToken = adminToken;
        this.tokens = tokens;
        this.provider = oidc.issuer() == null ? null : new IdentityProvider(oidc);
    }

    /** Throws a {@link BadCredentialsException} whose message is for the caller. */
    Caller identify(@Nullable String authorization) {
        if (authorization != null && StringUtils.startsWithIgnoreCase(authorization, SCHEME)) {
            String secret = authorization.substring(SCHEME.length()).strip();
            if (adminToken.matches(secret)) {
                return ADMIN;
            }
            if (secret.startsWith(Tokens.PREFIX)) {
                return tokens.identify(secret);
            }
            if (provider != null && secret.contains(".")) {
                return provider.identify(secret);
            }
        }
        throw new BadCredentialsException(
                "The token is missing or wrong. Send the header 'Authorization: Bearer <token>'."
                        + " Unless one is configured, the token is in admin.token in the service's home folder.");
    }
}

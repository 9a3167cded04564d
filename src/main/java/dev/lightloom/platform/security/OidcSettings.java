package dev.lightloom.platform.security;

import dev.lightloom.refusal.Refusal;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.StringUtils;

/**
 * Whose bearer tokens are trusted besides the service's own.
 *
 * @param issuer exactly as the tokens' {@code iss} spells it; without one, no such token is accepted
 * @param audience that a token must name, so that one meant for another application is of no use here
 * @param roleClaim a claim's name, or a dotted path such as {@code realm_access.roles}
 * @param nameClaim what is recorded as the caller's name
 * @param roles for each role, the values of the claim that give it
 */
@ConfigurationProperties(prefix = "lightloom.oidc", ignoreUnknownFields = false)
record OidcSettings(
        @Nullable URI issuer,
        @Nullable String audience,
        @DefaultValue("groups") String roleClaim,
        @DefaultValue("sub") String nameClaim,
        @DefaultValue Map<Role, List<String>> roles) {
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

    OidcSettings {
        if (issuer == null && (audience != null || !roles.isEmpty())) {
            throw Refusal.impossible("lightloom.oidc.issuer is missing. Give it, or remove the other OIDC settings.");
        }
        if (issuer != null && !StringUtils.hasText(audience)) {
            throw Refusal.impossible(
                    "lightloom.oidc.audience is missing. Without it, a token for any application of the issuer would get in.");
        }
        if (issuer != null && !isSafeToAsk(issuer)) {
            throw Refusal.impossible(
                    "lightloom.oidc.issuer is '%s'. Give an https URL: whoever can alter the keys can sign tokens.",
                    issuer);
        }
    }

    static boolean isSafeToAsk(URI url) {
        return url.getHost() != null
                && ("https".equals(url.getScheme())
                        || ("http".equals(url.getScheme()) && LOOPBACK.contains(url.getHost())));
    }
}

package dev.lightloom.platform.security;

import static java.util.Objects.requireNonNull;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.ResourceRetriever;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtClaimNames;
import org.springframework.security.oauth2.jwt.JwtClaimValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.JwtTypeValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.util.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Checks the tokens of an OIDC issuer. It is first asked for its keys when one arrives, so the service starts without it. */
final class IdentityProvider {
    private static final Logger LOG = LoggerFactory.getLogger(IdentityProvider.class);
    private static final String PREFIX = "oidc:";
    private static final int PATIENCE_MILLIS = 3000;
    private static final int LARGEST_DOCUMENT = 1 << 20;

    /** Any caller can name an unknown key, and must not be able to make the service hammer the issuer. */
    private static final Duration REFETCH_PAUSE = Duration.ofSeconds(5);

    /** For so long the last keys serve while the issuer is away. */
    private static final Duration LONGEST_OUTAGE = Duration.ofHours(1);

    private final OidcSettings settings;
    private volatile @Nullable JwtDecoder decoder;

    IdentityProvider(OidcSettings settings) {
        this.settings = settings;
    }

    /** Not under a lock: if the issuer is away, requests must not queue up behind each other's time-outs. */
    private JwtDecoder decoder() throws IOException, KeySourceException {
        JwtDecoder known = decoder;
        if (known == null) {
            known = decoderFor(discoverKeys());
            decoder = known;
        }
        return known;
    }

    private JWKSource<SecurityContext> discoverKeys() throws IOException, KeySourceException {
        ResourceRetriever http = new DefaultResourceRetriever(PATIENCE_MILLIS, PATIENCE_MILLIS, LARGEST_DOCUMENT);
        URI discovery = URI.create(StringUtils.trimTrailingCharacter(String.valueOf(settings.issuer()), '/')
                + "/.well-known/openid-configuration");
        URI location = URI.create(JsonMapper.shared()
                .readTree(http.retrieveResource(discovery.toURL()).getContent())
                .required("jwks_uri")
                .asString());
        if (!OidcSettings.isSafeToAsk(location)) {
            throw new IOException("Its jwks_uri is not an https URL");
        }
        JWKSource<SecurityContext> keys = JWKSourceBuilder.create(location.toURL(), http)
                .refreshAheadCache(false)
                .rateLimited(REFETCH_PAUSE.toMillis())
                .outageTolerant(LONGEST_OUTAGE.toMillis())
                .build();
        keys.get(new JWKSelector(new JWKMatcher.Builder().build()), null); // Only a source that has worked is kept.
        return keys;
    }

    private JwtDecoder decoderFor(JWKSource<SecurityContext> keys) {
        NimbusJwtDecoder discovered = NimbusJwtDecoder.withJwkSource(keys)
                .jwsAlgorithms(accepted -> accepted.addAll(EnumSet.allOf(SignatureAlgorithm.class)))
                .build();
        JwtTypeValidator types = new JwtTypeValidator("JWT", "at+jwt", "application/at+jwt");
        types.setAllowEmpty(true);
        JwtTimestampValidator times = new JwtTimestampValidator();
        times.setAllowEmptyExpiryClaim(false);
        discovered.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                types,
                times,
                new JwtIssuerValidator(String.valueOf(settings.issuer())),
                new JwtAudienceValidator(requireNonNull(settings.audience())),
                new JwtClaimValidator<String>(JwtClaimNames.SUB, StringUtils::hasText)));
        return discovered;
    }

    Caller identify(String token) {
        Jwt jwt;
        try {
            jwt = decoder().decode(token);
        } catch (BadJwtException e) {
            throw new BadCredentialsException("The identity provider's token is not valid here. " + e.getMessage(), e);
        } catch (JwtException | IOException | KeySourceException | JacksonException | IllegalArgumentException e) {
            if (ExceptionUtils.indexOfType(e, RateLimitReachedException.class) >= 0) {
                throw new BadCredentialsException(
                        "The token's key was not among the identity provider's a few seconds ago. If it is new, try again.",
                        e);
            }
            LOG.warn(
                    "The keys of {} cannot be fetched: {}",
                    settings.issuer(),
                    NestedExceptionUtils.getMostSpecificCause(e).toString());
            throw new AuthenticationServiceException(
                    "The identity provider's keys cannot be fetched. Try again shortly, or use a named token.", e);
        }
        String name = claim(jwt.getClaims(), settings.nameClaim()) instanceof String given ? given : jwt.getSubject();
        // Some providers let users choose their names, and those go into logs and journals.
        return new Caller(PREFIX + jwt.getSubject(), (PREFIX + name).replaceAll("\\p{Cc}", " "), role(jwt));
    }

    /** The highest that any of the claim's values gives. */
    private @Nullable Role role(Jwt jwt) {
        Object claim = claim(jwt.getClaims(), settings.roleClaim());
        Collection<?> values;
        if (claim instanceof String text) {
            // Only scopes are listed with blanks between them. A group's name may hold one.
            values = List.of("scope", "scp").contains(settings.roleClaim())
                    ? List.of(text.split(" ", -1))
                    : List.of(text);
        } else {
            values = claim instanceof Collection<?> list ? list : List.of();
        }
        return settings.roles().entrySet().stream()
                .filter(role -> !Collections.disjoint(role.getValue(), values))
                .map(Map.Entry::getKey)
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    /** A name that has dots itself, as a URL does, goes before a path. */
    private static @Nullable Object claim(Map<?, ?> claims, String path) {
        int dot = path.indexOf('.');
        if (claims.containsKey(path) || dot < 0) {
            return claims.get(path);
        }
        return claims.get(path.substring(0, dot)) instanceof Map<?, ?> inner
                ? claim(inner, path.substring(dot + 1))
                : null;
    }
}

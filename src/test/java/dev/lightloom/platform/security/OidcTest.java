package dev.lightloom.platform.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Issuer;
import dev.lightloom.testing.ServiceTest;
import java.net.URI;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.security.authentication.AuthenticationServiceException;

class OidcTest extends ServiceTest {
    private static JWTClaimsSet.Builder inGroups(String... groups) {
        return ISSUER.claims("u-17").claim("groups", List.of(groups));
    }

    private Api.Reply me(String token) {
        return api.as(token).get("/me");
    }

    @Test
    void theHighestMappedRoleCounts() {
        assertThat(me(ISSUER.sign(inGroups("canteen", "research", "staff"))).text())
                .isEqualTo("{\"name\":\"oidc:u-17\",\"role\":\"planner\"}");
        assertThat(me(ISSUER.sign(inGroups("network team"), "at+jwt")).text()).contains("operator");
        api.as(ISSUER.sign(inGroups("staff"))).post("/clusters", "{}").expectProblem(403, "planner", "oidc:u-17");
    }

    @Test
    void thereIsNoRoleWithoutAMapping() {
        for (JWTClaimsSet.Builder claims : List.of(
                inGroups(),
                inGroups("operator", "OPERATOR", "Staff"),
                inGroups().claim("groups", null),
                inGroups().claim("groups", "former staff"),
                inGroups().claim("groups", Map.of("staff", true)))) {
            me(ISSUER.sign(claims)).expectProblem(403, "viewer", "lightloom.oidc.roles");
        }
    }

    @Test
    void aTokenThatIsNotMeantForThisServiceNowIsRefused() {
        Date past = Date.from(Instant.now().minusSeconds(300));
        Date future = Date.from(Instant.now().plusSeconds(300));
        String valid = ISSUER.sign(inGroups("staff"));
        String other = ISSUER.sign(inGroups("network team"));
        try (Issuer stranger = new Issuer()) {
            for (String token : List.of(
                    ISSUER.sign(inGroups("staff").audience("wiki")),
                    ISSUER.sign(inGroups("staff").audience(List.of())),
                    ISSUER.sign(inGroups("staff").issuer(stranger.url())),
                    ISSUER.sign(inGroups("staff").expirationTime(past)),
                    ISSUER.sign(inGroups("staff").expirationTime(null)),
                    ISSUER.sign(inGroups("staff").notBeforeTime(future)),
                    ISSUER.sign(inGroups("staff").subject(null)),
                    ISSUER.sign(inGroups("staff"), "logout+jwt"),
                    stranger.sign(inGroups("staff")),
                    other.substring(0, other.lastIndexOf('.')) + valid.substring(valid.lastIndexOf('.')),
                    new PlainJWT(inGroups("staff").build()).serialize(),
                    valid.substring(0, 60),
                    "a.b.c")) {
                Api.Reply reply = me(token);
                reply.expectProblem(401);
                assertThat(reply.text()).doesNotContain(token);
            }
        }
    }

    @Test
    void anIssuerMayBeAwayAtFirstAndChangeItsKeyLater() {
        try (Issuer issuer = new Issuer()) {
            IdentityProvider provider = new IdentityProvider(new OidcSettings(
                    URI.create(issuer.url()),
                    Issuer.AUDIENCE,
                    "realm_access.roles",
                    "email",
                    Map.of(Role.PLANNER, List.of("plan"))));
            JWTClaimsSet.Builder claims = issuer.claims("u-18")
                    .claim("email", "ops@example.org")
                    .claim("realm_access", Map.of("roles", List.of("plan")));
            Caller expected = new Caller("oidc:u-18", "oidc:ops@example.org", Role.PLANNER);

            issuer.setFailing(true);
            assertThatThrownBy(() -> provider.identify(issuer.sign(claims)))
                    .isInstanceOf(AuthenticationServiceException.class);
            issuer.setFailing(false);
            assertThat(provider.identify(issuer.sign(claims))).isEqualTo(expected);
            issuer.rotateKey();
            assertThat(provider.identify(issuer.sign(claims))).isEqualTo(expected);
        }
    }

    @Test
    void unsafeSettingsStopTheStart() {
        assertThatThrownBy(
                        () -> new OidcSettings(URI.create("https://login.example.org"), " ", "groups", "sub", Map.of()))
                .hasMessageContaining("audience is missing");
        assertThatThrownBy(
                        () -> new OidcSettings(URI.create("http://login.example.org"), "a", "groups", "sub", Map.of()))
                .hasMessageContaining("https");
        assertThatThrownBy(() -> new OidcSettings(null, "a", "groups", "sub", Map.of()))
                .hasMessageContaining("issuer is missing");
    }
}

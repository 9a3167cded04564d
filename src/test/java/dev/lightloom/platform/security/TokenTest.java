package dev.lightloom.platform.security;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

@ExtendWith(OutputCaptureExtension.class)
class TokenTest extends ServiceTest {
    private final String name = "ci/" + UUID.randomUUID();
    private final Map<String, String> request = Map.of("name", name, "role", "planner");

    @Autowired
    private JdbcClient jdbc;

    @Test
    void aTokenWorksUntilItIsRevoked(CapturedOutput log) {
        JsonNode token = api.post("/tokens", request).expect(201);
        String path = "/tokens/" + token.get("id").asString();
        Api holder = api.as(token.get("secret").asString());

        assertThat(holder.get("/me").text()).isEqualTo("{\"name\":\"" + name + "\",\"role\":\"planner\"}");
        JsonNode shown = api.get(path).expect(200);
        assertThat(shown.propertyNames())
                .containsExactlyInAnyOrder("id", "name", "createdAt", "role", "createdBy", "lastUsedAt");
        assertThat(shown.get("createdBy").asString()).isEqualTo("admin");

        api.delete(path).expect(204);
        holder.get("/me").expectProblem(401, "revoked");
        assertThat(log).contains("DELETE /api/v1" + path + " by admin: 204");
    }

    @Test
    void aTokenEndsAtItsExpiry() {
        JsonNode token = api.post(
                        "/tokens",
                        Map.of(
                                "name",
                                name,
                                "role",
                                "viewer",
                                "expiresAt",
                                Instant.now().plusSeconds(600)))
                .expect(201);
        Api holder = api.as(token.get("secret").asString());
        holder.get("/me").expect(200);
        jdbc.sql("update tokens set expires_at = expires_at - interval '601 seconds' where name = ?")
                .param(name)
                .update();
        holder.get("/me").expectProblem(401, "expired at");
    }

    @Test
    void theSecretIsShownOnceAndKeptNowhere(CapturedOutput log) {
        Api keyed = api.with("Idempotency-Key", name);
        String secret = keyed.post("/tokens", request).expect(201).get("secret").asString();

        keyed.post("/tokens", request).expectProblem(409, name, "cannot be shown again");
        assertThat(api.get("/tokens").text()).contains(name).doesNotContain(secret);
        assertThat(jdbc.sql("select t::text from tokens t union all select k::text from idempotency_keys k")
                        .query(String.class)
                        .list())
                .noneMatch(row -> row.contains(secret.substring(Tokens.PREFIX.length())));
        assertThat(log).doesNotContain(secret, TOKEN);
    }

    @Test
    void anIdempotencyKeyBelongsToOneTokenEvenIfItsNameIsUsedAgain() {
        JsonNode first = api.post("/tokens", request).expect(201);
        String pool = createPool(first);
        assertThat(createPool(first)).isEqualTo(pool);

        api.delete("/tokens/" + first.get("id").asString()).expect(204);
        assertThat(createPool(api.post("/tokens", request).expect(201))).isNotEqualTo(pool);
    }

    private String createPool(JsonNode token) {
        return api.as(token.get("secret").asString())
                .with("Idempotency-Key", "run-1")
                .post("/gpu-pools", Map.of("gpus", 1))
                .id();
    }

    @Test
    void aNameCannotPassForAnotherCallers() {
        api.post("/tokens", request).expect(201);
        api.post("/tokens", Map.of("name", name.toUpperCase(Locale.ROOT), "role", "viewer"))
                .expectProblem(409);
        for (String bad : List.of("", " ", "Admin", "admin ", "oidc:u-17", "a\nb", "x".repeat(101))) {
            api.post("/tokens", Map.of("name", bad, "role", "viewer")).expectProblem(422, "name is");
        }
    }

    @Test
    void aRequestThatCannotBeMetSaysWhy() {
        api.post("/tokens", Map.of("name", name)).expectProblem(400, "role");
        api.post("/tokens", Map.of("name", name, "role", "root")).expectProblem(400, "viewer");

        api.post("/tokens", Map.of("name", name, "role", "viewer", "expiresAt", "2001-01-01T00:00:00Z"))
                .expectProblem(422, "has passed");
    }
}

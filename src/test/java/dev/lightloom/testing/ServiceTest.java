package dev.lightloom.testing;

import java.io.File;
import java.util.Map;
import java.util.UUID;
import org.assertj.core.util.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.util.FileSystemUtils;

/**
 * The base of integration tests, which all share one running service and its database. So a test makes its own
 * resources, and leaves no job running. {@code .ci/with-postgres} moves them to an external PostgreSQL.
 */
@Tag("service")
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
public abstract class ServiceTest {
    public static final String TOKEN = UUID.randomUUID().toString();

    /** The service trusts it. Its groups "staff", "research" and "network team" give the three roles. */
    protected static final Issuer ISSUER = new Issuer();

    protected Api api;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry settings) {
        File home = Files.newTemporaryFolder();
        // These handlers run after the service has stopped.
        SpringApplication.getShutdownHandlers().add(() -> FileSystemUtils.deleteRecursively(home));
        settings.add("lightloom.home", home::toString);
        settings.add("lightloom.admin-token", () -> TOKEN);
        settings.add("lightloom.oidc.issuer", ISSUER::url);
        settings.add("lightloom.oidc.audience", () -> Issuer.AUDIENCE);
        settings.add("lightloom.oidc.roles.viewer", () -> "staff,guests");
        settings.add("lightloom.oidc.roles.planner", () -> "research");
        settings.add("lightloom.oidc.roles.operator", () -> "network team");
    }

    @BeforeEach
    void connect(@LocalServerPort int port) {
        api = new Api(port, TOKEN);
    }

    /** A client with a new named token. */
    protected Api holder(String role) {
        return api.as(newToken(role));
    }

    protected String newToken(String role) {
        return api.post("/tokens", Map.of("name", UUID.randomUUID(), "role", role))
                .expect(201)
                .get("secret")
                .asString();
    }
}

package dev.lightloom.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsolePolicyTest extends ServiceTest {
    @ParameterizedTest
    @ValueSource(strings = {"/", "/index.html", "/%69ndex.html"})
    void thePageNeedsNoTokenAndComesWithAStrictPolicy(String path) {
        Api.Reply page = api.with("Authorization", null).send("GET", path, null);

        assertThat(page.text()).contains("<title>Lightloom</title>");
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "require-trusted-types-for")
                .doesNotContain("unsafe");
    }
}

package dev.lightloom.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.PageTest;
import org.junit.jupiter.api.Test;

class AccessPageTest extends PageTest {
    @Test
    void theNewTokenIsAPlanners() throws Exception {
        assertThat(follow("access.md")).isEqualTo("{\"name\":\"nightly-ci\",\"role\":\"planner\"}");
    }
}

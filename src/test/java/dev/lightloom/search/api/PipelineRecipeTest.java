package dev.lightloom.search.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Commands;
import dev.lightloom.testing.Manual;
import dev.lightloom.testing.PageTest;
import dev.lightloom.testing.Samples;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PipelineRecipeTest extends PageTest {
    private final Map<String, String> variables = new HashMap<>();

    @Test
    void theRecipePassesUpToTheLimitAndFailsPastItOrWithoutAResult() throws Exception {
        Map<String, Object> cluster = Samples.cluster(4, 1, 2);
        cluster.put("linkGbps", 1);
        variables.put("LIGHTLOOM", api.origin());
        variables.put("CLUSTER", api.post("/clusters", cluster).id());
        variables.put("TOKEN", newToken("planner"));

        // A gigabit from one server takes a second on its cable.
        assertThat(run("0,1,125000000", "1")).isEqualTo(new Commands.Exit(0, "1 s, against a limit of 1 s\n"));
        assertThat(run("0,1,125000000", "0.99")).isEqualTo(new Commands.Exit(1, "1 s, against a limit of 0.99 s\n"));
        Commands.Exit refused = run("0,1,many", "1");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.printed()).contains("Line 3", "many");
    }

    private Commands.Exit run(String flow, String limit) throws Exception {
        Files.writeString(folder.resolve("traffic.csv"), "source,target,bytes\n2,3,1000\n" + flow + "\n");
        variables.put("RUN", UUID.randomUUID().toString());
        variables.put("MAX_SECONDS", limit);
        Commands.Exit exit = Commands.attempt(folder, variables, "sh", "-c", Manual.script("ci.md", "MAX_SECONDS"));
        // From version 1.7, jq keeps the way in which a number was written.
        return new Commands.Exit(exit.status(), exit.printed().replace("1.0 s", "1 s"));
    }
}

package dev.lightloom.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that run a page of the manual as a reader would, with bash, curl and jq. */
@Tag("manual")
public abstract class PageTest extends ServiceTest {
    /** The reader's working folder. Put the files that the page names here. */
    @TempDir
    protected Path folder;

    /** Runs the page's shell examples in order, in one shell, and returns what they print. Each must succeed. */
    protected String follow(String page) throws IOException, InterruptedException {
        return follow(page, Map.of());
    }

    /** The same, with the variables that the page expects its reader to have set. */
    protected String follow(String page, Map<String, String> variables) throws IOException, InterruptedException {
        Map<String, String> environment = new HashMap<>(Map.of("LIGHTLOOM", api.origin(), "TOKEN", TOKEN));
        environment.putAll(variables);
        String script = Manual.script("api.md", "lightloom()") + String.join("", Manual.scripts(page));
        return Commands.run(folder, environment, "bash", "-euo", "pipefail", "-c", script);
    }
}

package dev.lightloom.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The pages under docs/, for tests that run what they say. */
public final class Manual {
    private Manual() {}

    public static String text(String page) throws IOException {
        return Files.readString(Path.of("docs", page));
    }

    /** The page's shell examples, in order. */
    public static List<String> scripts(String page) throws IOException {
        return Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(text(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** The one example that holds this text. */
    public static String script(String page, String part) throws IOException {
        List<String> found =
                scripts(page).stream().filter(script -> script.contains(part)).toList();
        assertThat(found).as("examples in %s with '%s'", page, part).hasSize(1);
        return found.get(0);
    }
}

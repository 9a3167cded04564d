package dev.lightloom.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for the manual as a whole. */
class ManualTest {
    private static final Path README = Path.of("README.md");
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]*)(?:#([^)]*))?\\)");

    static Stream<Path> pages() {
        return Stream.concat(Stream.of(README), files("docs", "md"));
    }

    private static Stream<Path> files(String folder, String extension) {
        return FileUtils.listFiles(new File(folder), new String[] {extension}, true).stream()
                .map(File::toPath)
                .sorted();
    }

    private static List<Path> topics() {
        return files("docs", "md").filter(page -> page.getNameCount() == 2).toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results()).allSatisfy(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("the headings of %s", target).contains(link.group(2));
            }
        });
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(heading -> heading.replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        String readme = Files.readString(README);

        assertThat(topics()).allSatisfy(page -> assertThat(readme).contains("(docs/" + page.getFileName()));
    }

    @Test
    void aTestNamesEveryPageThatHasShellExamples() throws IOException {
        StringBuilder tests = new StringBuilder();
        for (Path source : Stream.concat(files("src/test", "java"), files("spark/src/test", "java"))
                .toList()) {
            tests.append(Files.readString(source));
        }

        assertThat(topics()).allSatisfy(page -> {
            if (Files.readString(page).contains("```sh\n")) {
                assertThat(tests.indexOf(page.getFileName() + "\""))
                        .as("%s", page)
                        .isNotNegative();
            }
        });
    }
}

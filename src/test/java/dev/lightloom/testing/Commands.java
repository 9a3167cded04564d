package dev.lightloom.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs other programs. */
public final class Commands {
    private Commands() {}

    /** How a command ended, and what it printed. */
    public record Exit(int status, String printed) {}

    /** What the command prints, once it has succeeded. */
    public static String run(Path folder, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        Exit exit = attempt(folder, environment, command);
        assertThat(exit.status()).as(exit.printed()).isZero();
        return exit.printed();
    }

    public static Exit attempt(Path folder, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("%s ends", command[0])
                    .isTrue();
        } finally {
            process.destroyForcibly().waitFor();
        }
        return new Exit(process.exitValue(), Files.readString(output));
    }
}

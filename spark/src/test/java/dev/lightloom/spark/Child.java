package dev.lightloom.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JVM that a test starts, with all that it prints in a file. Closing it ends it and its own children. */
record Child(Process process, Path log) implements AutoCloseable {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** These live too briefly for the optimising compiler to pay. */
    static final String QUICK = "-XX:TieredStopAtLevel=1";

    private static final Duration PATIENCE = Duration.ofMinutes(5);

    static Child start(Path log, Map<String, String> environment, List<String> arguments) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(JAVA, QUICK, "-XX:+UseSerialGC"), arguments.stream())
                        .toList());
        builder.environment().putAll(environment);
        return new Child(
                builder.directory(log.getParent().toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start(),
                log);
    }

    /** Waits until it has printed a match, and returns the first group of that. */
    String await(String pattern) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            boolean hope = process.isAlive() && Instant.now().isBefore(deadline);
            Matcher match = Pattern.compile(pattern).matcher(printed());
            if (match.find()) {
                return match.group(1);
            }
            assertThat(hope).as("%s in%n%s", pattern, printed()).isTrue();
            Thread.sleep(200);
        }
    }

    String printed() throws IOException {
        return Files.readString(log, ISO_8859_1);
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroy();
        process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}

package dev.lightloom.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.LightloomApplication;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The real service in a JVM of its own, for tests that kill it. It starts again on the same home folder and port. A test
 * that uses it carries the tag {@code service}, so that it also runs on an external database.
 */
public final class ServiceProcess implements AutoCloseable {
    private final Path folder;
    private final List<String> settings;
    private final Map<String, String> environment = new HashMap<>();
    private Process process;
    private int port;

    /** Settings are command-line arguments, such as {@code --lightloom.jobs.crash-limit=1}, or the JVM's {@code -X} options. */
    public ServiceProcess(Path folder, String... settings) {
        this.folder = folder;
        this.settings = List.of(settings);
        if (ExternalDatabase.isPresent()) {
            // Its workers would take the jobs of the shared service if it inherited that one's database.
            environment.put(ExternalDatabase.URL_VARIABLE, ExternalDatabase.url(ExternalDatabase.create()));
        }
    }

    /** The command that runs the main class in a new JVM. */
    public static List<String> command(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1", // Starts in half the time.
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                LightloomApplication.class.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    public ServiceProcess with(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    /** Returns a client once the service is ready. */
    public Api start() throws IOException {
        if (port == 0) {
            try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                port = free.getLocalPort();
            }
        }
        List<String> command = command(
                "--server.port=" + port,
                "--lightloom.home=" + folder.resolve("home"),
                "--lightloom.admin-token=" + ServiceTest.TOKEN);
        settings.forEach(setting -> command.add(setting.startsWith("-X") ? 1 : command.size(), setting));
        Path log = folder.resolve("service.log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        process = builder.start();
        Api api = new Api(port, ServiceTest.TOKEN);
        await().atMost(Duration.ofMinutes(5))
                .ignoreException(UncheckedIOException.class)
                .until(() -> !process.isAlive()
                        || api.send("GET", "/actuator/health/readiness", null).status() == 200);
        assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
        return api;
    }

    /** As {@code kill -9}, which leaves the embedded PostgreSQL running until the next start. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Such as {@code STOP}, which freezes the JVM, and {@code CONT}. */
    public void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    /** A graceful shutdown. */
    public void stop() {
        process.destroy();
        process.onExit().join();
    }

    @Override
    public void close() {
        if (process != null) {
            stop();
        }
    }
}

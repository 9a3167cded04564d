package dev.lightloom.benchmarks.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The packaged service in a JVM of its own. It keeps its port and its home folder when it is started again. */
public final class RunningService implements AutoCloseable {
    public static final Path JAR = Path.of("target/lightloom.jar");
    public static final String TOKEN = UUID.randomUUID().toString();

    private final Path folder = Files.createTempDirectory("lightloom-benchmark");
    private final int port = freePort();
    private final ProcessBuilder command;
    private Process process;

    /** Returns once the service is ready. */
    public RunningService(String heap, String... settings) throws IOException, InterruptedException {
        this(List.of("-Xmx" + heap), List.of(settings));
    }

    public RunningService(List<String> javaOptions, List<String> settings) throws IOException, InterruptedException {
        this(JAR, javaOptions, settings);
    }

    public RunningService(Path jar, List<String> javaOptions, List<String> settings)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(javaOptions);
        words.addAll(
                List.of("-jar", jar.toString(), "--server.port=" + port, "--lightloom.home=" + folder.resolve("home")));
        words.addAll(settings);
        command = new ProcessBuilder(words)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()));
        command.environment().keySet().removeIf(name -> name.startsWith("SPRING_DATASOURCE_"));
        command.environment().put("LIGHTLOOM_ADMIN_TOKEN", TOKEN);
        if (!start()) {
            throw new IllegalStateException(Files.readString(log()));
        }
    }

    static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    /** Returns true once the service is ready, or false if it has given up. */
    public boolean start() throws IOException, InterruptedException {
        process = command.start();
        while (process.isAlive()) {
            if (isReady()) {
                return true;
            }
            Thread.sleep(50);
        }
        return false;
    }

    private boolean isReady() {
        try {
            return client().exchange("GET", "/actuator/health/readiness", null).status() == 200;
        } catch (UncheckedIOException notListening) {
            return false;
        }
    }

    /** As {@code kill -9}. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** A graceful shutdown. */
    public void stop() {
        process.destroy();
        process.onExit().join();
    }

    public ServiceClient client() {
        return ServiceClient.of("http://127.0.0.1:" + port, TOKEN);
    }

    /** A scratch folder that goes away with the service. */
    public Path folder() {
        return folder;
    }

    /** Of all its starts. */
    public Path log() {
        return folder.resolve("log");
    }

    /** Sends a file with curl, as a user would. */
    public JsonNode upload(String path, Path file) throws IOException, InterruptedException {
        return JsonMapper.shared()
                .readTree(output(new ProcessBuilder(
                        "curl",
                        "-sS",
                        "--fail-with-body",
                        "--noproxy",
                        "*",
                        "-H",
                        "Authorization: Bearer " + TOKEN,
                        "-X",
                        "POST",
                        "-T",
                        file.toString(),
                        client().origin() + "/api/v1" + path)));
    }

    /** Runs one command in psql, on the service's embedded database. */
    public String psql(String sql) throws IOException, InterruptedException {
        Path home = folder.resolve("home");
        String databasePort = Files.readAllLines(home.resolve("postgres/data/postmaster.pid"))
                .get(3)
                .strip();
        ProcessBuilder psql = new ProcessBuilder(
                "psql", "-X", "-At", "-h", "127.0.0.1", "-p", databasePort, "-U", "postgres", "-c", sql);
        psql.environment()
                .put(
                        "PGPASSWORD",
                        Files.readString(home.resolve("postgres/password")).strip());
        return output(psql).strip();
    }

    /** What a command prints; it must succeed. */
    public static String output(ProcessBuilder command) throws IOException, InterruptedException {
        Process child = command.redirectErrorStream(true).start();
        String text = new String(child.getInputStream().readAllBytes(), UTF_8);
        if (child.waitFor() != 0) {
            throw new IllegalStateException(command.command().get(0) + " failed: " + text);
        }
        return text;
    }

    @Override
    public void close() throws IOException {
        stop();
        PathUtils.deleteDirectory(folder);
    }
}

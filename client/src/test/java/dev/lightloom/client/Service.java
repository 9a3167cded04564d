package dev.lightloom.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built jar, on its embedded database and with a simulated switch named "sim". */
final class Service implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("(http://127\\.0\\.0\\.1:\\d+)/");

    private final Path folder;
    private final Process process;

    Service(Path folder) throws IOException {
        this.folder = folder;
        Files.writeString(folder.resolve("application.yaml"), """
                server.port: 0
                lightloom:
                  home: home
                  optical-switches.sim: {simulated: true, dialect: polatis-tl1, transport: ssh, ports: 1-64,
                                         login-seconds: 0, add-seconds: 0, delete-seconds: 0, settle-seconds: 0}
                """);
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1", // Starts in half the time.
                        "-jar",
                        Path.of("../target/lightloom.jar").toAbsolutePath().toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    /** Waits until the service says where it listens. */
    String origin() throws IOException, InterruptedException {
        while (true) {
            String log = Files.readString(folder.resolve("log"));
            Matcher address = ADDRESS.matcher(log);
            if (address.find()) {
                return address.group(1);
            }
            assertThat(process.isAlive()).as(log).isTrue();
            Thread.sleep(200);
        }
    }

    String adminToken() throws IOException {
        return Files.readString(folder.resolve("home/admin.token")).strip();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}

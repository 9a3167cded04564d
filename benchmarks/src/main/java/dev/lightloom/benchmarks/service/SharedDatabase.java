package dev.lightloom.benchmarks.service;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A durable PostgreSQL on a fixed loopback port, for replicas to share. */
public final class SharedDatabase implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("lightloom-database");
    private final String password = UUID.randomUUID().toString();
    private final int port = RunningService.freePort();
    private EmbeddedPostgres server;

    public SharedDatabase() throws IOException {
        Files.writeString(folder.resolve("password"), password);
        Files.writeString(folder.resolve("service.properties"), """
                spring.datasource.url=jdbc:postgresql://127.0.0.1:%d/postgres
                spring.datasource.username=postgres
                spring.datasource.password=%s
                """.formatted(port, password));
        start();
    }

    private void start() throws IOException {
        server = EmbeddedPostgres.builder()
                .setPort(port)
                .setOverrideWorkingDirectory(folder.resolve("binaries").toFile())
                .setDataDirectory(folder.resolve("data"))
                .setCleanDataDirectory(false)
                .setPGStartupWait(Duration.ofMinutes(2))
                .setLocaleConfig("auth", "scram-sha-256")
                .setLocaleConfig("pwfile", folder.resolve("password").toString())
                .setConnectConfig("password", password)
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("unix_socket_directories", "")
                .start();
    }

    /** What makes a service use this database. */
    public String setting() {
        return "--spring.config.import=file:" + folder.resolve("service.properties");
    }

    public JdbcClient jdbc() {
        return JdbcClient.create(server.getPostgresDatabase());
    }

    /** After a crash it has had no checkpoint, and must recover from its write-ahead log. */
    public void restart(boolean crash, long downMillis) throws IOException, InterruptedException {
        if (crash) {
            List<String> record = Files.readAllLines(folder.resolve("data/postmaster.pid"));
            RunningService.output(new ProcessBuilder("sh", "-c", "kill -QUIT " + Long.parseLong(record.get(0))));
        }
        server.close();
        Thread.sleep(downMillis);
        start();
    }

    @Override
    public void close() throws IOException {
        server.close();
        PathUtils.deleteDirectory(folder);
    }
}

package dev.lightloom.platform.database;

import dev.lightloom.platform.Home;
import io.zonky.test.db.postgres.embedded.DefaultPostgresBinaryResolver;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import io.zonky.test.db.postgres.embedded.PgBinaryResolver;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/**
 * A real PostgreSQL server in the home folder. The library that starts it is made for tests, so this class turns
 * round each default that would lose or expose data.
 */
final class EmbeddedDatabase implements JdbcConnectionDetails, Closeable {
    private static final String MAJOR_VERSION = "18";
    private static final String PASSWORD_FILE = "postgres/password";

    /** Long enough to replay the write-ahead log after a crash. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final FileChannel lock;
    private final String password;
    private final EmbeddedPostgres server;

    EmbeddedDatabase(Home home) throws IOException {
        Path folder = home.privateFolder("postgres");
        lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (!tryLock(lock)) {
                throw new IllegalStateException(
                        "Another Lightloom is using " + folder + ". Stop it, or give this one its own lightloom.home.");
            }
            password = home.secret(PASSWORD_FILE);
            server = open(folder, home.resolve(PASSWORD_FILE));
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private EmbeddedPostgres open(Path folder, Path passwordFile) throws IOException {
        Path data = folder.resolve("data");
        // Exists only until the first start has succeeded.
        Path unfinished = folder.resolve("unfinished");
        stopOrphan(data);
        if (Files.exists(unfinished) || Files.notExists(data)) {
            Files.writeString(unfinished, "");
            setAside(data);
        } else {
            requireOurVersion(data);
        }
        EmbeddedPostgres started = EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(folder.resolve("binaries").toFile())
                // The library remembers one folder of binaries for each resolver, so each home needs its own.
                .setPgBinaryResolver(new BundledBinaries())
                .setDataDirectory(data)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPGStartupWait(PATIENCE)
                // "Locale" settings reach initdb as options, so there is no moment at which logins are trusted.
                .setLocaleConfig("auth", "scram-sha-256")
                .setLocaleConfig("pwfile", passwordFile.toString())
                .setLocaleConfig("locale", "C")
                .setConnectConfig("password", password)
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("logging_collector", "on")
                // One log for each day of the week.
                .setServerConfig("log_filename", "%a.log")
                .setServerConfig("log_truncate_on_rotation", "on")
                .start();
        Files.deleteIfExists(unfinished);
        return started;
    }

    private static final class BundledBinaries implements PgBinaryResolver {
        /** The macOS build is universal, so the jar holds it once. */
        @Override
        public InputStream getPgBinary(String system, String machine) throws IOException {
            return DefaultPostgresBinaryResolver.INSTANCE.getPgBinary(
                    system, system.equals("Darwin") ? "x86_64" : machine);
        }
    }

    /** What a failed first start left is of no value, but someone may have put a backup in its place since. */
    private static void setAside(Path data) throws IOException {
        if (Files.exists(data)) {
            Files.move(
                    data,
                    Files.createTempDirectory(data.getParent(), "unfinished-").resolve("data"));
        }
    }

    private static void requireOurVersion(Path data) throws IOException {
        String version = Files.readString(data.resolve("PG_VERSION")).strip();
        if (!version.equals(MAJOR_VERSION)) {
            throw new IllegalStateException(
                    data + " holds data of PostgreSQL " + version + ", but the embedded server is " + MAJOR_VERSION
                            + ". Serve it with a PostgreSQL " + version + " and set spring.datasource.url.");
        }
    }

    /** PostgreSQL outlives a killed JVM. We hold the folder's lock, so a server that still runs on it has no owner. */
    private static void stopOrphan(Path data) throws IOException {
        Path pidFile = data.resolve("postmaster.pid");
        if (Files.notExists(pidFile)) {
            return;
        }
        Optional<ProcessHandle> orphan = Files.readAllLines(pidFile).stream()
                .limit(1)
                .filter(line -> line.matches("\\d+"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> serves(process, data))
                .findFirst();
        orphan.ifPresent(ProcessHandle::destroy);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (orphan.isPresent() && orphan.get().isAlive() && Files.exists(pidFile)) {
            if (System.nanoTime() > deadline) {
                throw new IOException(
                        "PostgreSQL process " + orphan.get().pid() + " does not stop. End it and start again.");
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
        // After a reboot the recorded id may belong to any process, and PostgreSQL would take that for a live server.
        Files.deleteIfExists(pidFile);
    }

    private static boolean serves(ProcessHandle process, Path data) {
        ProcessHandle.Info info = process.info();
        // Windows does not reveal another process's arguments, so the binary's place counts too.
        return info.commandLine().orElse("").contains("postgres -D " + data + " ")
                || Path.of(info.command().orElse("")).startsWith(data.resolveSibling("binaries"));
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + server.getPort() + "/postgres";
    }

    @Override
    public String getUsername() {
        return "postgres";
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            server.close();
        }
    }
}

package dev.lightloom.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.platform.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.mock.env.MockEnvironment;

/** The embedded server's library has defaults that suit tests only. Each test here holds one of them turned round. */
class EmbeddedDatabaseTest {
    private static Home home;
    private static EmbeddedDatabase database;

    @BeforeAll
    static void startAfterAnInterruptedFirstStart(@TempDir Path folder) throws IOException {
        home = new Home(folder.resolve("with a space").toString());
        Files.writeString(home.privateFolder("postgres/data").resolve("postgresql.conf"), "");
        Files.writeString(home.resolve("postgres/unfinished"), "");
        database = new EmbeddedDatabase(home);
    }

    @AfterAll
    static void stop() throws IOException {
        database.close();
    }

    @Test
    void whatAnInterruptedFirstStartLeftIsSetAside() {
        assertThat(home.resolve("postgres"))
                .isDirectoryRecursivelyContaining("glob:**/unfinished-*/data/postgresql.conf");
    }

    @ParameterizedTest
    @CsvSource({"spring.datasource.username,lightloom", "lightloom.role,api"})
    void noneIsEmbeddedWhereASharedOneWasMeant(String setting, String value) {
        assertThatThrownBy(() -> new DatabaseConfiguration()
                        .embeddedDatabase(home, new MockEnvironment().withProperty(setting, value)))
                .hasMessageContaining("spring.datasource.url is not set");
    }

    @Test
    void aLoginNeedsThePassword() {
        for (String password : List.of("", "postgres")) {
            assertThatThrownBy(() -> DriverManager.getConnection(database.getJdbcUrl(), "postgres", password)
                            .close())
                    .hasMessageContaining("password");
        }
        assertThat(sql().sql("select distinct auth_method from pg_hba_file_rules")
                        .query(String.class)
                        .list())
                .containsExactly("scram-sha-256");
    }

    @ParameterizedTest
    @CsvSource({
        "fsync,on",
        "synchronous_commit,on",
        "full_page_writes,on",
        "listen_addresses,127.0.0.1",
        "unix_socket_directories,''"
    })
    void commitsAreDurableAndOnlyLoopbackIsServed(String setting, String value) {
        assertThat(sql().sql("select current_setting(?)")
                        .param(setting)
                        .query(String.class)
                        .single())
                .isEqualTo(value);
    }

    @Test
    void secretsAreForTheirOwnerAlone() throws IOException {
        assertThat(home.secret("admin.token")).hasSize(48).isEqualTo(home.secret("admin.token"));
        assertThat(Files.getPosixFilePermissions(home.resolve("admin.token")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(Files.getPosixFilePermissions(home.resolve("postgres")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void dataOutlivesAStopAndAStaleProcessIdHarmsNoOne() throws IOException {
        sql().sql("create table kept as select 42 as answer").update();
        database.close();
        // As after a reboot: the recorded id now belongs to another process, here the one that runs this test.
        Files.writeString(
                home.resolve("postgres/data/postmaster.pid"),
                ProcessHandle.current().pid() + "\n");
        database = new EmbeddedDatabase(home);
        assertThat(sql().sql("select answer from kept").query(Integer.class).single())
                .isEqualTo(42);
    }

    @Test
    void aSecondServerCannotTakeTheFolder() {
        assertThatThrownBy(() -> new EmbeddedDatabase(home).close()).hasMessageContaining("Another Lightloom");
        assertThat(sql().sql("select current_setting('server_version')")
                        .query(String.class)
                        .single())
                .startsWith("18.");
    }

    @Test
    void anotherMajorVersionsDataIsRefusedUntouched(@TempDir Path folder) throws IOException {
        Home older = new Home(folder.toString());
        Path version = Files.writeString(older.privateFolder("postgres/data").resolve("PG_VERSION"), "17\n");
        assertThatThrownBy(() -> new EmbeddedDatabase(older).close()).hasMessageContaining("PostgreSQL 17");
        assertThat(version).hasContent("17");
    }

    private static JdbcClient sql() {
        return JdbcClient.create(
                new DriverManagerDataSource(database.getJdbcUrl(), database.getUsername(), database.getPassword()));
    }
}

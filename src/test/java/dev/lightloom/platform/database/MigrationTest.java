package dev.lightloom.platform.database;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.testing.ServiceTest;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;

class MigrationTest extends ServiceTest {
    @Test
    void aNewerReleasesDataIsRefused(@Autowired Flyway flyway, @Autowired JdbcClient jdbc) {
        jdbc.sql("""
                insert into flyway_schema_history
                    (installed_rank, version, description, type, script, installed_by, execution_time, success)
                values (9999, '9999', 'newer', 'SQL', 'V9999__newer.sql', 'test', 0, true)""").update();
        try {
            assertThatThrownBy(flyway::migrate).hasMessageContaining("9999");
        } finally {
            jdbc.sql("delete from flyway_schema_history where version = '9999'").update();
        }
    }
}

package dev.lightloom.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.lightloom.testing.ServiceTest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

class SqlFailureTest extends ServiceTest {
    @Autowired
    private JdbcClient jdbc;

    @Autowired
    private TransactionTemplate transaction;

    @Test
    void aConnectionThatBreaksInsideATransactionIsAnOutage() {
        assertOutage(() -> ask("select pg_terminate_backend(pg_backend_pid())"));
    }

    @Test
    void aTransactionThatIdlesPastItsLimitLosesItsLocks() {
        assertOutage(() -> {
            ask("select " + IdleLimit.of(Duration.ofMillis(50)) + " from pg_advisory_xact_lock(7)");
            await().atMost(Duration.ofMinutes(1))
                    .until(CompletableFuture.supplyAsync(() -> ask("select pg_advisory_xact_lock(7)"))::isDone);
        });
    }

    private void assertOutage(Runnable work) {
        Throwable error = catchThrowable(() -> transaction.executeWithoutResult(status -> work.run()));
        assertThat(SqlFailure.of(error)).as("%s", error).isEqualTo(SqlFailure.OUTAGE);
    }

    private Object ask(String sql) {
        return jdbc.sql(sql).query().singleRow();
    }
}

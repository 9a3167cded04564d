package dev.lightloom.platform.job;

import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import java.util.Locale;

/** Each queue has its own workers, so that a job never waits behind one of another queue. */
public enum JobQueue {
    /** Work that keeps cores busy. Few run at once, so that a time limit buys the same work every time. */
    COMPUTE,
    /** Work that mostly waits for a device. */
    DEVICE;

    /** Left to itself, db-scheduler asks the database what it is, and takes it for another kind if it is away. */
    static final JdbcCustomization POSTGRESQL = new PostgreSqlJdbcCustomization(false, false);

    String table() {
        return name().toLowerCase(Locale.ROOT) + "_tasks";
    }
}

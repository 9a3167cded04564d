package dev.lightloom.platform.database;

import java.time.Duration;

/**
 * Bounds how long a replica that freezes or is cut off can keep a lock. Without it PostgreSQL would wait for TCP to give
 * up, which takes hours.
 */
public final class IdleLimit {
    private IdleLimit() {}

    /** An SQL expression for the query that takes the lock. The server ends the transaction if it then idles so long. */
    public static String of(Duration longest) {
        return "set_config('idle_in_transaction_session_timeout', '" + longest.toMillis() + "', true)";
    }
}

package dev.lightloom.platform.database;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Arrays;

/** What a database error means, whichever layers have wrapped it. The codes are PostgreSQL's SQLSTATE values. */
public enum SqlFailure {
    /** The server cannot be reached or is restarting, or has ended the session. */
    OUTAGE("08", "57P", "53300", "25P03"),
    /** Another transaction was in the way. */
    CONTENTION("40", "55P03"),
    BROKEN_REFERENCE("23503", "23001"),
    DUPLICATE("23505"),
    /** PostgreSQL cannot store the character U+0000. */
    NUL_CHARACTER("22021", "22P05"),
    OTHER;

    private final String codePrefixes;

    SqlFailure(String... codePrefixes) {
        this.codePrefixes = String.join("|", codePrefixes);
    }

    public static SqlFailure of(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLTransientConnectionException || isFromEvictedConnection(cause)) {
                return OUTAGE;
            }
            if (cause instanceof SQLException sql && sql.getSQLState() != null) {
                return Arrays.stream(values())
                        .filter(failure ->
                                failure != OTHER && sql.getSQLState().matches("(" + failure.codePrefixes + ").*"))
                        .findFirst()
                        .orElse(OTHER);
            }
        }
        return OTHER;
    }

    /** The pool drops a broken connection at once. The rollback then fails without a code, and hides the first error. */
    private static boolean isFromEvictedConnection(Throwable error) {
        return error instanceof SQLException && "Connection is closed".equals(error.getMessage());
    }
}

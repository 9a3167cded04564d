package dev.lightloom.spark.input;

import java.io.IOException;

/** A stretch of an input that one task reads. It lives inside that task, and is never sent anywhere. */
@FunctionalInterface
public interface Piece<V> {
    /** The most rows in a step. */
    int STEP_ROWS = 1024;

    Steps open(V visitor) throws IOException;

    /** Hands rows to the visitor a few at a time, so that the task can send on what it has gathered in between. */
    @FunctionalInterface
    interface Steps {
        /** Returns false once the last rows have been handed over. */
        boolean advance() throws IOException;
    }
}

package dev.lightloom.platform.resource;

import dev.lightloom.platform.database.StoredJson;
import org.jspecify.annotations.Nullable;

/**
 * An entity that can take megabytes once it is loaded. It keeps that figure in a field called {@code heapBytes}, by
 * which {@link Resources} claims the memory first and ends a page early.
 */
public interface Bulky {
    long heapBytes();

    /** For values that are stored as JSON: the text as it is fetched, and the objects with Hibernate's copy of them. */
    static long heapBytesOf(@Nullable Object... values) {
        return 10L * StoredJson.write(values).length();
    }
}

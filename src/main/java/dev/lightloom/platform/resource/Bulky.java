package dev.lightloom.platform.resource;

import dev.lightloom.platform.database.StoredJson;
import org.jspecify.annotations.Nullable;

/**
 * An entity that can take megabytes once it is loaded. It keeps that figure in a field called {@code heapBytes}, by
 * which {@link Resources} claims the memory first and ends a page early.
 */
public interface Bulky {
    /** The text as it is fetched, and the objects with Hibernate's copy of them. */
    long HEAP_PER_JSON_BYTE = 10;

    long heapBytes();

    /** For values that are stored as JSON. */
    static long heapBytesOf(@Nullable Object... values) {
        return HEAP_PER_JSON_BYTE * StoredJson.write(values).length();
    }
}

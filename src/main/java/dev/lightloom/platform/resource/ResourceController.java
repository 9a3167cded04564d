package dev.lightloom.platform.resource;

import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** List, get and delete for a stored resource. A subclass adds its path, its view and the ways to create one. */
public abstract class ResourceController<E extends StoredResource, V> extends CollectionController<E, V> {
    protected ResourceController(Resources resources, Class<E> type) {
        super(resources, type);
    }

    /**
     * List them, newest first.
     *
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping
    public Page<V> list(
            @RequestParam(required = false) @Nullable String cursor, @RequestParam(defaultValue = "50") int limit) {
        return page(Map.of(), cursor, limit);
    }

    /** Get one. */
    @GetMapping("/{id}")
    public V get(@PathVariable UUID id) {
        return view(find(id));
    }

    protected final ResponseEntity<V> created(E resource) {
        return located(HttpStatus.CREATED, resource);
    }
}

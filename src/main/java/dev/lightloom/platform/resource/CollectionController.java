package dev.lightloom.platform.resource;

import dev.lightloom.refusal.Refusal;
import java.net.URI;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;

/**
 * The endpoints that plain resources and jobs have in common.
 *
 * @param <E> the entity
 * @param <V> the record that clients see
 */
public abstract class CollectionController<E extends StoredResource, V> {
    private final Resources resources;
    private final Class<E> type;

    protected CollectionController(Resources resources, Class<E> type) {
        this.resources = resources;
        this.type = type;
    }

    protected abstract V view(E resource);

    /** As a list shows it, which may leave out what is bulky. */
    protected V listed(E resource) {
        return view(resource);
    }

    /** Those whose fields have the given values. */
    protected final Page<V> page(Map<String, ?> fields, @Nullable String cursor, int limit) {
        return resources.page(type, fields, cursor, limit).map(this::listed);
    }

    /** Delete one. The answer is 409 while something depends on it or it is still at work. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    public void delete(@PathVariable UUID id) {
        resources.delete(type, id);
    }

    protected final E find(UUID id) {
        return resources.get(type, id);
    }

    /** An answer with the resource as its body and its URL in {@code Location}. */
    protected final ResponseEntity<V> located(HttpStatus status, E resource) {
        String collection = getClass().getAnnotation(RequestMapping.class).value()[0];
        return ResponseEntity.status(status)
                .location(URI.create(collection + "/" + resource.id()))
                .body(viewAfterChange(resource));
    }

    /** A change that is stored must not be answered with a refusal, so the view is brief if memory is short. */
    protected final V viewAfterChange(E resource) {
        try {
            return view(resource);
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.BUSY && refusal.kind() != Refusal.Kind.TOO_LARGE) {
                throw refusal;
            }
            return listed(resource);
        }
    }
}

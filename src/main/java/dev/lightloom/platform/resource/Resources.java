package dev.lightloom.platform.resource;

import static org.hibernate.jpa.HibernateHints.HINT_READ_ONLY;

import dev.lightloom.platform.database.SqlFailure;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.refusal.Refusal;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.TypedQuery;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores, finds, lists and deletes resources of every kind. Each method joins the caller's transaction, if any. */
@Component
public final class Resources {
    private static final int LARGEST_PAGE = 500;
    private static final long LARGEST_PAGE_BYTES = 32 << 20;

    private final EntityManager entities;
    private final TransactionTemplate transaction;
    private final Dependents dependents;
    private final Clock clock;
    private final RequestBudget budget;

    Resources(
            EntityManager entities,
            TransactionTemplate transaction,
            Dependents dependents,
            Clock clock,
            RequestBudget budget) {
        this.entities = entities;
        this.transaction = transaction;
        this.dependents = dependents;
        this.clock = clock;
        this.budget = budget;
    }

    /** Writes the row at once, so that plain SQL in the same transaction can refer to it. */
    public <E extends StoredResource> E add(E resource) {
        if (resource instanceof Bulky bulky) {
            hold(resource.getClass(), bulky.heapBytes());
        }
        resource.storedAt(clock.instant());
        transaction.executeWithoutResult(status -> {
            entities.persist(resource);
            entities.flush();
        });
        return resource;
    }

    public <E extends StoredResource> Optional<E> find(Class<E> type, UUID id) {
        if (Bulky.class.isAssignableFrom(type)) {
            String row = "from " + type.getName() + " r where r.id = :id";
            // The usual one is small, and takes this query alone.
            E small = entities.createQuery(row + " and r.heapBytes <= :small", type)
                    .setHint(HINT_READ_ONLY, onlyReading())
                    .setParameter("id", id)
                    .setParameter("small", RequestBudget.FREE_BYTES)
                    .getSingleResultOrNull();
            if (small != null) {
                return Optional.of(small);
            }
            entities.createQuery("select r.heapBytes " + row, Long.class)
                    .setParameter("id", id)
                    .getResultList()
                    .forEach(bytes -> hold(type, bytes));
        }
        return Optional.ofNullable(entities.find(type, id, Map.of(HINT_READ_ONLY, onlyReading())));
    }

    /** Outside a transaction no change can be stored, so Hibernate need not copy each JSON column to notice one. */
    private static boolean onlyReading() {
        return !TransactionSynchronizationManager.isActualTransactionActive();
    }

    private void hold(Class<?> type, long bytes) {
        budget.hold("The " + noun(type), bytes);
    }

    /** The resource that a path names; 404 if there is none. */
    public <E extends StoredResource> E get(Class<E> type, UUID id) {
        return find(type, id).orElseThrow(() -> unknown(type, id));
    }

    /** The resource that a field of a request names; 422 if there is none. */
    public <E extends StoredResource> E referenced(Class<E> type, String field, UUID id) {
        return find(type, id)
                .orElseThrow(() -> Refusal.impossible(
                        "%s is %s, but no %s has that id. Create it first, or take an id from the list.",
                        field, id, noun(type)));
    }

    /** Like {@link #get}, and keeps other writers out until the caller's transaction ends. */
    public <E extends StoredResource> E lock(Class<E> type, UUID id) {
        E resource = entities.find(type, id, LockModeType.PESSIMISTIC_WRITE);
        if (resource == null) {
            throw unknown(type, id);
        }
        // The transaction may have read the entity before it had the lock.
        entities.flush();
        entities.refresh(resource);
        return resource;
    }

    public <E extends StoredResource> Page<E> page(Class<E> type, @Nullable String cursor, int limit) {
        return page(type, Map.of(), cursor, limit);
    }

    /** Only those whose fields have the given values. The keys are the entity's field names, never a user's text. */
    public <E extends StoredResource> Page<E> page(
            Class<E> type, Map<String, ?> fields, @Nullable String cursor, int limit) {
        checkLimit(limit);
        Cursor after = cursor == null || cursor.isEmpty() ? Cursor.START : Cursor.parse(cursor);
        int length = Bulky.class.isAssignableFrom(type)
                ? claimPage(type, newest("r.heapBytes", Long.class, type, fields, after, limit + 1), limit)
                : limit;
        List<E> found = newest("r", type, type, fields, after, length + 1);
        if (found.size() <= length) {
            return new Page<>(found, null);
        }
        ResourceInfo last = found.get(length - 1).info();
        return new Page<>(found.subList(0, length), new Cursor(last.createdAt(), last.id()).text());
    }

    private <R> List<R> newest(
            String selection, Class<R> selected, Class<?> type, Map<String, ?> fields, Cursor after, int most) {
        String matching = fields.keySet().stream()
                .map(field -> "r." + field + " = :" + field + " and ")
                .collect(Collectors.joining());
        TypedQuery<R> query = entities.createQuery(
                "select " + selection + " from " + type.getName() + " r where " + matching
                        + "(r.createdAt, r.id) < (:createdAt, :id) order by r.createdAt desc, r.id desc",
                selected);
        fields.forEach(query::setParameter);
        return query.setParameter("createdAt", after.createdAt())
                .setParameter("id", after.id())
                .setHint(HINT_READ_ONLY, onlyReading())
                .setMaxResults(most)
                .getResultList();
    }

    /** How many of these go on the page: at least one. The one after them is loaded too, and so is claimed. */
    private int claimPage(Class<?> type, List<Long> sizes, int limit) {
        long bytes = 0;
        int loaded = 0;
        while (loaded < sizes.size() && (loaded < 2 || bytes <= LARGEST_PAGE_BYTES)) {
            bytes += sizes.get(loaded++);
        }
        budget.hold("This page of the " + noun(type) + " list", bytes);
        return bytes > LARGEST_PAGE_BYTES ? Math.max(1, loaded - 1) : limit;
    }

    public static void checkLimit(int limit) {
        if (limit < 1 || limit > LARGEST_PAGE) {
            throw Refusal.impossible("limit is %d, but must be from 1 to %d.", limit, LARGEST_PAGE);
        }
    }

    /** Call it outside a transaction: a refused statement ends one, and naming the dependents takes another. */
    public void delete(Class<? extends StoredResource> type, UUID id) {
        try {
            transaction.executeWithoutResult(status -> {
                StoredResource resource = lock(type, id);
                resource.checkDeletable();
                entities.remove(resource);
                entities.flush();
            });
        } catch (RuntimeException e) {
            if (SqlFailure.of(e) != SqlFailure.BROKEN_REFERENCE) {
                throw e;
            }
            throw Refusal.conflict(
                    "The %s %s is in use by %s. Delete those first.", noun(type), id, dependents.describe(e, id));
        }
    }

    public static String noun(Class<?> type) {
        return type.getSimpleName()
                .replaceFirst("Entity$", "")
                .replaceAll("(?<=.)(?=\\p{Upper})", " ")
                .toLowerCase(Locale.ROOT);
    }

    public static Refusal unknown(Class<?> type, UUID id) {
        return Refusal.unknown(
                "No %s has the id %s. It may have been deleted; take an id from the list.", noun(type), id);
    }
}

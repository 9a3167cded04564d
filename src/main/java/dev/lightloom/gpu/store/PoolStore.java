package dev.lightloom.gpu.store;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.pool.Allocation;
import dev.lightloom.gpu.pool.GpuState;
import dev.lightloom.gpu.pool.Pool;
import dev.lightloom.gpu.pool.PoolChanges;
import dev.lightloom.gpu.pool.PoolDecision;
import dev.lightloom.gpu.pool.PoolSettings;
import dev.lightloom.platform.database.IdleLimit;
import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.platform.resource.Bulky;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.Resources;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Loads and stores the state of pools. A replica keeps the state that it last saw. If the stamp in the pool's row says
 * that another has written since, it reads what that one changed; if its own write was rolled back, the whole pool.
 */
@Component
public final class PoolStore {
    private static final int MOST_CACHED = 64;
    private static final int MOST_WRITES_TO_CATCH_UP = 1000;

    /** A decision takes milliseconds. */
    private static final String IDLE_LIMIT = IdleLimit.of(Duration.ofSeconds(20));

    private final JdbcClient jdbc;

    /** An entry is taken out while a thread works on it, so no two threads ever share a {@link Pool}. */
    private final Map<UUID, Kept> cache = new ConcurrentHashMap<>();

    /** A pool whose row this transaction has locked. */
    public record Locked(UUID id, Pool pool, long version, long revision, UUID stamp) {}

    private record Head(long version, long revision, UUID stamp, int liveAllocations) {}

    private record Kept(Locked state, AtomicBoolean committed) {}

    PoolStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void addGpus(UUID poolId, List<Gpu> gpus, int maxMachinesPerGpu) {
        record Device(Gpu description, int memory, int places) {}
        jdbc.sql("""
                        insert into gpu_devices (pool_id, name, position, description, memory_mib, places)
                        select ?, description ->> 'name', ordinality, description, memory, places
                        from rows from (jsonb_to_recordset(?::jsonb) as (description jsonb, memory bigint, places integer))
                        with ordinality""")
                .params(
                        poolId,
                        StoredJson.write(gpus.stream()
                                .map(gpu -> new Device(gpu, gpu.capacityMib(), gpu.places(maxMachinesPerGpu)))
                                .toList()))
                .update();
    }

    /** Waits for the pool's turn. The lock lasts until the transaction ends, and still lets history be added. */
    public Locked lock(UUID id) {
        Head head = jdbc.sql("select version, revision, stamp, live_allocations, " + IDLE_LIMIT
                        + " from gpu_pools where id = ? for no key update")
                .param(id)
                .query((row, number) ->
                        new Head(row.getLong(1), row.getLong(2), row.getObject(3, UUID.class), row.getInt(4)))
                .optional()
                .orElseThrow(() -> Resources.unknown(GpuPoolEntity.class, id));
        Kept kept = cache.remove(id);
        if (kept != null && kept.state().stamp().equals(head.stamp())) {
            return kept.state();
        }
        Pool pool = kept != null && catchUp(kept, head) ? kept.state().pool() : load(id);
        return new Locked(id, pool, head.version(), head.revision(), head.stamp());
    }

    /** Returns false if the kept pool cannot be brought up to date, and must be dropped. */
    private boolean catchUp(Kept kept, Head head) {
        Locked known = kept.state();
        long behind = head.revision() - known.revision();
        if (!kept.committed().get() || behind < 1 || behind > MOST_WRITES_TO_CATCH_UP) {
            return false;
        }
        known.pool()
                .catchUp(
                        settings(known.id()),
                        statesOutOfService(known.id()),
                        read(
                                "select body from gpu_allocations where pool_id = ? and revision > ?",
                                Allocation.class,
                                known.id(),
                                known.revision()));
        // An allocation that was released and then deleted has left no row to say so.
        return known.pool().liveCount() == head.liveAllocations();
    }

    private Map<String, GpuState> statesOutOfService(UUID id) {
        return jdbc
                .sql("select name, state from gpu_devices where pool_id = ? and state <> 'IN_SERVICE'")
                .param(id)
                .query((row, number) -> Map.entry(row.getString(1), GpuState.valueOf(row.getString(2))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private PoolSettings settings(UUID id) {
        return read("select settings from gpu_pools where id = ?", PoolSettings.class, id)
                .get(0);
    }

    private Pool load(UUID id) {
        return new Pool(
                settings(id),
                read("select description from gpu_devices where pool_id = ? order by position", Gpu.class, id),
                statesOutOfService(id),
                read("select body from gpu_allocations where pool_id = ? and live", Allocation.class, id));
    }

    private <T> List<T> read(String sql, Class<T> type, Object... parameters) {
        return jdbc.sql(sql)
                .params(parameters)
                .query((row, number) -> StoredJson.read(row.getString(1), type))
                .list();
    }

    /** Returns the pool as it is stored now. Others wait for its lock, so one statement writes however many grants. */
    public Locked save(Locked locked, PoolChanges changes) {
        if (changes.decisions().isEmpty()) {
            return locked;
        }
        changes.gpuStates()
                .forEach((gpu, state) -> jdbc.sql("update gpu_devices set state = ? where pool_id = ? and name = ?")
                        .params(state.name(), locked.id(), gpu)
                        .update());
        if (changes.hasNewSettings()) {
            jdbc.sql("update gpu_pools set settings = ?::jsonb where id = ?")
                    .params(StoredJson.write(locked.pool().settings()), locked.id())
                    .update();
        }
        Locked saved = new Locked(
                locked.id(),
                locked.pool(),
                locked.version() + (changes.outdatesPlans() ? 1 : 0),
                locked.revision() + 1,
                UUID.randomUUID());
        jdbc.sql("""
                        with history as (
                            insert into gpu_decisions (pool_id, body)
                            select :pool, value from jsonb_array_elements(:decisions::jsonb) with ordinality
                            order by ordinality
                        ), allocations as (
                            insert into gpu_allocations (id, name, created_at, pool_id, body, due_at, heap_bytes, revision)
                            select (value ->> 'id')::uuid, value ->> 'name', (value ->> 'createdAt')::timestamptz,
                                   :pool, value,
                                   case when value ->> 'status' <> 'EXPIRED' then (value ->> 'deadline')::timestamptz end,
                                   :heapPerByte * octet_length(value::text), :revision
                            from jsonb_array_elements(:allocations::jsonb)
                            on conflict (id) do update
                            set body = excluded.body, due_at = excluded.due_at, heap_bytes = excluded.heap_bytes,
                                revision = excluded.revision
                        )
                        update gpu_pools set version = :version, revision = :revision, stamp = :stamp, live_allocations = :live
                        where id = :pool""")
                .param("pool", saved.id())
                .param("decisions", StoredJson.write(changes.decisions()))
                .param("allocations", StoredJson.write(changes.allocations()))
                .param("heapPerByte", Bulky.HEAP_PER_JSON_BYTE)
                .param("version", saved.version())
                .param("revision", saved.revision())
                .param("stamp", saved.stamp())
                .param("live", saved.pool().liveCount())
                .update();
        return saved;
    }

    /** Keeps a saved pool for the next decision. The caller must not touch it again. */
    public void keep(Locked saved) {
        if (cache.size() >= MOST_CACHED) {
            cache.keySet().stream().findAny().ifPresent(cache::remove);
        }
        Kept kept = new Kept(saved, new AtomicBoolean());
        cache.put(saved.id(), kept);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                kept.committed().set(true);
            }
        });
    }

    public void addToHistory(UUID poolId, PoolDecision decision) {
        jdbc.sql("insert into gpu_decisions (pool_id, body) values (?, ?::jsonb)")
                .params(poolId, StoredJson.write(decision))
                .update();
    }

    /** Newest first. Decisions of one instant keep their order, so the cursor is a number and not a time. */
    public Page<PoolDecision> history(UUID poolId, @Nullable Long cursor, int limit) {
        Resources.checkLimit(limit);
        List<Map.Entry<Long, PoolDecision>> rows = jdbc.sql(
                        "select number, body from gpu_decisions where pool_id = ? and number < ? order by number desc limit ?")
                .params(poolId, requireNonNullElse(cursor, Long.MAX_VALUE), limit + 1)
                .query((row, number) ->
                        Map.entry(row.getLong(1), StoredJson.read(row.getString(2), PoolDecision.class)))
                .list();
        return new Page<>(
                rows.stream().limit(limit).map(Map.Entry::getValue).toList(),
                rows.size() > limit ? rows.get(limit - 1).getKey().toString() : null);
    }

    /** Those of these allocations that still wait. */
    public Set<UUID> waiting(Collection<UUID> ids) {
        return jdbc.sql("select id from gpu_allocations where id = any (?) and status = 'WAITING'")
                .param(ids.toArray(UUID[]::new))
                .query((row, number) -> row.getObject(1, UUID.class))
                .set();
    }

    public List<UUID> poolsWithDeadlinesPast(Instant now) {
        return jdbc.sql("select distinct pool_id from gpu_allocations where due_at <= ?")
                .param(now.atOffset(ZoneOffset.UTC))
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }
}

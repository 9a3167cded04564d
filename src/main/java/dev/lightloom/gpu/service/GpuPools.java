package dev.lightloom.gpu.service;

import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.pool.Allocation;
import dev.lightloom.gpu.pool.AllocationStatus;
import dev.lightloom.gpu.pool.GpuAllocation;
import dev.lightloom.gpu.pool.GpuState;
import dev.lightloom.gpu.pool.Pool;
import dev.lightloom.gpu.pool.PoolDecision;
import dev.lightloom.gpu.pool.PoolSettings;
import dev.lightloom.gpu.pool.PoolUsage;
import dev.lightloom.gpu.pool.Rebalancer;
import dev.lightloom.gpu.pool.Terms;
import dev.lightloom.gpu.store.GpuAllocationEntity;
import dev.lightloom.gpu.store.GpuPoolEntity;
import dev.lightloom.gpu.store.GpuRebalanceEntity;
import dev.lightloom.gpu.store.PoolStore;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.Resources;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Everything that can be done to a pool, each as one transaction. */
@Component
public final class GpuPools {
    private final Resources resources;
    private final PoolStore store;
    private final PoolTransactions pools;
    private final TransactionTemplate transaction;
    private final Clock clock;

    /** A pool at one moment. */
    public record Snapshot(long version, int liveAllocations, PoolUsage usage) {}

    GpuPools(
            Resources resources,
            PoolStore store,
            PoolTransactions pools,
            TransactionTemplate transaction,
            Clock clock) {
        this.resources = resources;
        this.store = store;
        this.pools = pools;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** The GPUs must have names. */
    public GpuPoolEntity create(Identity identity, List<Gpu> gpus, PoolSettings settings) {
        GpuPoolEntity pool = new GpuPoolEntity(identity, settings);
        transaction.executeWithoutResult(status -> {
            resources.add(pool);
            store.addGpus(pool.id(), gpus, settings.maxMachinesPerGpu());
        });
        return pool;
    }

    public Snapshot snapshot(UUID poolId) {
        return pools.on(
                poolId,
                locked -> new Snapshot(
                        locked.version(),
                        locked.pool().liveCount(),
                        locked.pool().usage()));
    }

    public PoolUsage.GpuUsage setState(UUID poolId, String gpu, GpuState state) {
        return pools.on(poolId, locked -> locked.pool().setState(gpu, state));
    }

    /** The terms may depend on the pool's defaults. */
    public GpuAllocation request(UUID poolId, Identity identity, Function<PoolSettings, Terms> terms, boolean mayWait) {
        return pools.on(poolId, locked -> {
            Pool pool = locked.pool();
            return pool.describe(pool.request(identity.id(), identity.name(), terms.apply(pool.settings()), mayWait));
        });
    }

    public GpuAllocation allocation(UUID poolId, UUID id) {
        return onAllocation(poolId, id, (pool, allocation) -> allocation);
    }

    public GpuAllocation change(UUID poolId, UUID id, UnaryOperator<Terms> edit, List<String> detached) {
        return onAllocation(poolId, id, (pool, allocation) -> pool.change(id, edit, detached));
    }

    public GpuAllocation renew(UUID poolId, UUID id, @Nullable Integer leaseSeconds) {
        return onAllocation(poolId, id, (pool, allocation) -> pool.renew(id, leaseSeconds));
    }

    /** Releasing again changes nothing, so a client may retry. */
    public GpuAllocation release(UUID poolId, UUID id, @Nullable String forcedBy) {
        return onAllocation(
                poolId,
                id,
                (pool, allocation) ->
                        allocation.status() == AllocationStatus.RELEASED ? allocation : pool.release(id, forcedBy));
    }

    private GpuAllocation onAllocation(UUID poolId, UUID id, BiFunction<Pool, Allocation, Allocation> work) {
        return pools.on(poolId, locked -> {
            Pool pool = locked.pool();
            return pool.describe(work.apply(
                    pool, pool.find(id).orElseGet(() -> stored(poolId, id).allocation())));
        });
    }

    public Page<GpuAllocation> allocations(
            UUID poolId,
            @Nullable AllocationStatus status,
            @Nullable String machine,
            @Nullable String cursor,
            int limit) {
        Map<String, Object> fields = new HashMap<>(Map.of("poolId", poolId));
        Optional.ofNullable(status).ifPresent(value -> fields.put("status", value));
        Optional.ofNullable(machine).ifPresent(value -> fields.put("machine", value));
        return pools.on(
                poolId,
                locked -> resources
                        .page(GpuAllocationEntity.class, fields, cursor, limit)
                        .map(row -> locked.pool().describe(row.allocation())));
    }

    public void deleteAllocation(UUID poolId, UUID id) {
        resources.delete(GpuAllocationEntity.class, stored(poolId, id).id());
    }

    private GpuAllocationEntity stored(UUID poolId, UUID id) {
        return resources
                .find(GpuAllocationEntity.class, id)
                .filter(row -> row.poolId().equals(poolId))
                .orElseThrow(() -> Resources.unknown(GpuAllocationEntity.class, id));
    }

    public Page<PoolDecision> history(UUID poolId, @Nullable Long cursor, int limit) {
        return store.history(resources.get(GpuPoolEntity.class, poolId).id(), cursor, limit);
    }

    /** Plans on a copy, so the pool goes on deciding meanwhile. */
    public GpuRebalanceEntity preview(UUID poolId, Identity identity, int maxMoves) {
        record Copy(long version, Rebalancer rebalancer) {}
        Copy copy = pools.on(
                poolId, locked -> new Copy(locked.version(), locked.pool().rebalancer()));
        return resources.add(new GpuRebalanceEntity(
                identity, poolId, copy.version(), copy.rebalancer().plan(maxMoves)));
    }

    public GpuRebalanceEntity apply(UUID poolId, UUID id) {
        return pools.on(poolId, locked -> {
            GpuRebalanceEntity rebalance = rebalance(poolId, id);
            rebalance.markApplied(locked.version(), clock.instant());
            locked.pool().apply(rebalance.plan());
            return rebalance;
        });
    }

    public GpuRebalanceEntity rebalance(UUID poolId, UUID id) {
        return resources
                .find(GpuRebalanceEntity.class, id)
                .filter(row -> row.poolId().equals(poolId))
                .orElseThrow(() -> Resources.unknown(GpuRebalanceEntity.class, id));
    }

    public Page<GpuRebalanceEntity> rebalances(UUID poolId, @Nullable String cursor, int limit) {
        return resources.page(
                GpuRebalanceEntity.class,
                Map.of("poolId", resources.get(GpuPoolEntity.class, poolId).id()),
                cursor,
                limit);
    }

    public void deleteRebalance(UUID poolId, UUID id) {
        resources.delete(GpuRebalanceEntity.class, rebalance(poolId, id).id());
    }
}

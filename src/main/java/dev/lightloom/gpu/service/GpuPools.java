package dev.lightloom.gpu.service;

import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.pool.GpuState;
import dev.lightloom.gpu.pool.Pool;
import dev.lightloom.gpu.pool.PoolDecision;
import dev.lightloom.gpu.pool.PoolSettings;
import dev.lightloom.gpu.pool.PoolUsage;
import dev.lightloom.gpu.pool.Rebalancer;
import dev.lightloom.gpu.store.GpuPoolEntity;
import dev.lightloom.gpu.store.GpuRebalanceEntity;
import dev.lightloom.gpu.store.PoolStore;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.limits.Turnstile;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.Resources;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Everything that can be done to a pool as a whole, each as one transaction. */
@Component
public final class GpuPools {
    /** For a GPU, a holder or a waiting request in a pool's usage or in a copy of the pool. Their texts are shared. */
    private static final int HEAP_PER_ENTRY = 300;

    private final Resources resources;
    private final PoolStore store;
    private final PoolTransactions pools;
    private final TransactionTemplate transaction;
    private final RequestBudget budget;
    private final Clock clock;
    private final Turnstile cores = Turnstile.ofCores("rebalance previews");

    /** A pool at one moment. */
    public record Snapshot(PoolSettings settings, long version, int liveAllocations, PoolUsage usage) {}

    GpuPools(
            Resources resources,
            PoolStore store,
            PoolTransactions pools,
            TransactionTemplate transaction,
            RequestBudget budget,
            Clock clock) {
        this.resources = resources;
        this.store = store;
        this.pools = pools;
        this.transaction = transaction;
        this.budget = budget;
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
        return pools.on(poolId, locked -> {
            Pool pool = locked.pool();
            claimCopyOf(pool);
            return new Snapshot(pool.settings(), locked.version(), pool.liveCount(), pool.usage());
        });
    }

    private void claimCopyOf(Pool pool) {
        budget.hold("The pool", HEAP_PER_ENTRY * pool.usageSize());
    }

    public PoolUsage.GpuUsage setState(UUID poolId, String gpu, GpuState state) {
        return pools.on(poolId, locked -> locked.pool().setState(gpu, state));
    }

    public void changeSettings(UUID poolId, UnaryOperator<PoolSettings> edit, String by) {
        pools.on(poolId, locked -> {
            locked.pool().changeSettings(edit.apply(locked.pool().settings()), by);
            return locked.version();
        });
    }

    public Page<PoolDecision> history(UUID poolId, @Nullable Long cursor, int limit) {
        return store.history(resources.get(GpuPoolEntity.class, poolId).id(), cursor, limit);
    }

    /** Plans on a copy, so the pool goes on deciding meanwhile. */
    public GpuRebalanceEntity preview(UUID poolId, Identity identity, int maxMoves) {
        record Copy(long version, Rebalancer rebalancer) {}
        try (Turnstile.Turn ignored = cores.enter()) {
            Copy copy = pools.on(poolId, locked -> {
                claimCopyOf(locked.pool());
                return new Copy(locked.version(), locked.pool().rebalancer());
            });
            return resources.add(new GpuRebalanceEntity(
                    identity, poolId, copy.version(), copy.rebalancer().plan(maxMoves)));
        }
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

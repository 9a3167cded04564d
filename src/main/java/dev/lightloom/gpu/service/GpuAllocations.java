package dev.lightloom.gpu.service;

import dev.lightloom.gpu.pool.Allocation;
import dev.lightloom.gpu.pool.AllocationStatus;
import dev.lightloom.gpu.pool.GpuAllocation;
import dev.lightloom.gpu.pool.Owner;
import dev.lightloom.gpu.pool.Pool;
import dev.lightloom.gpu.pool.PoolSettings;
import dev.lightloom.gpu.pool.Terms;
import dev.lightloom.gpu.store.GpuAllocationEntity;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.security.Caller;
import dev.lightloom.platform.security.Role;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;

/** Everything that can be done to an allocation, each as one transaction. Only its owner or an operator changes one. */
@Component
public final class GpuAllocations {
    private final Resources resources;
    private final PoolTransactions pools;
    private final QueueWatch queue;
    private final Executor replies;

    /** Which allocations to list. A value that is null leaves that open. */
    public record Filter(
            @Nullable AllocationStatus status,
            @Nullable Boolean live,
            @Nullable String machine,
            @Nullable String ownerId) {}

    GpuAllocations(
            Resources resources,
            PoolTransactions pools,
            QueueWatch queue,
            @Qualifier("applicationTaskExecutor") Executor replies) {
        this.resources = resources;
        this.pools = pools;
        this.queue = queue;
        this.replies = replies;
    }

    /** The terms may depend on the pool's defaults. */
    public GpuAllocation request(
            UUID poolId, Identity identity, Owner owner, Function<PoolSettings, Terms> terms, boolean mayWait) {
        return pools.on(poolId, locked -> {
            Pool pool = locked.pool();
            return pool.describe(
                    pool.request(identity.id(), identity.name(), owner, terms.apply(pool.settings()), mayWait));
        });
    }

    public GpuAllocation get(UUID poolId, UUID id) {
        return on(poolId, id, (pool, allocation) -> allocation);
    }

    /** The allocation as soon as it no longer waits, or as it stands when patience runs out. */
    public CompletableFuture<GpuAllocation> await(UUID poolId, UUID id, Duration patience) {
        GpuAllocation allocation = get(poolId, id);
        return allocation.status() == AllocationStatus.WAITING && !patience.isZero()
                ? queue.whenOutOfQueue(id, patience).thenApplyAsync(left -> get(poolId, id), replies)
                : CompletableFuture.completedFuture(allocation);
    }

    public Page<GpuAllocation> list(UUID poolId, Filter filter, @Nullable String cursor, int limit) {
        Map<String, @Nullable Object> fields = new HashMap<>();
        fields.put("poolId", poolId);
        fields.put("status", filter.status());
        fields.put("live", filter.live());
        fields.put("machine", filter.machine());
        fields.put("ownerId", filter.ownerId());
        fields.values().removeIf(Objects::isNull);
        return pools.on(
                poolId,
                locked -> resources
                        .page(GpuAllocationEntity.class, fields, cursor, limit)
                        .map(row -> locked.pool().describe(row.allocation())));
    }

    public GpuAllocation change(UUID poolId, UUID id, Caller caller, UnaryOperator<Terms> edit, List<String> detached) {
        return onOwned(poolId, id, caller, (pool, allocation) -> pool.change(id, edit, detached));
    }

    public GpuAllocation renew(UUID poolId, UUID id, Caller caller, @Nullable Integer leaseSeconds) {
        return onOwned(poolId, id, caller, (pool, allocation) -> pool.renew(id, leaseSeconds));
    }

    /** Releasing again changes nothing, so a client may retry. */
    public GpuAllocation release(UUID poolId, UUID id, Caller caller, boolean forced) {
        return onOwned(
                poolId,
                id,
                caller,
                (pool, allocation) -> allocation.status() == AllocationStatus.RELEASED
                        ? allocation
                        : pool.release(id, caller.name(), forced));
    }

    public void delete(UUID poolId, UUID id, Caller caller) {
        requireOwner(stored(poolId, id), caller);
        resources.delete(GpuAllocationEntity.class, id);
    }

    private GpuAllocation onOwned(UUID poolId, UUID id, Caller caller, BiFunction<Pool, Allocation, Allocation> work) {
        return on(poolId, id, (pool, allocation) -> {
            requireOwner(allocation, caller);
            return work.apply(pool, allocation);
        });
    }

    private static void requireOwner(Allocation allocation, Caller caller) {
        if (!allocation.owner().id().equals(caller.id())) {
            Caller.require(
                    Role.OPERATOR,
                    "The allocation belongs to another caller, %s. Changing it"
                            .formatted(Spelling.quote(allocation.owner().name())));
        }
    }

    private GpuAllocation on(UUID poolId, UUID id, BiFunction<Pool, Allocation, Allocation> work) {
        return pools.on(poolId, locked -> {
            Pool pool = locked.pool();
            return pool.describe(work.apply(pool, pool.find(id).orElseGet(() -> stored(poolId, id))));
        });
    }

    private Allocation stored(UUID poolId, UUID id) {
        return resources
                .find(GpuAllocationEntity.class, id)
                .filter(row -> row.poolId().equals(poolId))
                .orElseThrow(() -> Resources.unknown(GpuAllocationEntity.class, id))
                .allocation();
    }
}

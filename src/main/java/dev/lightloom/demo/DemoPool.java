package dev.lightloom.demo;

import dev.lightloom.gpu.Application;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Machine;
import dev.lightloom.gpu.pool.Owner;
import dev.lightloom.gpu.pool.PoolSettings;
import dev.lightloom.gpu.pool.Terms;
import dev.lightloom.gpu.service.GpuAllocations;
import dev.lightloom.gpu.service.GpuPools;
import dev.lightloom.gpu.store.GpuPoolEntity;
import dev.lightloom.platform.resource.Identity;
import java.util.List;
import org.springframework.stereotype.Component;

/** A pool of remote GPUs for the console and the examples, with machines that need their own and machines that share. */
@Component
final class DemoPool {
    private static final int GPUS = 8;
    private static final double BYTES_PER_SECOND = 400_000;

    /** One for each machine. Small transfers are slow under rCUDA. */
    private static final List<Integer> TRANSFER_BYTES = List.of(4, 4, 40, 400, 4000, 4000);

    /** Nobody renews these. */
    private static final int LEASE_SECONDS = 365 * 24 * 3600;

    private static final Owner OWNER = new Owner("demo", "demo");

    private final DemoSteps steps;
    private final GpuPools pools;
    private final GpuAllocations allocations;

    DemoPool(DemoSteps steps, GpuPools pools, GpuAllocations allocations) {
        this.steps = steps;
        this.pools = pools;
        this.allocations = allocations;
    }

    void store() {
        steps.stored(GpuPoolEntity.class, DemoResource.GPU_POOL, this::create);
    }

    private GpuPoolEntity create(Identity identity) {
        GpuPoolEntity pool = pools.create(identity, Gpu.numbered(GPUS), PoolSettings.DEFAULT);
        for (int index = 0; index < TRANSFER_BYTES.size(); index++) {
            String name = "h" + index;
            Machine machine =
                    Machine.of(name, List.of(new Application(null, BYTES_PER_SECOND, TRANSFER_BYTES.get(index))));
            allocations.request(
                    pool.id(),
                    identity.derive(name),
                    OWNER,
                    settings -> new Terms(machine, 1, 0, LEASE_SECONDS),
                    false);
        }
        return pool;
    }
}

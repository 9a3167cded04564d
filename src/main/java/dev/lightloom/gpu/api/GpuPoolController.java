package dev.lightloom.gpu.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.RcudaOptions;
import dev.lightloom.gpu.pool.GpuState;
import dev.lightloom.gpu.pool.PoolDecision;
import dev.lightloom.gpu.pool.PoolSettings;
import dev.lightloom.gpu.pool.PoolUsage;
import dev.lightloom.gpu.service.GpuPools;
import dev.lightloom.gpu.store.GpuPoolEntity;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.ResourceController;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.security.Needs;
import dev.lightloom.platform.security.Role;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** GPUs that machines lease as they come and go. */
@Tag(name = "GPU pools")
@RestController
@RequestMapping("/api/v1/gpu-pools")
class GpuPoolController extends ResourceController<GpuPoolEntity, GpuPoolController.GpuPoolView> {
    private final GpuPools pools;
    private final GpuList gpuList;

    GpuPoolController(Resources resources, GpuPools pools, GpuList gpuList) {
        super(resources, GpuPoolEntity.class);
        this.pools = pools;
        this.gpuList = gpuList;
    }

    /**
     * A pool's GPUs and rules.
     *
     * @param gpus a number of identical GPUs, or a list of described ones
     * @param rcudaShare of the GPUs in service, the share that is kept open for sharing; 0.25 by default
     * @param minimumShare the served fraction below which no newcomer may push a running machine; 0.25 by default
     * @param maxMachinesPerGpu 8 by default
     * @param leaseSeconds for a request that names none; 3600 by default
     * @param patienceSeconds after which a waiting request holds back the GPUs that it needs; 600 by default
     * @param gpusPerCard the most GPUs that an allocation attaches by PCIe over Ethernet; 8 by default
     */
    record GpuPoolRequest(
            @Nullable String name,

            @Schema(
                    title = "Gpus",
                    oneOf = {Integer.class, Gpu[].class})
            Object gpus,

            @Nullable Double rcudaShare,
            @Nullable Double minimumShare,
            @Nullable Integer maxMachinesPerGpu,
            @Nullable Integer leaseSeconds,
            @Nullable Integer patienceSeconds,
            @Nullable Integer gpusPerCard,
            @Nullable GivenCurves curves,
            @Nullable RcudaOptions rcuda) {
        PoolSettings settings() {
            PoolSettings defaults = PoolSettings.DEFAULT;
            return new PoolSettings(
                    requireNonNullElse(rcudaShare, defaults.rcudaShare()),
                    requireNonNullElse(minimumShare, defaults.minimumShare()),
                    requireNonNullElse(maxMachinesPerGpu, defaults.maxMachinesPerGpu()),
                    requireNonNullElse(leaseSeconds, defaults.leaseSeconds()),
                    requireNonNullElse(patienceSeconds, defaults.patienceSeconds()),
                    requireNonNullElse(gpusPerCard, defaults.gpusPerCard()),
                    GivenCurves.resolve(curves),
                    requireNonNullElse(rcuda, defaults.rcuda()));
        }
    }

    /** New rules for what is decided from now on. What is left out stays. */
    record GpuPoolChange(
            @Nullable Double rcudaShare,
            @Nullable Double minimumShare,
            @Nullable Integer leaseSeconds,
            @Nullable Integer patienceSeconds) {
        PoolSettings applyTo(PoolSettings old) {
            return new PoolSettings(
                    requireNonNullElse(rcudaShare, old.rcudaShare()),
                    requireNonNullElse(minimumShare, old.minimumShare()),
                    old.maxMachinesPerGpu(),
                    requireNonNullElse(leaseSeconds, old.leaseSeconds()),
                    requireNonNullElse(patienceSeconds, old.patienceSeconds()),
                    old.gpusPerCard(),
                    old.curves(),
                    old.rcuda());
        }
    }

    /**
     * A pool.
     *
     * @param liveAllocations those that are waiting, active or expired
     * @param version grows with each change that outdates a rebalance; left out of lists
     * @param usage who is on which GPU, and who waits; left out of lists
     */
    record GpuPoolView(
            @JsonUnwrapped ResourceInfo info,
            PoolSettings settings,
            int liveAllocations,
            @Nullable Long version,
            @Nullable PoolUsage usage) {}

    /** Create a pool. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GpuPoolView> create(@RequestBody GpuPoolRequest request) {
        return created(pools.create(Identity.fresh(request.name()), gpuList.read(request.gpus()), request.settings()));
    }

    /** Change its settings. Nobody loses a GPU by that, and waiting requests are tried again. */
    @PatchMapping("/{id}")
    @Needs(Role.OPERATOR)
    GpuPoolView change(@PathVariable UUID id, @RequestBody GpuPoolChange change, Principal caller) {
        pools.changeSettings(id, change::applyTo, caller.getName());
        return get(id);
    }

    /**
     * List the pool's decisions, newest first.
     *
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping("/{id}/history")
    Page<PoolDecision> history(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable Long cursor,
            @RequestParam(defaultValue = "50") int limit) {
        return pools.history(id, cursor, limit);
    }

    /** Keep newcomers off a GPU. Its holders stay. */
    @PostMapping("/{id}/gpus/{gpu}/cordon")
    @Needs(Role.OPERATOR)
    PoolUsage.GpuUsage cordon(@PathVariable UUID id, @PathVariable String gpu) {
        return pools.setState(id, gpu, GpuState.CORDONED);
    }

    /** Keep newcomers off a GPU, and have the next rebalance move its holders away. */
    @PostMapping("/{id}/gpus/{gpu}/drain")
    @Needs(Role.OPERATOR)
    PoolUsage.GpuUsage drain(@PathVariable UUID id, @PathVariable String gpu) {
        return pools.setState(id, gpu, GpuState.DRAINING);
    }

    /** Report that a GPU has failed. Its holders see that, and the next rebalance moves them away. */
    @PostMapping("/{id}/gpus/{gpu}/fail")
    @Needs(Role.OPERATOR)
    PoolUsage.GpuUsage fail(@PathVariable UUID id, @PathVariable String gpu) {
        return pools.setState(id, gpu, GpuState.FAILED);
    }

    /** Put a GPU back into service. */
    @PostMapping("/{id}/gpus/{gpu}/restore")
    @Needs(Role.OPERATOR)
    PoolUsage.GpuUsage restore(@PathVariable UUID id, @PathVariable String gpu) {
        return pools.setState(id, gpu, GpuState.IN_SERVICE);
    }

    @Override
    protected GpuPoolView listed(GpuPoolEntity pool) {
        return new GpuPoolView(pool.info(), pool.settings(), pool.liveAllocations(), null, null);
    }

    @Override
    protected GpuPoolView view(GpuPoolEntity pool) {
        GpuPools.Snapshot now = pools.snapshot(pool.id());
        return new GpuPoolView(pool.info(), now.settings(), now.liveAllocations(), now.version(), now.usage());
    }
}

package dev.lightloom.gpu.api;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.gpu.Application;
import dev.lightloom.gpu.Machine;
import dev.lightloom.gpu.Method;
import dev.lightloom.gpu.pool.AllocationStatus;
import dev.lightloom.gpu.pool.GpuAllocation;
import dev.lightloom.gpu.pool.Owner;
import dev.lightloom.gpu.pool.PoolSettings;
import dev.lightloom.gpu.pool.Terms;
import dev.lightloom.gpu.service.GpuAllocations;
import dev.lightloom.platform.limits.WaitingRequests;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.security.Caller;
import dev.lightloom.platform.security.Needs;
import dev.lightloom.platform.security.Role;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The leases of machines on a pool's GPUs. Only the caller that asked for one, or an operator, may change it. */
@Tag(name = "GPU allocations")
@RestController
@RequestMapping("/api/v1/gpu-pools/{poolId}/allocations")
class GpuAllocationController {
    private final GpuAllocations allocations;

    GpuAllocationController(GpuAllocations allocations) {
        this.allocations = allocations;
    }

    /**
     * What a machine asks for.
     *
     * @param applications what it transfers, spread evenly over its GPUs; without any it counts as no load
     * @param gpuCount it gets all or none; 1 by default
     * @param method the only one that it will take; by default the pool chooses
     * @param priority higher goes first in the queue; 0 by default
     * @param leaseSeconds the pool's by default
     * @param mayWait false to be refused (409) if the request cannot be met now
     * @param pcieCard false if it has no PCIe-over-Ethernet card
     * @param models the GPU models that it can use
     * @param memoryMib that it needs on each GPU
     * @param pinnedGpu the only GPU that it may be given
     * @param groupId the ExpEther group of its card, for the attach steps
     */
    record GpuAllocationRequest(
            @Nullable String name,
            String machine,
            @Nullable List<Application> applications,
            @Nullable Integer gpuCount,
            @Nullable Method method,
            @Nullable Integer priority,
            @Nullable Integer leaseSeconds,
            @Nullable Boolean mayWait,
            @Nullable Boolean pcieCard,
            @Nullable List<String> models,
            @Nullable Integer memoryMib,
            @Nullable String pinnedGpu,
            @Nullable String groupId) {
        Terms terms(PoolSettings pool) {
            return new Terms(
                    new Machine(machine, applications, pcieCard, method, models, memoryMib, pinnedGpu, groupId, null),
                    requireNonNullElse(gpuCount, 1),
                    requireNonNullElse(priority, 0),
                    requireNonNullElse(leaseSeconds, pool.leaseSeconds()));
        }
    }

    /**
     * New terms. What is left out stays.
     *
     * @param gpuCount to grow to, by the same method, all or nothing
     * @param detachedGpus those that the machine has left and gives back
     */
    record GpuAllocationChange(
            @Nullable List<Application> applications,
            @Nullable Integer memoryMib,
            @Nullable Integer gpuCount,
            @Nullable List<String> detachedGpus,
            @Nullable Integer priority) {
        List<String> detached() {
            return requireNonNullElse(detachedGpus, List.of());
        }

        Terms applyTo(Terms old) {
            return new Terms(
                    old.machine().needing(applications, memoryMib),
                    requireNonNullElse(gpuCount, old.gpuCount() - detached().size()),
                    requireNonNullElse(priority, old.priority()),
                    old.leaseSeconds());
        }
    }

    /**
     * A renewal.
     *
     * @param leaseSeconds from now; as before by default
     */
    record GpuRenewal(@Nullable Integer leaseSeconds) {}

    /** Ask for GPUs. The answer is active or waiting, with the reason. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GpuAllocation> create(
            @PathVariable UUID poolId,
            @RequestBody GpuAllocationRequest request,
            @AuthenticationPrincipal Caller caller) {
        GpuAllocation allocation = allocations.request(
                poolId,
                Identity.fresh(request.name()),
                new Owner(caller.id(), caller.name()),
                request::terms,
                requireNonNullElse(request.mayWait(), true));
        return ResponseEntity.created(URI.create("/api/v1/gpu-pools/" + poolId + "/allocations/" + allocation.id()))
                .body(allocation);
    }

    /**
     * List them, newest first.
     *
     * @param status only those that have it
     * @param live true for those that are waiting, active or expired, and false for the released
     * @param machine only those of this machine
     * @param mine only those that belong to the caller
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping
    Page<GpuAllocation> list(
            @PathVariable UUID poolId,
            @RequestParam(required = false) @Nullable AllocationStatus status,
            @RequestParam(required = false) @Nullable Boolean live,
            @RequestParam(required = false) @Nullable String machine,
            @RequestParam(defaultValue = "false") boolean mine,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "50") int limit,
            @AuthenticationPrincipal Caller caller) {
        return allocations.list(
                poolId, new GpuAllocations.Filter(status, live, machine, mine ? caller.id() : null), cursor, limit);
    }

    /**
     * Get one, or wait for its turn.
     *
     * @param wait answer as soon as it is no longer waiting, or after this many seconds (at most 3600)
     */
    @GetMapping("/{id}")
    CompletableFuture<GpuAllocation> get(
            @PathVariable UUID poolId, @PathVariable UUID id, @RequestParam(defaultValue = "0") double wait) {
        return allocations.await(poolId, id, WaitingRequests.patience(wait));
    }

    /** Change the terms. A running allocation is never moved for that: if they do not fit where it is, the answer is 409. */
    @PatchMapping("/{id}")
    GpuAllocation change(
            @PathVariable UUID poolId,
            @PathVariable UUID id,
            @RequestBody GpuAllocationChange change,
            @AuthenticationPrincipal Caller caller) {
        return allocations.change(poolId, id, caller, change::applyTo, change.detached());
    }

    /** Start the lease afresh, also if it has expired. */
    @PostMapping("/{id}/renew")
    GpuAllocation renew(
            @PathVariable UUID poolId,
            @PathVariable UUID id,
            @RequestBody(required = false) @Nullable GpuRenewal renewal,
            @AuthenticationPrincipal Caller caller) {
        return allocations.renew(poolId, id, caller, renewal == null ? null : renewal.leaseSeconds());
    }

    /** Say that the machine has detached, which frees its GPUs, or take a waiting request back. */
    @PostMapping("/{id}/release")
    GpuAllocation release(@PathVariable UUID poolId, @PathVariable UUID id, @AuthenticationPrincipal Caller caller) {
        return allocations.release(poolId, id, caller, false);
    }

    /** Free the GPUs without the machine's word. Make sure first that it is detached. The history records who did it. */
    @PostMapping("/{id}/force-release")
    @Needs(Role.OPERATOR)
    GpuAllocation forceRelease(
            @PathVariable UUID poolId, @PathVariable UUID id, @AuthenticationPrincipal Caller caller) {
        return allocations.release(poolId, id, caller, true);
    }

    /** Delete the record of a released one. The history keeps its decisions. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable UUID poolId, @PathVariable UUID id, @AuthenticationPrincipal Caller caller) {
        allocations.delete(poolId, id, caller);
    }
}

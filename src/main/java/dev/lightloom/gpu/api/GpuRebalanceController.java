package dev.lightloom.gpu.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.gpu.pool.RebalancePlan;
import dev.lightloom.gpu.service.GpuPools;
import dev.lightloom.gpu.store.GpuRebalanceEntity;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.security.Needs;
import dev.lightloom.platform.security.Role;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The only way in which a running allocation changes its GPUs or method. */
@Tag(name = "GPU rebalances")
@RestController
@RequestMapping("/api/v1/gpu-pools/{poolId}/rebalances")
class GpuRebalanceController {
    private static final int DEFAULT_MOVES = 10;

    private final GpuPools pools;

    GpuRebalanceController(GpuPools pools) {
        this.pools = pools;
    }

    /**
     * A request for a preview.
     *
     * @param maxMoves the most allocations that may move; 10 by default
     */
    record GpuRebalanceRequest(
            @Nullable String name, @Nullable Integer maxMoves) {}

    /**
     * A rebalance.
     *
     * @param poolVersion it can be applied only while the pool has this version
     * @param appliedAt absent while it is a preview
     */
    record GpuRebalanceView(
            @JsonUnwrapped ResourceInfo info,
            long poolVersion,
            @Nullable Instant appliedAt,
            @JsonUnwrapped RebalancePlan plan) {
        static GpuRebalanceView of(GpuRebalanceEntity rebalance) {
            return new GpuRebalanceView(
                    rebalance.info(), rebalance.poolVersion(), rebalance.appliedAt(), rebalance.plan());
        }
    }

    /** Preview the moves that would help most. The pool does not change. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GpuRebalanceView> create(
            @PathVariable UUID poolId, @RequestBody(required = false) @Nullable GpuRebalanceRequest request) {
        GpuRebalanceRequest given = requireNonNullElse(request, new GpuRebalanceRequest(null, null));
        GpuRebalanceEntity rebalance = pools.preview(
                poolId, Identity.fresh(given.name()), requireNonNullElse(given.maxMoves(), DEFAULT_MOVES));
        return ResponseEntity.created(URI.create("/api/v1/gpu-pools/" + poolId + "/rebalances/" + rebalance.id()))
                .body(GpuRebalanceView.of(rebalance));
    }

    /** Make all the moves at once, or none (409) if the pool has changed since the preview. */
    @PostMapping("/{id}/apply")
    @Needs(Role.OPERATOR)
    GpuRebalanceView apply(@PathVariable UUID poolId, @PathVariable UUID id) {
        return GpuRebalanceView.of(pools.apply(poolId, id));
    }

    /**
     * List them, newest first.
     *
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping
    Page<GpuRebalanceView> list(
            @PathVariable UUID poolId,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "50") int limit) {
        return pools.rebalances(poolId, cursor, limit).map(GpuRebalanceView::of);
    }

    /** Get one. */
    @GetMapping("/{id}")
    GpuRebalanceView get(@PathVariable UUID poolId, @PathVariable UUID id) {
        return GpuRebalanceView.of(pools.rebalance(poolId, id));
    }

    /** Delete one. That undoes nothing. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable UUID poolId, @PathVariable UUID id) {
        pools.deleteRebalance(poolId, id);
    }
}

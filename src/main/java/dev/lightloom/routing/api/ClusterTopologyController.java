package dev.lightloom.routing.api;

import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.ResourceInfo;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Ways to cable a cluster: your own, and those that searches found. */
@Tag(name = "Topologies")
@RestController
class ClusterTopologyController {
    private final Clusters clusters;

    ClusterTopologyController(Clusters clusters) {
        this.clusters = clusters;
    }

    /**
     * List a cluster's topologies by id and name, newest first.
     *
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping("/api/v1/clusters/{id}/topologies")
    Page<ResourceInfo> list(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "50") int limit) {
        return clusters.page(id, TopologyEntity.class, cursor, limit).map(TopologyEntity::info);
    }
}

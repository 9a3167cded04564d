package dev.lightloom.rewiring.api;

import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.rewiring.format.LiveTopology;
import dev.lightloom.rewiring.service.Surveys;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** How a cluster is cabled now, and how it came to be. */
@Tag(name = "Reconfigurations")
@RestController
@RequestMapping("/api/v1/clusters/{id}")
class CablingController {
    private final Clusters clusters;
    private final Surveys surveys;

    CablingController(Clusters clusters, Surveys surveys) {
        this.clusters = clusters;
        this.surveys = surveys;
    }

    /** Read a cluster's links from its optical switches, with their drift from the topology that was last applied. */
    @GetMapping("/live-topology")
    LiveTopology live(@PathVariable UUID id) {
        return surveys.live(id);
    }

    /**
     * List a cluster's reconfigurations, newest first, with who planned and applied each.
     *
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping("/reconfigurations")
    Page<ReconfigurationView> history(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "50") int limit) {
        return clusters.page(id, ReconfigurationEntity.class, cursor, limit).map(ReconfigurationView::brief);
    }
}

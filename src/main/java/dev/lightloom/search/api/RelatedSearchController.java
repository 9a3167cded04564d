package dev.lightloom.search.api;

import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.platform.job.JobStatus;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.search.RewiringAdvice;
import dev.lightloom.search.api.SearchController.SearchView;
import dev.lightloom.search.format.SearchOutcome;
import dev.lightloom.search.store.KindredSearches;
import dev.lightloom.search.store.SearchEntity;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Fit a cluster's cabling, routes and placement to a workload. */
@Tag(name = "Searches")
@RestController
@RequestMapping("/api/v1")
class RelatedSearchController {
    private final Resources resources;
    private final Clusters clusters;
    private final KindredSearches kindred;

    RelatedSearchController(Resources resources, Clusters clusters, KindredSearches kindred) {
        this.resources = resources;
        this.clusters = clusters;
        this.kindred = kindred;
    }

    /**
     * What more changes of links buy.
     *
     * @param searches the one asked about, then up to 49 others, newest first; none if it has no start
     */
    record TradeOff(List<TradeOffPoint> searches) {}

    /**
     * One search's answer to the problem.
     *
     * @param searchId the search
     * @param status where it stands
     * @param maxLinkChanges its cap, if it has one
     * @param topologyId its design, once it has one
     * @param seconds the modelled time of that design
     * @param rewiring what it takes to get there from the start
     */
    record TradeOffPoint(
            UUID searchId,
            JobStatus status,
            @Nullable Integer maxLinkChanges,
            @Nullable UUID topologyId,
            @Nullable Double seconds,
            @Nullable RewiringAdvice rewiring) {
        static TradeOffPoint of(SearchEntity search) {
            SearchOutcome result = search.result();
            Integer cap = search.request().maxLinkChanges();
            return result == null
                    ? new TradeOffPoint(search.id(), search.status(), cap, null, null, null)
                    : new TradeOffPoint(
                            search.id(),
                            search.status(),
                            cap,
                            result.topologyId(),
                            result.cost().seconds(),
                            result.rewiring());
        }
    }

    /**
     * List a cluster's searches, newest first.
     *
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping("/clusters/{id}/searches")
    Page<SearchView> ofCluster(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "50") int limit) {
        return clusters.page(id, SearchEntity.class, cursor, limit).map(SearchView::of);
    }

    /**
     * Weigh links changed against time gained. Lists the searches with this one's start and request, but for their name,
     * maxLinkChanges, expectedRuns, budget and seed. Repeat a search under other caps to add points.
     */
    @GetMapping("/searches/{id}/trade-off")
    TradeOff tradeOff(@PathVariable UUID id) {
        return new TradeOff(kindred.of(resources.get(SearchEntity.class, id).id()).stream()
                .flatMap(each -> resources.find(SearchEntity.class, each).stream())
                .map(TradeOffPoint::of)
                .toList());
    }
}

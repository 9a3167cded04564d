package dev.lightloom.search.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.platform.job.JobController;
import dev.lightloom.platform.job.JobInfo;
import dev.lightloom.platform.job.Jobs;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.search.format.SearchOutcome;
import dev.lightloom.search.format.SearchProgress;
import dev.lightloom.search.format.SearchRequest;
import dev.lightloom.search.service.Searches;
import dev.lightloom.search.store.SearchEntity;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Fit a cluster's cabling, routes and placement to a workload. */
@Tag(name = "Searches")
@RestController
@RequestMapping("/api/v1/searches")
class SearchController extends JobController<SearchEntity, SearchController.SearchView> {
    private final Searches searches;

    SearchController(Resources resources, Jobs jobs, Searches searches) {
        super(resources, jobs, SearchEntity.class);
        this.searches = searches;
    }

    /**
     * A search.
     *
     * @param clusterId the cluster
     * @param clusterRevision its revision when the search was accepted
     * @param fromTopologyId the design that the search starts from, whether the request named it or not
     * @param request as it was sent
     * @param progress present once the search has begun
     * @param result present once it has succeeded, or was cancelled with a design in hand
     */
    record SearchView(
            @JsonUnwrapped JobInfo job,
            UUID clusterId,
            int clusterRevision,
            @Nullable UUID fromTopologyId,
            SearchRequest request,
            @Nullable SearchProgress progress,
            @Nullable SearchOutcome result) {
        static SearchView of(SearchEntity search) {
            SearchProgress progress = search.progress(SearchProgress.class);
            return new SearchView(
                    search.jobInfo(),
                    search.clusterId(),
                    search.clusterRevision(),
                    search.fromTopologyId(),
                    search.request(),
                    progress == null || search.result() == null ? progress : progress.withoutHistory(),
                    search.result());
        }
    }

    /** Start a search. Get it with {@code wait} to follow it to its end. A request that no design can meet is refused at once. */
    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<SearchView> submit(@RequestBody SearchRequest request) {
        return accepted(searches.submit(Identity.fresh(request.name()), request));
    }

    @Override
    protected SearchView view(SearchEntity search) {
        return SearchView.of(search);
    }
}

package dev.lightloom.search;

import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Explanation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search's design, and the evidence for it.
 *
 * @param history the improvements, thinned out, and last the state at the end
 * @param rewiring present if the search had a start
 */
public record SearchResult(
        Design design,
        Cost cost,
        LowerBound bound,
        StopReason stopReason,
        List<Baseline> baselines,
        Explanation explanation,
        List<Progress> history,
        @Nullable RewiringAdvice rewiring) {
    /** The same design, as the end of a longer search. */
    public SearchResult after(List<Progress> wholeHistory, StopReason reason) {
        return new SearchResult(design, cost, bound, reason, baselines, explanation, wholeHistory, rewiring);
    }

    public SearchResult withCost(Cost restated) {
        return new SearchResult(design, restated, bound, stopReason, baselines, explanation, history, rewiring);
    }
}

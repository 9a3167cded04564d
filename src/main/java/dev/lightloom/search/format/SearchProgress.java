package dev.lightloom.search.format;

import dev.lightloom.search.Progress;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far a search has come. It counts on across restarts.
 *
 * @param partitioning present while a graph is being partitioned, before the search proper
 * @param elapsedSeconds spent searching
 * @param evaluations designs priced
 * @param seconds the modelled time of the best design so far
 * @param fabricSeconds the same over switch-to-switch cables alone
 * @param lowerBoundSeconds a time that no design can beat
 * @param baselineSeconds the modelled time of each baseline that meets the request, by shape
 * @param history the improvements so far, thinned out; left out once the result has them
 */
public record SearchProgress(
        @Nullable Stage partitioning,
        double elapsedSeconds,
        long evaluations,
        @Nullable Double seconds,
        @Nullable Double fabricSeconds,
        @Nullable Double lowerBoundSeconds,
        @Nullable Map<String, Double> baselineSeconds,
        @Nullable List<Progress> history) {

    /**
     * A stage of partitioning.
     *
     * @param stage what is being done
     * @param fraction of that, from 0 to 1
     */
    public record Stage(String stage, double fraction) {}

    public static SearchProgress partitioning(String stage, double fraction) {
        return new SearchProgress(new Stage(stage, fraction), 0, 0, null, null, null, null, null);
    }

    public SearchProgress withoutHistory() {
        return new SearchProgress(
                partitioning,
                elapsedSeconds,
                evaluations,
                seconds,
                fabricSeconds,
                lowerBoundSeconds,
                baselineSeconds,
                null);
    }
}

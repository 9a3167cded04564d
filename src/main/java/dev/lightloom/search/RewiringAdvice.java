package dev.lightloom.search;

import org.jspecify.annotations.Nullable;

/**
 * Whether it pays to go from the start to a search's design.
 *
 * @param savedSecondsPerRun against the best design on the start's cables; null if the start cannot be used as it is
 * @param breakEvenRuns the runs after which the rewiring has paid for itself; null if it never does, or is forced
 * @param totalSeconds the expected runs and the rewiring together; null if no number of runs was given
 * @param keepNetwork the design moves no cable, or is no faster for those that it moves
 */
public record RewiringAdvice(
        int linksAdded,
        int linksRemoved,
        double rewiringSeconds,
        @Nullable Double savedSecondsPerRun,
        @Nullable Long breakEvenRuns,
        @Nullable Double totalSeconds,
        boolean keepNetwork) {}

package dev.lightloom.search;

import dev.lightloom.partition.Assignment;
import dev.lightloom.routing.Design;
import java.util.List;
import java.util.function.Supplier;

/** Watches a running search. Any of the search's threads may call it, so its methods must be quick and thread-safe. */
public interface SearchMonitor {
    SearchMonitor NONE = new SearchMonitor() {};

    /** Polled every few milliseconds. Once it is true, the search returns the best design that it has. */
    default boolean cancelled() {
        return false;
    }

    /** Called once, before the search proper. */
    default void prepared(LowerBound bound, List<Baseline> baselines) {}

    /** For a graph whose vertices may move: the partition whose parts the designs from now on place. */
    default void partitioned(Assignment assignment) {}

    /** Called several times a second once there is a design. */
    default void progressed(Progress progress, Supplier<Design> best) {}
}

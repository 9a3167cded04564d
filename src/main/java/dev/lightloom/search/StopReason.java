package dev.lightloom.search;

/** Why a search ended. */
public enum StopReason {
    /** The design meets the lower bound, so none is better. */
    LOWER_BOUND,
    /** Under {@code paper}, 100 generations without gain. Otherwise only tables could change, and they are optimal. */
    CONVERGED,
    /** The request allows no change to cabling, placement or routes. */
    NOTHING_TO_CHANGE,
    TIME_LIMIT,
    EVALUATION_LIMIT,
    CANCELLED
}

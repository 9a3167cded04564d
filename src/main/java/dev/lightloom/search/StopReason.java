package dev.lightloom.search;

/** Why a search ended. */
public enum StopReason {
    /** The design meets the lower bound, so none is better. */
    LOWER_BOUND,
    /** Over the expected runs, even a design at the lower bound would save less than any rewiring takes. */
    NO_REWIRING_PAYS,
    /** Under {@code paper}, 100 generations without gain. Otherwise only tables could change, and they are optimal. */
    CONVERGED,
    /** The request allows no change to cabling, placement or routes. */
    NOTHING_TO_CHANGE,
    TIME_LIMIT,
    EVALUATION_LIMIT,
    CANCELLED
}

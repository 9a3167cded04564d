package dev.lightloom.rewiring.run;

import dev.lightloom.rewiring.Difference;
import org.jspecify.annotations.Nullable;

/**
 * All that an executor needs to go on where another stopped, besides the switches themselves.
 *
 * @param stage the one being done or undone, from 1
 * @param reason why the plan was not carried out, as a clause
 * @param difference from the start, at the end of a rewiring that was not applied
 * @param connected whether the links with light then joined all switches
 * @param contactLost whether a switch was out of reach at the end, so that the difference is the last one seen
 */
public record Position(
        Phase phase,
        int stage,
        @Nullable String reason,
        @Nullable Difference difference,
        @Nullable Boolean connected,
        boolean contactLost) {
    public static final Position START = new Position(Phase.CHECKING, 0, null, null, null, false);

    public static final Position DONE_BY_HAND = new Position(Phase.APPLIED, 0, null, null, null, false);

    Position to(Phase next, int nextStage) {
        if (!phase.successors().contains(next)) {
            throw new IllegalStateException("A rewiring cannot go from " + phase + " to " + next);
        }
        return new Position(next, nextStage, reason, difference, connected, contactLost);
    }

    Position to(Phase next) {
        return to(next, stage);
    }

    Position because(@Nullable String why) {
        return new Position(
                phase, stage, reason == null ? why : reason + "; then " + why, difference, connected, contactLost);
    }

    Position leaving(@Nullable Difference left, boolean inOnePiece) {
        return new Position(phase, stage, reason, left, inOnePiece, contactLost);
    }

    Position withoutContact() {
        return new Position(phase, stage, reason, difference, connected, true);
    }
}

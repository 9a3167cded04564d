package dev.lightloom.rewiring.run;

import java.util.Set;

/** Where a rewiring stands. {@link #successors} is the table of legal transitions, and every change goes by it. */
public enum Phase {
    /** Nothing has been sent that changes a switch. */
    CHECKING,
    ADVANCING,
    REVERTING,

    /** Ended before any change: stale, cancelled, too late, or the switch could not be read. */
    DECLINED,
    UNCHANGED,
    APPLIED,
    ROLLED_BACK,
    ROLLBACK_FAILED,
    /** Stopped part-way, with no way back tried: recovery was needed after the time allowed, or could not run. */
    HELD;

    Set<Phase> successors() {
        return switch (this) {
            case CHECKING -> Set.of(ADVANCING, UNCHANGED, DECLINED);
            case ADVANCING -> Set.of(ADVANCING, APPLIED, REVERTING, HELD);
            case REVERTING -> Set.of(REVERTING, ROLLED_BACK, ROLLBACK_FAILED, HELD);
            case DECLINED, UNCHANGED, APPLIED, ROLLED_BACK, ROLLBACK_FAILED, HELD -> Set.of();
        };
    }

    public boolean hasEnded() {
        return successors().isEmpty();
    }

    public boolean mayHaveChangedSwitch() {
        return this != CHECKING && this != DECLINED && this != UNCHANGED;
    }

    /** Whether the switch may be between the two topologies. */
    public boolean isPartWay() {
        return mayHaveChangedSwitch() && this != APPLIED && this != ROLLED_BACK;
    }
}

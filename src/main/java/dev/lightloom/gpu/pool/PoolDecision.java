package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Method;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An entry in a pool's history.
 *
 * @param gpus those that were given, freed or changed
 */
public record PoolDecision(
        Instant at,
        Kind kind,
        @Nullable UUID allocationId,
        @Nullable String machine,
        @Nullable Method method,
        List<String> gpus,
        String reason) {
    /** What was decided. */
    public enum Kind {
        GRANTED,
        QUEUED,
        OVERDUE,
        REFUSED,
        CHANGED,
        RENEWED,
        EXPIRED,
        RELEASED,
        FORCED,
        MOVED,
        GPU_STATE_CHANGED,
        SETTINGS_CHANGED
    }

    static PoolDecision onPool(List<String> gpus, Instant at, Kind kind, String reason) {
        return new PoolDecision(at, kind, null, null, null, gpus, reason);
    }

    static PoolDecision on(Allocation allocation, Instant at, Kind kind, String reason) {
        return new PoolDecision(
                at,
                kind,
                allocation.id(),
                allocation.terms().machine().name(),
                allocation.method(),
                allocation.gpus(),
                reason);
    }
}

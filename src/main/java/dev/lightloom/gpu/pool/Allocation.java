package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Method;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A request and what has become of it.
 *
 * @param gpus all that it asked for while it is active or expired, and otherwise none
 * @param deadline the end of its lease or, while it waits, of its patience; absent once it is overdue or released
 * @param reason why it has these GPUs, or why it had to wait
 */
public record Allocation(
        UUID id,
        @Nullable String name,
        Instant createdAt,
        Owner owner,
        Terms terms,
        AllocationStatus status,
        @Nullable Method method,
        List<String> gpus,
        @Nullable Instant deadline,
        String reason) {
    static Allocation requested(UUID id, @Nullable String name, Owner owner, Terms terms, Instant now) {
        return new Allocation(id, name, now, owner, terms, AllocationStatus.WAITING, null, List.of(), null, "");
    }

    /** Whether its deadline has come, and the pool has yet to record that. */
    boolean dueAt(Instant now) {
        return status != AllocationStatus.EXPIRED && deadline != null && !now.isBefore(deadline);
    }

    boolean overdue() {
        return status == AllocationStatus.WAITING && deadline == null;
    }

    Allocation queuedUntil(Instant endOfPatience) {
        return becoming(AllocationStatus.WAITING, endOfPatience);
    }

    Allocation outOfPatience() {
        return becoming(AllocationStatus.WAITING, null);
    }

    Allocation leasedFrom(Instant now) {
        return becoming(AllocationStatus.ACTIVE, now.plusSeconds(terms.leaseSeconds()));
    }

    Allocation expired() {
        return becoming(AllocationStatus.EXPIRED, deadline);
    }

    Allocation released() {
        return placed(method, List.of()).becoming(AllocationStatus.RELEASED, null);
    }

    private Allocation becoming(AllocationStatus newStatus, @Nullable Instant newDeadline) {
        return new Allocation(id, name, createdAt, owner, terms, newStatus, method, gpus, newDeadline, reason);
    }

    Allocation placed(@Nullable Method newMethod, List<String> newGpus) {
        return new Allocation(id, name, createdAt, owner, terms, status, newMethod, newGpus, deadline, reason);
    }

    Allocation on(Terms newTerms) {
        return new Allocation(id, name, createdAt, owner, newTerms, status, method, gpus, deadline, reason);
    }

    Allocation because(String why) {
        return new Allocation(id, name, createdAt, owner, terms, status, method, gpus, deadline, why);
    }
}

package dev.lightloom.gpu.pool;

import dev.lightloom.refusal.Refusal;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Where each live allocation of a pool is, and what has happened since the pool was stored. It decides nothing. */
final class Ledger {
    private final WaitingLine line = new WaitingLine();
    private Occupancy occupancy;
    private PoolChanges changes = new PoolChanges();
    private Instant now = Instant.EPOCH;

    Ledger(Occupancy occupancy) {
        this.occupancy = occupancy;
    }

    Occupancy occupancy() {
        return occupancy;
    }

    WaitingLine line() {
        return line;
    }

    HeldBack heldBack() {
        return line.heldBack(occupancy);
    }

    Instant now() {
        return now;
    }

    void setTime(Instant time) {
        now = time;
    }

    void adopt(PoolSettings settings) {
        if (!settings.equals(occupancy.settings())) {
            occupancy = occupancy.copy(settings);
        }
    }

    PoolChanges changes() {
        return changes;
    }

    Optional<Tenant> tenant(UUID id) {
        return Optional.ofNullable(occupancy.holder(id)).or(() -> Optional.ofNullable(line.get(id)));
    }

    Tenant live(UUID id) {
        return tenant(id)
                .orElseThrow(() -> Refusal.conflict("The allocation %s has been released. Request a new one.", id));
    }

    PoolChanges takeChanges() {
        PoolChanges taken = changes;
        changes = new PoolChanges();
        return taken;
    }

    Refusal refuse(Tenant tenant, Refusal refusal) {
        changes.add(PoolDecision.on(
                tenant.allocation(), now, PoolDecision.Kind.REFUSED, String.valueOf(refusal.getMessage())));
        return refusal;
    }

    /** For a decision whose reason the allocation keeps. */
    void decide(Tenant tenant, Allocation outcome, PoolDecision.Kind kind, String why) {
        store(tenant.as(outcome.because(why)), kind, why);
    }

    void store(Tenant tenant, PoolDecision.Kind kind, String why) {
        store(tenant);
        changes.add(PoolDecision.on(tenant.allocation(), now, kind, why));
    }

    void store(Tenant tenant) {
        index(tenant);
        changes.add(tenant.allocation());
    }

    /** Unlike storing, this is no change: it is for what is stored already. */
    void index(Tenant tenant) {
        occupancy.remove(tenant.id());
        line.remove(tenant.id());
        if (tenant.allocation().status() == AllocationStatus.WAITING) {
            line.add(tenant);
        } else if (tenant.allocation().status() != AllocationStatus.RELEASED) {
            occupancy.add(tenant);
        }
    }
}

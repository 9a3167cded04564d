package dev.lightloom.gpu.pool;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.gpu.Checks;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Method;
import dev.lightloom.gpu.Wording;
import dev.lightloom.refusal.Refusal;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pool's live allocations and every rule for changing them. It is not safe for concurrent use. A method that throws a
 * {@link Refusal} has changed nothing, though it may have added the refusal to the history.
 */
public final class Pool {
    private final Ledger ledger;
    private final Admission admission;

    /** A GPU without a state is in service. */
    public Pool(PoolSettings settings, List<Gpu> gpus, Map<String, GpuState> states, Collection<Allocation> live) {
        ledger = new Ledger(new Occupancy(settings, gpus, states));
        admission = new Admission(ledger);
        live.forEach(allocation -> ledger.index(Tenant.of(allocation, settings.curves())));
    }

    /** Takes in what was decided elsewhere: the settings, the GPUs out of service, and the changed allocations. */
    public void catchUp(PoolSettings settings, Map<String, GpuState> states, Collection<Allocation> changed) {
        ledger.adopt(settings);
        for (Slot slot : ledger.occupancy().slots()) {
            GpuState state = states.getOrDefault(slot.gpu().id(), GpuState.IN_SERVICE);
            if (state != slot.state()) {
                ledger.occupancy().setState(slot, state);
            }
        }
        changed.forEach(allocation -> ledger.index(Tenant.of(allocation, settings.curves())));
    }

    /** Sets the time of what follows, and records the leases that have run out and the requests that are now overdue. */
    public void advanceTo(Instant time) {
        ledger.setTime(time);
        List<Tenant> due = Stream.concat(ledger.occupancy().holders().stream(), ledger.line().inOrder().stream())
                .filter(tenant -> tenant.allocation().dueAt(ledger.now()))
                .toList();
        for (Tenant tenant : due) {
            if (tenant.allocation().status() == AllocationStatus.WAITING) {
                ledger.store(
                        tenant.as(tenant.allocation().outOfPatience()),
                        PoolDecision.Kind.OVERDUE,
                        "It has waited long enough to go first within its priority.");
            } else {
                ledger.store(
                        tenant.as(tenant.allocation().expired()),
                        PoolDecision.Kind.EXPIRED,
                        "The lease ran out. The machine may still be attached, so it keeps its GPUs.");
            }
        }
        if (!due.isEmpty()) {
            admission.serveWaiting(); // Other GPUs may be held back now.
        }
    }

    /** Grants all the GPUs or none. A request that cannot be met now joins the queue if it may wait. */
    public Allocation request(UUID id, @Nullable String name, Owner owner, Terms terms, boolean mayWait) {
        return admission.request(id, name, owner, terms, mayWait);
    }

    /**
     * Changes the terms. A running allocation keeps its method, and its GPUs except those that it has detached.
     *
     * @param edit from the present terms to the new ones
     */
    public Allocation change(UUID id, UnaryOperator<Terms> edit, List<String> detached) {
        Tenant old = ledger.live(id);
        Checks.distinct("detachedGpus", detached.stream());
        if (!old.allocation().gpus().containsAll(detached)) {
            throw Refusal.impossible(
                    "detachedGpus names a GPU that the allocation does not hold. It holds %s.",
                    old.allocation().gpus());
        }
        Tenant wanted = Tenant.of(
                old.allocation().on(edit.apply(old.allocation().terms())),
                settings().curves());
        if (old.allocation().status() == AllocationStatus.WAITING) {
            admission.requirePossible(wanted);
            wanted = wanted.as(wanted.allocation()
                    .because(new Placer(ledger.occupancy(), wanted, ledger.heldBack())
                            .whyNot(wanted.gpuCount(), Method.values())));
        } else {
            wanted = refit(old, wanted, detached);
        }
        ledger.store(
                wanted,
                PoolDecision.Kind.CHANGED,
                detached.isEmpty() ? "The machine changed its terms." : "The machine detached " + detached + ".");
        admission.serveWaiting();
        return ledger.live(id).allocation();
    }

    private Tenant refit(Tenant old, Tenant wanted, List<String> detached) {
        try {
            return new Refit(ledger.occupancy(), old, wanted).without(detached, ledger.heldBack());
        } catch (Refusal refusal) {
            throw ledger.refuse(old, refusal);
        }
    }

    /** Starts the lease afresh. An expired one still has its GPUs, and becomes active again. */
    public Allocation renew(UUID id, @Nullable Integer leaseSeconds) {
        Tenant tenant = ledger.live(id);
        Allocation old = tenant.allocation();
        if (old.status() == AllocationStatus.WAITING) {
            throw Refusal.conflict(
                    "The allocation is still waiting, and its lease starts when it is granted. Renew it then.");
        }
        Terms terms = old.terms();
        int seconds = requireNonNullElse(leaseSeconds, terms.leaseSeconds());
        Allocation renewed = old.on(new Terms(terms.machine(), terms.gpuCount(), terms.priority(), seconds))
                .leasedFrom(ledger.now());
        ledger.store(tenant.as(renewed), PoolDecision.Kind.RENEWED, "The lease runs until " + renewed.deadline() + ".");
        if (old.status() == AllocationStatus.EXPIRED) {
            admission.serveWaiting(); // Other GPUs may be held back now.
        }
        return renewed;
    }

    /**
     * Frees the GPUs, or takes a request out of the queue.
     *
     * @param by the name of the caller
     * @param forced without the machine's word that it has detached
     */
    public Allocation release(UUID id, String by, boolean forced) {
        Tenant tenant = ledger.live(id);
        String why = (forced ? "The release was forced by " : "It was released by ") + by + ".";
        ledger.changes()
                .add(PoolDecision.on(
                        tenant.allocation(),
                        ledger.now(),
                        forced ? PoolDecision.Kind.FORCED : PoolDecision.Kind.RELEASED,
                        why));
        Allocation released = tenant.allocation().released().because(why);
        ledger.store(tenant.as(released));
        admission.serveWaiting();
        return released;
    }

    public PoolUsage.GpuUsage setState(String gpu, GpuState state) {
        Slot slot = ledger.occupancy().slot(gpu);
        if (slot.state() == state) {
            return PoolUsage.usage(slot);
        }
        if (slot.state() == GpuState.FAILED && state != GpuState.IN_SERVICE) {
            throw Refusal.conflict("The GPU %s has failed, and takes nobody as it is. Restore it once it works.", gpu);
        }
        ledger.occupancy().setState(slot, state);
        ledger.changes().add(gpu, state);
        String why = "It is now %s, with %s."
                .formatted(
                        state.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        Wording.count(slot.holders().size(), "holder"));
        ledger.changes().add(PoolDecision.onPool(List.of(gpu), ledger.now(), PoolDecision.Kind.GPU_STATE_CHANGED, why));
        admission.serveWaiting();
        return PoolUsage.usage(slot);
    }

    /** New rules bind only what is decided from now on. The curves and the caps must be as they were. */
    public void changeSettings(PoolSettings settings, String by) {
        ledger.adopt(settings);
        String why = "%s set rcudaShare to %s, minimumShare to %s, leaseSeconds to %d and patienceSeconds to %d."
                .formatted(
                        by,
                        settings.rcudaShare(),
                        settings.minimumShare(),
                        settings.leaseSeconds(),
                        settings.patienceSeconds());
        ledger.changes().add(PoolDecision.onPool(List.of(), ledger.now(), PoolDecision.Kind.SETTINGS_CHANGED, why));
        admission.serveWaiting();
    }

    /** Works on a copy, so it may run while the pool goes on changing. */
    public Rebalancer rebalancer() {
        Occupancy copy = ledger.occupancy().copy(settings());
        return new Rebalancer(copy, ledger.line().heldBack(copy));
    }

    /** The plan must have been made for the pool as it is now. */
    public void apply(RebalancePlan plan) {
        for (RebalancePlan.GpuMove move : plan.moves()) {
            Tenant tenant = ledger.live(move.allocationId());
            Allocation moved =
                    tenant.allocation().placed(move.to().method(), move.to().gpus());
            ledger.decide(tenant, moved, PoolDecision.Kind.MOVED, move.reason());
        }
        admission.serveWaiting();
    }

    public Optional<Allocation> find(UUID id) {
        return ledger.tenant(id).map(Tenant::allocation);
    }

    /** How many entries {@link #usage} would have. */
    public long usageSize() {
        return ledger.line().inOrder().size()
                + ledger.occupancy().slots().stream()
                        .mapToLong(slot -> 1 + slot.holders().size())
                        .sum();
    }

    public int liveCount() {
        return ledger.occupancy().holders().size() + ledger.line().inOrder().size();
    }

    public PoolSettings settings() {
        return ledger.occupancy().settings();
    }

    public PoolUsage usage() {
        return PoolUsage.of(ledger.occupancy(), ledger.line().inOrder());
    }

    public GpuAllocation describe(Allocation allocation) {
        return GpuAllocation.of(allocation, ledger.occupancy());
    }

    /** Hands over what has happened since the last call. */
    public PoolChanges takeChanges() {
        return ledger.takeChanges();
    }
}

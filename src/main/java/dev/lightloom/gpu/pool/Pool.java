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
    public static final int MOST_WAITING = 1000;

    private final WaitingLine line = new WaitingLine();
    private Occupancy occupancy;
    private PoolChanges changes = new PoolChanges();
    private Instant now = Instant.EPOCH;

    /** A GPU without a state is in service. */
    public Pool(PoolSettings settings, List<Gpu> gpus, Map<String, GpuState> states, Collection<Allocation> live) {
        occupancy = new Occupancy(settings, gpus, states);
        live.forEach(allocation -> index(Tenant.of(allocation, settings.curves())));
    }

    /** Takes in what was decided elsewhere: the settings, the GPUs that are now out of service, and the allocations that have changed. */
    public void catchUp(PoolSettings settings, Map<String, GpuState> states, Collection<Allocation> changed) {
        if (!settings.equals(settings())) {
            occupancy = occupancy.copy(settings);
        }
        for (Slot slot : occupancy.slots()) {
            GpuState state = states.getOrDefault(slot.gpu().id(), GpuState.IN_SERVICE);
            if (state != slot.state()) {
                occupancy.setState(slot, state);
            }
        }
        changed.forEach(allocation -> index(Tenant.of(allocation, settings.curves())));
    }

    /** Sets the time of what follows, and records the leases that have run out and the requests that are now overdue. */
    public void advanceTo(Instant time) {
        now = time;
        List<Tenant> due = Stream.concat(occupancy.holders().stream(), line.inOrder().stream())
                .filter(tenant -> tenant.allocation().dueAt(now))
                .toList();
        for (Tenant tenant : due) {
            if (tenant.allocation().status() == AllocationStatus.WAITING) {
                store(
                        tenant.as(tenant.allocation().outOfPatience()),
                        PoolDecision.Kind.OVERDUE,
                        "It has waited long enough to go first within its priority.");
            } else {
                store(
                        tenant.as(tenant.allocation().expired()),
                        PoolDecision.Kind.EXPIRED,
                        "The lease ran out. The machine may still be attached, so it keeps its GPUs.");
            }
        }
        if (!due.isEmpty()) {
            serveWaiting(); // Other GPUs may be held back now.
        }
    }

    /** Grants all the GPUs or none. A request that cannot be met now joins the queue if it may wait. */
    public Allocation request(UUID id, @Nullable String name, Owner owner, Terms terms, boolean mayWait) {
        Tenant tenant = Tenant.of(
                Allocation.requested(id, name, owner, terms, now), settings().curves());
        HeldBack heldBack = line.heldBack(occupancy);
        Placer placer = new Placer(occupancy, tenant, heldBack);
        if (!grant(tenant, placer)) {
            enqueue(tenant, placer.whyNot(tenant.gpuCount(), Method.values()), mayWait);
        } else if (!heldBack.slots().isEmpty()) {
            serveWaiting(); // The newcomer may have changed which GPUs are held back.
        }
        return live(id).allocation();
    }

    private boolean grant(Tenant tenant, Placer placer) {
        Optional<Offer> found = placer.choose(tenant.gpuCount());
        found.ifPresent(offer -> decide(
                tenant,
                tenant.allocation().placed(offer.method(), offer.gpus()).leasedFrom(now),
                PoolDecision.Kind.GRANTED,
                placer.whyChosen(offer)));
        return found.isPresent();
    }

    private void enqueue(Tenant tenant, String why, boolean mayWait) {
        requirePossible(tenant);
        if (!mayWait) {
            throw refuse(tenant, Refusal.conflict("%s Ask again later, or let the request wait.", why));
        }
        if (line.inOrder().size() >= MOST_WAITING) {
            throw refuse(
                    tenant,
                    Refusal.busy("%s The queue is full, with %,d requests. Ask again later.", why, MOST_WAITING));
        }
        Instant endOfPatience = now.plusSeconds(settings().patienceSeconds());
        decide(tenant, tenant.allocation().queuedUntil(endOfPatience), PoolDecision.Kind.QUEUED, why);
    }

    /** Nothing may wait for what even the empty pool, with every GPU in service, could not give. */
    private void requirePossible(Tenant tenant) {
        Placer empty = new Placer(new Occupancy(settings(), occupancy.gpus(), Map.of()), tenant, HeldBack.NOTHING);
        if (empty.choose(tenant.gpuCount()).isEmpty()) {
            String why = tenant.client()
                    .obstacle(occupancy.gpus(), tenant.gpuCount())
                    .orElseGet(() -> "Even the empty pool could not meet this request. "
                            + empty.whyNot(tenant.gpuCount(), Method.values())
                            + " Ask for less, or have an operator change the pool's settings.");
            throw refuse(tenant, Refusal.impossible("%s", why));
        }
    }

    private void serveWaiting() {
        HeldBack heldBack = line.heldBack(occupancy);
        for (Tenant tenant : List.copyOf(line.inOrder())) {
            if (grant(tenant, new Placer(occupancy, tenant, heldBack))) {
                heldBack = line.heldBack(occupancy);
            }
        }
    }

    /**
     * Changes the terms. A running allocation keeps its method, and its GPUs except those that it has detached.
     *
     * @param edit from the present terms to the new ones
     */
    public Allocation change(UUID id, UnaryOperator<Terms> edit, List<String> detached) {
        Tenant old = live(id);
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
            requirePossible(wanted);
            wanted = wanted.as(wanted.allocation()
                    .because(new Placer(occupancy, wanted, line.heldBack(occupancy))
                            .whyNot(wanted.gpuCount(), Method.values())));
        } else {
            wanted = refit(old, wanted, detached);
        }
        store(
                wanted,
                PoolDecision.Kind.CHANGED,
                detached.isEmpty() ? "The machine changed its terms." : "The machine detached " + detached + ".");
        serveWaiting();
        return live(id).allocation();
    }

    private Tenant refit(Tenant old, Tenant wanted, List<String> detached) {
        try {
            return new Refit(occupancy, old, wanted).without(detached, line.heldBack(occupancy));
        } catch (Refusal refusal) {
            throw refuse(old, refusal);
        }
    }

    /** Starts the lease afresh. An expired one still has its GPUs, and becomes active again. */
    public Allocation renew(UUID id, @Nullable Integer leaseSeconds) {
        Tenant tenant = live(id);
        Allocation old = tenant.allocation();
        if (old.status() == AllocationStatus.WAITING) {
            throw Refusal.conflict(
                    "The allocation is still waiting, and its lease starts when it is granted. Renew it then.");
        }
        Terms terms = old.terms();
        int seconds = requireNonNullElse(leaseSeconds, terms.leaseSeconds());
        Allocation renewed = old.on(new Terms(terms.machine(), terms.gpuCount(), terms.priority(), seconds))
                .leasedFrom(now);
        store(tenant.as(renewed), PoolDecision.Kind.RENEWED, "The lease runs until " + renewed.deadline() + ".");
        if (old.status() == AllocationStatus.EXPIRED) {
            serveWaiting(); // Other GPUs may be held back now.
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
        Tenant tenant = live(id);
        String why = (forced ? "The release was forced by " : "It was released by ") + by + ".";
        changes.add(PoolDecision.on(
                tenant.allocation(), now, forced ? PoolDecision.Kind.FORCED : PoolDecision.Kind.RELEASED, why));
        Allocation released = tenant.allocation().released().because(why);
        store(tenant.as(released));
        serveWaiting();
        return released;
    }

    public PoolUsage.GpuUsage setState(String gpu, GpuState state) {
        Slot slot = occupancy.slot(gpu);
        if (slot.state() == state) {
            return PoolUsage.usage(slot);
        }
        if (slot.state() == GpuState.FAILED && state != GpuState.IN_SERVICE) {
            throw Refusal.conflict("The GPU %s has failed, and takes nobody as it is. Restore it once it works.", gpu);
        }
        occupancy.setState(slot, state);
        changes.add(gpu, state);
        String why = "It is now %s, with %s."
                .formatted(
                        state.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        Wording.count(slot.holders().size(), "holder"));
        changes.add(PoolDecision.onPool(List.of(gpu), now, PoolDecision.Kind.GPU_STATE_CHANGED, why));
        serveWaiting();
        return PoolUsage.usage(slot);
    }

    /** New rules bind only what is decided from now on. The curves and the caps must be as they were. */
    public void changeSettings(PoolSettings settings, String by) {
        occupancy = occupancy.copy(settings);
        String why = "%s set rcudaShare to %s, minimumShare to %s, leaseSeconds to %d and patienceSeconds to %d."
                .formatted(
                        by,
                        settings.rcudaShare(),
                        settings.minimumShare(),
                        settings.leaseSeconds(),
                        settings.patienceSeconds());
        changes.add(PoolDecision.onPool(List.of(), now, PoolDecision.Kind.SETTINGS_CHANGED, why));
        serveWaiting();
    }

    /** Works on a copy, so it may run while the pool goes on changing. */
    public Rebalancer rebalancer() {
        Occupancy copy = occupancy.copy(settings());
        return new Rebalancer(copy, line.heldBack(copy));
    }

    /** The plan must have been made for the pool as it is now. */
    public void apply(RebalancePlan plan) {
        for (RebalancePlan.GpuMove move : plan.moves()) {
            Tenant tenant = live(move.allocationId());
            Allocation moved =
                    tenant.allocation().placed(move.to().method(), move.to().gpus());
            decide(tenant, moved, PoolDecision.Kind.MOVED, move.reason());
        }
        serveWaiting();
    }

    public Optional<Allocation> find(UUID id) {
        return tenant(id).map(Tenant::allocation);
    }

    private Optional<Tenant> tenant(UUID id) {
        return Optional.ofNullable(occupancy.holder(id)).or(() -> Optional.ofNullable(line.get(id)));
    }

    private Tenant live(UUID id) {
        return tenant(id)
                .orElseThrow(() -> Refusal.conflict("The allocation %s has been released. Request a new one.", id));
    }

    /** How many entries {@link #usage} would have. */
    public long usageSize() {
        return line.inOrder().size()
                + occupancy.slots().stream()
                        .mapToLong(slot -> 1 + slot.holders().size())
                        .sum();
    }

    public int liveCount() {
        return occupancy.holders().size() + line.inOrder().size();
    }

    public PoolSettings settings() {
        return occupancy.settings();
    }

    public PoolUsage usage() {
        return PoolUsage.of(occupancy, line.inOrder());
    }

    public GpuAllocation describe(Allocation allocation) {
        return GpuAllocation.of(allocation, occupancy);
    }

    /** Hands over what has happened since the last call. */
    public PoolChanges takeChanges() {
        PoolChanges taken = changes;
        changes = new PoolChanges();
        return taken;
    }

    private Refusal refuse(Tenant tenant, Refusal refusal) {
        changes.add(PoolDecision.on(
                tenant.allocation(), now, PoolDecision.Kind.REFUSED, String.valueOf(refusal.getMessage())));
        return refusal;
    }

    /** For a decision whose reason the allocation keeps. */
    private void decide(Tenant tenant, Allocation outcome, PoolDecision.Kind kind, String why) {
        store(tenant.as(outcome.because(why)), kind, why);
    }

    private void store(Tenant tenant, PoolDecision.Kind kind, String why) {
        store(tenant);
        changes.add(PoolDecision.on(tenant.allocation(), now, kind, why));
    }

    private void store(Tenant tenant) {
        index(tenant);
        changes.add(tenant.allocation());
    }

    private void index(Tenant tenant) {
        occupancy.remove(tenant.id());
        line.remove(tenant.id());
        if (tenant.allocation().status() == AllocationStatus.WAITING) {
            line.add(tenant);
        } else if (tenant.allocation().status() != AllocationStatus.RELEASED) {
            occupancy.add(tenant);
        }
    }
}

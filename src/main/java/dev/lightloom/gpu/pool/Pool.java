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
import org.jspecify.annotations.Nullable;

/**
 * A pool's live allocations and every rule for changing them. It is not safe for concurrent use. A method that throws a
 * {@link Refusal} has changed nothing, though it may have added the refusal to the history.
 */
public final class Pool {
    public static final int MOST_WAITING = 1000;

    private final PoolSettings settings;
    private final Occupancy occupancy;
    private final WaitingLine line;
    private PoolChanges changes = new PoolChanges();
    private Instant now = Instant.EPOCH;

    /** A GPU without a state is in service. */
    public Pool(PoolSettings settings, List<Gpu> gpus, Map<String, GpuState> states, Collection<Allocation> live) {
        this.settings = settings;
        this.occupancy = new Occupancy(settings, gpus, states);
        this.line = new WaitingLine(settings.patienceSeconds());
        live.forEach(allocation -> index(Tenant.of(allocation, settings.curves())));
    }

    /** Takes in what was decided elsewhere: the GPUs that are now out of service, and the allocations that have changed. */
    public void catchUp(Map<String, GpuState> states, Collection<Allocation> changed) {
        for (Slot slot : occupancy.slots()) {
            GpuState state = states.getOrDefault(slot.gpu().id(), GpuState.IN_SERVICE);
            if (state != slot.state()) {
                occupancy.setState(slot, state);
            }
        }
        changed.forEach(allocation -> index(Tenant.of(allocation, settings.curves())));
    }

    /** Sets the time of what follows, and records the leases that have run out. */
    public void advanceTo(Instant time) {
        now = time;
        occupancy.holders().stream()
                .filter(holder ->
                        holder.allocation().statusAt(now) != holder.allocation().status())
                .toList()
                .forEach(holder -> store(
                        holder.as(holder.allocation().expired()),
                        PoolDecision.Kind.EXPIRED,
                        "The lease ran out. The machine may still be attached, so it keeps its GPUs."));
    }

    /** Grants all the GPUs or none. A request that cannot be met now joins the queue if it may wait. */
    public Allocation request(UUID id, @Nullable String name, Terms terms, boolean mayWait) {
        Tenant tenant = Tenant.of(Allocation.requested(id, name, now, terms), settings.curves());
        Optional<Tenant> starving = line.starving(occupancy, now);
        Placer placer = placer(tenant, starving);
        if (!grant(tenant, placer)) {
            requirePossible(tenant);
            String why = placer.whyNot(tenant.gpuCount(), Method.values());
            if (!mayWait) {
                throw refuse(tenant, Refusal.conflict("%s Ask again later, or let the request wait.", why));
            }
            if (line.size() >= MOST_WAITING) {
                throw refuse(
                        tenant,
                        Refusal.busy("%s The queue is full, with %,d requests. Ask again later.", why, MOST_WAITING));
            }
            store(tenant.as(tenant.allocation().because(why)), PoolDecision.Kind.QUEUED, why);
        } else if (starving.isPresent()) {
            // The newcomer may have changed which GPUs are held back.
            serveWaiting();
        }
        return live(id).allocation();
    }

    private Placer placer(Tenant tenant, Optional<Tenant> starving) {
        return new Placer(occupancy, tenant.client(), WaitingLine.leftFor(tenant, starving, occupancy), List.of());
    }

    private boolean grant(Tenant tenant, Placer placer) {
        Optional<Offer> found = placer.choose(tenant.gpuCount());
        found.ifPresent(offer -> {
            String why = placer.whyChosen(offer);
            store(
                    tenant.as(tenant.allocation()
                            .placed(offer.method(), offer.gpus(), why)
                            .leasedFrom(now)),
                    PoolDecision.Kind.GRANTED,
                    why);
        });
        return found.isPresent();
    }

    /** Nothing may wait for what even the empty pool, with every GPU in service, could not give. */
    private void requirePossible(Tenant tenant) {
        Placer empty = new Placer(
                new Occupancy(settings, occupancy.gpus(), Map.of()), tenant.client(), Placer.ANYWHERE, List.of());
        if (empty.choose(tenant.gpuCount()).isEmpty()) {
            String why = tenant.client()
                    .obstacle(occupancy.gpus(), tenant.gpuCount())
                    .orElseGet(() -> "Even the empty pool could not meet this request. "
                            + empty.whyNot(tenant.gpuCount(), Method.values()));
            throw refuse(tenant, Refusal.impossible("%s", why));
        }
    }

    private void serveWaiting() {
        Optional<Tenant> starving = line.starving(occupancy, now);
        for (Tenant tenant : line.inOrder(now)) {
            if (grant(tenant, placer(tenant, starving)) && starving.equals(Optional.of(tenant))) {
                starving = line.starving(occupancy, now);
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
        Tenant wanted =
                Tenant.of(old.allocation().on(edit.apply(old.allocation().terms())), settings.curves());
        if (old.allocation().status() == AllocationStatus.WAITING) {
            requirePossible(wanted);
            wanted = wanted.as(wanted.allocation()
                    .because(placer(wanted, line.starving(occupancy, now)).whyNot(wanted.gpuCount(), Method.values())));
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
            return new Refit(occupancy, old, wanted)
                    .without(detached, WaitingLine.leftFor(wanted, line.starving(occupancy, now), occupancy));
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
        store(tenant.as(renewed), PoolDecision.Kind.RENEWED, "The lease runs until " + renewed.expiresAt() + ".");
        return renewed;
    }

    /** Frees the GPUs, or takes a request out of the queue. Unless an operator forced it, the machine asked. */
    public Allocation release(UUID id, @Nullable String forcedBy) {
        boolean forced = forcedBy != null;
        Tenant tenant = live(id);
        String why = forced ? "The release was forced by " + forcedBy + "." : "The machine released it.";
        changes.add(PoolDecision.on(
                tenant.allocation(), now, forced ? PoolDecision.Kind.FORCED : PoolDecision.Kind.RELEASED, why));
        Allocation released = tenant.allocation().released(why);
        store(tenant.as(released));
        serveWaiting();
        return released;
    }

    public PoolUsage.GpuUsage setState(String gpu, GpuState state) {
        Slot slot = occupancy.slot(gpu);
        if (slot.state() == state) {
            return PoolUsage.usage(slot, now);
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
        changes.add(new PoolDecision(now, PoolDecision.Kind.GPU_STATE_CHANGED, null, null, null, List.of(gpu), why));
        serveWaiting();
        return PoolUsage.usage(slot, now);
    }

    /** Works on a copy, so it may run while the pool goes on changing. */
    public Rebalancer rebalancer() {
        Occupancy copy = occupancy.vacated();
        occupancy.holders().forEach(copy::add);
        return new Rebalancer(copy);
    }

    /** The plan must have been made for the pool as it is now. */
    public void apply(RebalancePlan plan) {
        for (RebalancePlan.GpuMove move : plan.moves()) {
            Tenant tenant = live(move.allocationId());
            store(
                    tenant.as(tenant.allocation()
                            .placed(move.to().method(), move.to().gpus(), move.reason())),
                    PoolDecision.Kind.MOVED,
                    move.reason());
        }
        serveWaiting();
    }

    public Optional<Allocation> find(UUID id) {
        return Optional.ofNullable(occupancy.holder(id))
                .or(() -> Optional.ofNullable(line.get(id)))
                .map(Tenant::allocation);
    }

    private Tenant live(UUID id) {
        return Optional.ofNullable(occupancy.holder(id))
                .or(() -> Optional.ofNullable(line.get(id)))
                .orElseThrow(() -> Refusal.conflict("The allocation %s has been released. Request a new one.", id));
    }

    public int liveCount() {
        return occupancy.holders().size() + line.size();
    }

    public PoolSettings settings() {
        return settings;
    }

    public PoolUsage usage() {
        return PoolUsage.of(occupancy, line.inOrder(now), now);
    }

    public GpuAllocation describe(Allocation allocation) {
        return GpuAllocation.of(allocation, occupancy, now);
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

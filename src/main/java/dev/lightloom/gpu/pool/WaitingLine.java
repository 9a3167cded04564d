package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Client;
import dev.lightloom.gpu.Method;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The requests that wait, and the order in which they are served. */
final class WaitingLine {
    private final Map<UUID, Tenant> waiting = new HashMap<>();
    private final int patienceSeconds;

    WaitingLine(int patienceSeconds) {
        this.patienceSeconds = patienceSeconds;
    }

    void add(Tenant tenant) {
        waiting.put(tenant.id(), tenant);
    }

    void remove(UUID id) {
        waiting.remove(id);
    }

    @Nullable
    Tenant get(UUID id) {
        return waiting.get(id);
    }

    int size() {
        return waiting.size();
    }

    /** By priority. Within one, the overdue go first by age, then those who gain most from a GPU of their own. */
    List<Tenant> inOrder(Instant now) {
        return waiting.values().stream()
                .sorted(Comparator.<Tenant>comparingInt(
                                tenant -> tenant.allocation().terms().priority())
                        .thenComparingDouble(tenant -> overdue(tenant, now) ? Double.POSITIVE_INFINITY : gain(tenant))
                        .reversed()
                        .thenComparing(tenant -> tenant.allocation().createdAt())
                        .thenComparing(Tenant::id))
                .toList();
    }

    private static double gain(Tenant tenant) {
        return tenant.client().machine().takes(Method.PCIE_OVER_ETHERNET)
                ? Math.max(0, tenant.client().exclusiveGain())
                : 0;
    }

    private boolean overdue(Tenant tenant, Instant now) {
        return !now.isBefore(tenant.allocation().createdAt().plusSeconds(patienceSeconds));
    }

    /**
     * The first overdue request, if the GPUs in service could ever meet it. Were smaller requests to go on taking each GPU
     * as it frees up, one for several would wait for ever.
     */
    Optional<Tenant> starving(Occupancy occupancy, Instant now) {
        List<Tenant> overdue =
                inOrder(now).stream().filter(tenant -> overdue(tenant, now)).toList();
        if (overdue.isEmpty()) {
            return Optional.empty();
        }
        Occupancy vacated = occupancy.vacated();
        return overdue.stream()
                .filter(tenant -> new Placer(vacated, tenant.client(), Placer.ANYWHERE, List.of())
                        .choose(tenant.gpuCount())
                        .isPresent())
                .findFirst();
    }

    /** The GPUs that a request may take, by a method, without delaying the starving one. */
    static BiPredicate<Slot, Method> leftFor(Tenant tenant, Optional<Tenant> starving, Occupancy occupancy) {
        return starving.filter(first -> !first.id().equals(tenant.id())
                        && first.allocation().terms().priority()
                                >= tenant.allocation().terms().priority())
                .map(first -> leftBy(first.client(), first.gpuCount(), tenant.client(), occupancy))
                .orElse(Placer.ANYWHERE);
    }

    private static BiPredicate<Slot, Method> leftBy(Client first, int gpuCount, Client other, Occupancy occupancy) {
        PoolSettings settings = occupancy.settings();
        Predicate<Slot> wanted =
                slot -> first.canUse(slot.gpu(), Method.RCUDA) || first.canUse(slot.gpu(), Method.PCIE_OVER_ETHERNET);
        // A request that would close its GPUs can never have the rCUDA share, so it may not keep sharers off that.
        boolean shares = first.machine().takes(Method.RCUDA) && settings.leavesOpen(first, Method.RCUDA);
        Set<Slot> forSharers = shares ? Set.of() : occupancy.idleReserve(wanted);
        long heldBack = occupancy.slots().stream()
                .filter(slot -> slot.empty() && slot.state() == GpuState.IN_SERVICE)
                .filter(slot -> wanted.test(slot) && !forSharers.contains(slot))
                .count();
        // A GPU that sharers keep joining would never fall empty.
        long lacking = gpuCount - heldBack;
        Set<Slot> emptying =
                occupancy.nearestToEmpty(wanted, shares ? lacking : Math.min(lacking, occupancy.sharedBeyondReserve()));
        return (slot, method) -> slot.empty()
                ? !wanted.test(slot) || (forSharers.contains(slot) && settings.leavesOpen(other, method))
                : !emptying.contains(slot);
    }
}

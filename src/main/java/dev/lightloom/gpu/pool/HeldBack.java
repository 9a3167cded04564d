package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Method;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is kept for the first overdue request. Were others to go on taking each GPU as it frees up, or joining those that
 * are shared, it could wait for ever. The GPUs that are nearest to empty take no newcomer, so they can only get nearer.
 *
 * @param closing how many of them it will close to sharing, which others may therefore not close elsewhere
 */
record HeldBack(@Nullable Tenant first, Set<Slot> slots, int closing) {
    static final HeldBack NOTHING = new HeldBack(null, Set.of(), 0);

    /** An expired holder may never leave, and a GPU that is not open to sharing costs sharers nothing. */
    private static final Comparator<Slot> NEAREST_TO_EMPTY = Comparator.comparing(Slot::hasExpiredHolder)
            .thenComparingInt(slot -> slot.holders().size())
            .thenComparing(slot -> slot.gpu().supports(Method.RCUDA));

    /** A GPU that its holders have closed needs no keeping until they leave. The rCUDA share is kept only for a sharer. */
    static HeldBack of(Tenant first, Method method, Occupancy occupancy) {
        List<Slot> candidates = occupancy.slots().stream()
                .filter(slot -> slot.state() == GpuState.IN_SERVICE
                        && (slot.empty() || occupancy.openToSharing(slot))
                        && first.client().canUse(slot.gpu(), method))
                .sorted(NEAREST_TO_EMPTY)
                .toList();
        boolean closes = !occupancy.settings().leavesOpen(first.client(), method);
        Set<Slot> slots = new HashSet<>();
        int closing = 0;
        for (Slot slot : candidates) {
            int cost = closes && occupancy.openToSharing(slot) ? 1 : 0;
            if (slots.size() < first.gpuCount() && closing + cost <= occupancy.closable()) {
                slots.add(slot);
                closing += cost;
            }
        }
        return new HeldBack(first, slots, closing);
    }

    /** It binds neither the request itself nor one of a higher priority. */
    HeldBack from(Tenant tenant) {
        return first == null || first.id().equals(tenant.id()) || tenant.priority() > first.priority() ? NOTHING : this;
    }
}

package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Method;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The requests that wait, and the order in which they are served. */
final class WaitingLine {
    /** By priority. Within one, the overdue go first by age, then those who gain most from a GPU of their own. */
    private static final Comparator<Tenant> ORDER = Comparator.comparingInt(Tenant::priority)
            .thenComparingDouble(tenant -> tenant.allocation().overdue() ? Double.POSITIVE_INFINITY : gain(tenant))
            .reversed()
            .thenComparing(tenant -> tenant.allocation().createdAt())
            .thenComparing(Tenant::id);

    private final Map<UUID, Tenant> byId = new HashMap<>();
    private final NavigableSet<Tenant> ordered = new TreeSet<>(ORDER);

    private static double gain(Tenant tenant) {
        return tenant.client().machine().takes(Method.PCIE_OVER_ETHERNET)
                ? Math.max(0, tenant.client().exclusiveGain())
                : 0;
    }

    void add(Tenant tenant) {
        byId.put(tenant.id(), tenant);
        ordered.add(tenant);
    }

    /** Does nothing if it does not wait. */
    void remove(UUID id) {
        Tenant tenant = byId.remove(id);
        if (tenant != null) {
            ordered.remove(tenant);
        }
    }

    @Nullable
    Tenant get(UUID id) {
        return byId.get(id);
    }

    /** A view, which changes with the line. */
    Collection<Tenant> inOrder() {
        return ordered;
    }

    /** For the first overdue request that the GPUs in service could ever meet. */
    HeldBack heldBack(Occupancy occupancy) {
        List<Tenant> overdue =
                ordered.stream().filter(tenant -> tenant.allocation().overdue()).toList();
        if (overdue.isEmpty()) {
            return HeldBack.NOTHING;
        }
        Occupancy vacated = occupancy.vacated();
        for (Tenant tenant : overdue) {
            Optional<Method> method = new Placer(vacated, tenant, HeldBack.NOTHING).leastDemanding(tenant.gpuCount());
            if (method.isPresent()) {
                return HeldBack.of(tenant, method.get(), occupancy);
            }
        }
        return HeldBack.NOTHING;
    }
}

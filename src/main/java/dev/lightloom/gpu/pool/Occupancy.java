package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Connection;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.GpuFigures;
import dev.lightloom.gpu.Machine;
import dev.lightloom.gpu.Method;
import dev.lightloom.refusal.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The GPUs of a pool and the allocations that hold them. It checks nothing: {@link Placer} decides what may be added. */
final class Occupancy {
    private final PoolSettings settings;
    private final List<Slot> slots = new ArrayList<>();
    private final Map<String, Slot> byName = new HashMap<>();
    private final Map<UUID, Tenant> holders = new LinkedHashMap<>();

    // Counts of the GPUs in service.
    private int inService;
    private int open;
    private int shared;
    private int empty;

    /** A GPU without a state is in service. */
    Occupancy(PoolSettings settings, List<Gpu> gpus, Map<String, GpuState> states) {
        this.settings = settings;
        for (Gpu gpu : gpus) {
            Slot slot = new Slot(
                    gpu,
                    slots.size(),
                    gpu.places(settings.maxMachinesPerGpu()),
                    states.getOrDefault(gpu.id(), GpuState.IN_SERVICE));
            slots.add(slot);
            byName.put(gpu.id(), slot);
            count(slot, 1);
        }
    }

    private void count(Slot slot, int sign) {
        if (slot.state() == GpuState.IN_SERVICE) {
            inService += sign;
            empty += slot.empty() ? sign : 0;
            open += openToSharing(slot) ? sign : 0;
            shared += openToSharing(slot) && !slot.empty() ? sign : 0;
        }
    }

    private void change(Slot slot, Runnable change) {
        count(slot, -1);
        change.run();
        count(slot, 1);
    }

    /** A GPU is closed by an exclusive holder, and also by a load at which nobody may join. */
    boolean openToSharing(Slot slot) {
        return slot.state() == GpuState.IN_SERVICE
                && slot.gpu().supports(Method.RCUDA)
                && !slot.exclusive()
                && settings.keepsMinimum(slot.load());
    }

    /** How many GPUs are kept open for sharing. */
    int reserved() {
        return (int) Math.round(settings.rcudaShare() * inService);
    }

    /** The most GPUs that machines could have to themselves. */
    int unreserved() {
        return inService - reserved();
    }

    /** How many more of the GPUs that are open to sharing may be closed. */
    int closable() {
        return Math.max(0, open - reserved());
    }

    /** No more GPUs in service than this could be given to a machine for itself now. */
    int ownable() {
        int emptyAndOpen = open - shared;
        return empty - emptyAndOpen + Math.min(emptyAndOpen, closable());
    }

    /** Whether sharers are on as many GPUs as are kept for them. */
    boolean reserveInUse() {
        return shared >= reserved();
    }

    void setState(Slot slot, GpuState state) {
        change(slot, () -> slot.setState(state));
    }

    /** The same GPUs in the same states, with nobody on them. */
    Occupancy vacated() {
        return new Occupancy(settings, gpus(), states());
    }

    /** The same GPUs with the same holders, which changes independently of this one. */
    Occupancy copy(PoolSettings newSettings) {
        Occupancy copy = new Occupancy(newSettings, gpus(), states());
        holders().forEach(copy::add);
        return copy;
    }

    private Map<String, GpuState> states() {
        return slots.stream().collect(Collectors.toMap(slot -> slot.gpu().id(), Slot::state));
    }

    PoolSettings settings() {
        return settings;
    }

    List<Slot> slots() {
        return slots;
    }

    List<Gpu> gpus() {
        return slots.stream().map(Slot::gpu).toList();
    }

    Slot slot(String gpu) {
        Slot slot = byName.get(gpu);
        if (slot == null) {
            throw Refusal.unknown("The pool has no GPU named '%.60s'. Take a name from the pool.", gpu);
        }
        return slot;
    }

    List<Slot> slotsOf(Allocation allocation) {
        return allocation.gpus().stream().map(this::slot).toList();
    }

    Collection<Tenant> holders() {
        return holders.values();
    }

    @Nullable
    Tenant holder(UUID id) {
        return holders.get(id);
    }

    void add(Tenant tenant) {
        holders.put(tenant.id(), tenant);
        slotsOf(tenant.allocation()).forEach(slot -> change(slot, () -> slot.add(tenant)));
    }

    /** Does nothing if the allocation holds no GPU. */
    void remove(UUID id) {
        Tenant tenant = holders.remove(id);
        if (tenant != null) {
            slotsOf(tenant.allocation()).forEach(slot -> change(slot, () -> slot.remove(tenant)));
        }
    }

    /** The mean over its GPUs. */
    double servedFraction(Allocation allocation) {
        return slotsOf(allocation).stream()
                .mapToDouble(Slot::servedFraction)
                .average()
                .orElse(0);
    }

    GpuFigures figures() {
        double total = 0;
        double worst = 1;
        for (Slot slot : slots) {
            if (!slot.empty()) {
                total += slot.served();
                worst = Math.min(worst, slot.servedFraction());
            }
        }
        return new GpuFigures(total, worst);
    }

    Connection connection(Allocation allocation) {
        Machine machine = allocation.terms().machine();
        return allocation.method() == null
                ? Connection.none(machine)
                : new Connection(
                        machine,
                        allocation.method(),
                        slotsOf(allocation).stream().map(Slot::gpu).toList());
    }
}

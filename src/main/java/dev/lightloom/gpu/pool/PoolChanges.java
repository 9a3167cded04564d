package dev.lightloom.gpu.pool;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** What has happened to a pool since it was last stored. */
public final class PoolChanges {
    /** After these, no machine is on other GPUs or is served otherwise. */
    private static final Set<PoolDecision.Kind> HARMLESS_TO_PLANS =
            Set.of(PoolDecision.Kind.REFUSED, PoolDecision.Kind.RENEWED, PoolDecision.Kind.OVERDUE);

    private final Map<UUID, Allocation> allocations = new LinkedHashMap<>();
    private final Map<String, GpuState> gpuStates = new LinkedHashMap<>();
    private final List<PoolDecision> decisions = new ArrayList<>();

    void add(Allocation allocation) {
        allocations.put(allocation.id(), allocation);
    }

    void add(String gpu, GpuState state) {
        gpuStates.put(gpu, state);
    }

    void add(PoolDecision decision) {
        decisions.add(decision);
    }

    /** The latest state of each that changed. */
    public Collection<Allocation> allocations() {
        return allocations.values();
    }

    public Map<String, GpuState> gpuStates() {
        return gpuStates;
    }

    /** In order. Nothing changes without one. */
    public List<PoolDecision> decisions() {
        return decisions;
    }

    public boolean hasNewSettings() {
        return decisions.stream().anyMatch(decision -> decision.kind() == PoolDecision.Kind.SETTINGS_CHANGED);
    }

    public boolean outdatesPlans() {
        return decisions.stream().anyMatch(decision -> !HARMLESS_TO_PLANS.contains(decision.kind()));
    }
}

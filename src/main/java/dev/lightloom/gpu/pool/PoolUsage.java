package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.GpuFigures;
import dev.lightloom.gpu.Method;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who is on which GPU, and who waits. All rates are modelled.
 *
 * @param waiting in the order in which they will be tried
 */
public record PoolUsage(
        double totalBytesPerSecond, double worstFraction, List<GpuUsage> gpus, List<WaitingRequest> waiting) {
    /**
     * One GPU.
     *
     * @param method by which it is held; absent while it is empty
     * @param load the share of its time that its holders' transfers ask for
     * @param servedFraction the share of their demand that each holder gets from it
     */
    public record GpuUsage(
            String name,
            GpuState state,
            @Nullable Method method,
            double load,
            double servedFraction,
            long usedMib,
            List<GpuHolder> holders,
            Gpu description) {}

    /**
     * An allocation on a GPU.
     *
     * @param bytesPerSecond what it asks of this GPU
     */
    public record GpuHolder(
            UUID allocationId, String machine, String owner, AllocationStatus status, double bytesPerSecond) {}

    /** An allocation in the queue. */
    public record WaitingRequest(
            UUID allocationId,
            String machine,
            String owner,
            int gpuCount,
            int priority,
            boolean overdue,
            String reason) {}

    static PoolUsage of(Occupancy occupancy, Collection<Tenant> waiting) {
        GpuFigures figures = occupancy.figures();
        return new PoolUsage(
                figures.totalBytesPerSecond(),
                figures.worstFraction(),
                occupancy.slots().stream().map(slot -> usage(slot)).toList(),
                waiting.stream()
                        .map(Tenant::allocation)
                        .map(each -> new WaitingRequest(
                                each.id(),
                                each.terms().machine().name(),
                                each.owner().name(),
                                each.terms().gpuCount(),
                                each.terms().priority(),
                                each.overdue(),
                                each.reason()))
                        .toList());
    }

    static GpuUsage usage(Slot slot) {
        return new GpuUsage(
                slot.gpu().id(),
                slot.state(),
                slot.empty() ? null : slot.holders().get(0).method(),
                slot.load(),
                slot.servedFraction(),
                slot.usedMib(),
                slot.holders().stream()
                        .sorted(Comparator.comparing(
                                holder -> holder.allocation().createdAt()))
                        .map(holder -> new GpuHolder(
                                holder.id(),
                                holder.client().machine().name(),
                                holder.allocation().owner().name(),
                                holder.allocation().status(),
                                holder.client().bytesPerSecond()))
                        .toList(),
                slot.gpu());
    }
}

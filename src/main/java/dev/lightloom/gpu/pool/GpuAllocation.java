package dev.lightloom.gpu.pool;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.lightloom.gpu.AttachStep;
import dev.lightloom.gpu.Connection;
import dev.lightloom.gpu.Machine;
import dev.lightloom.gpu.Method;
import dev.lightloom.gpu.RcudaOptions;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An allocation as its machine sees it.
 *
 * @param owner who asked for it, and alone may change it besides operators
 * @param gpus all that it asked for while it is active or expired, and otherwise none
 * @param servedFraction the modelled share of its demand that it gets now
 * @param reason why it has these GPUs, or why it had to wait
 * @param failedGpus those of its GPUs that have failed
 * @param drainingGpus those of its GPUs that it should leave
 * @param steps how to attach
 * @param detachSteps how to detach, before releasing it
 * @param assumptions the default curves on which the served fraction rests
 */
public record GpuAllocation(
        UUID id,
        @Nullable String name,
        Instant createdAt,
        String owner,
        String machine,
        AllocationStatus status,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Method method,
        List<String> gpus,
        @Nullable Double servedFraction,
        @Nullable Instant expiresAt,
        String reason,
        List<String> failedGpus,
        List<String> drainingGpus,
        List<AttachStep> steps,
        List<AttachStep> detachSteps,
        Terms terms,
        List<String> assumptions) {
    static GpuAllocation of(Allocation allocation, Occupancy occupancy) {
        Machine machine = allocation.terms().machine();
        Function<GpuState, List<String>> gpusIn = state -> allocation.gpus().stream()
                .filter(gpu -> occupancy.slot(gpu).state() == state)
                .toList();
        Connection attached = occupancy.connection(allocation);
        Connection detached = Connection.none(machine);
        RcudaOptions rcuda = occupancy.settings().rcuda();
        return new GpuAllocation(
                allocation.id(),
                allocation.name(),
                allocation.createdAt(),
                allocation.owner().name(),
                machine.name(),
                allocation.status(),
                allocation.method() == null ? machine.method() : allocation.method(),
                allocation.gpus(),
                allocation.gpus().isEmpty() ? null : occupancy.servedFraction(allocation),
                allocation.gpus().isEmpty() ? null : allocation.deadline(),
                allocation.reason(),
                gpusIn.apply(GpuState.FAILED),
                gpusIn.apply(GpuState.DRAINING),
                attached.stepsFrom(detached, rcuda),
                detached.stepsFrom(attached, rcuda),
                allocation.terms(),
                occupancy.settings().curves().assumptions());
    }
}

package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Method;
import dev.lightloom.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Fits new terms to a running allocation where it is. It changes nothing, and refuses what does not fit. */
final class Refit {
    private static final String ADVICE = "Ask for less, or request another allocation.";

    private final Occupancy occupancy;
    private final PoolSettings settings;
    private final Tenant old;
    private final Tenant wanted;

    Refit(Occupancy occupancy, Tenant old, Tenant wanted) {
        this.occupancy = occupancy;
        this.settings = occupancy.settings();
        this.old = old;
        this.wanted = wanted;
    }

    /** The allocation on the GPUs that it has not detached, and on as many more as it needs. */
    Tenant without(List<String> detached, HeldBack heldBack) {
        List<String> gpus = new ArrayList<>(old.allocation().gpus());
        gpus.removeAll(detached);
        int missing = wanted.gpuCount() - gpus.size();
        if (missing < 0) {
            throw Refusal.impossible(
                    "gpuCount is %d, but the machine may still be attached to %s."
                            + " Name those that it has left in detachedGpus.",
                    wanted.gpuCount(), gpus);
        }
        gpus.stream().map(occupancy::slot).forEach(this::checkRoom);
        if (missing > 0) {
            gpus.addAll(more(missing, heldBack));
        }
        checkRcudaShare(gpus);
        return wanted.as(wanted.allocation().placed(old.method(), List.copyOf(gpus)));
    }

    private void checkRoom(Slot slot) {
        int neededMib = wanted.client().machine().neededMib();
        long leftMib = slot.gpu().capacityMib()
                - slot.usedMib()
                + old.client().machine().neededMib();
        if (neededMib > leftMib) {
            throw Refusal.conflict(
                    "memoryMib is %d, but %s has only %d for it. %s",
                    neededMib, slot.gpu().id(), leftMib, ADVICE);
        }
        if (slot.holders().size() > 1 && loadOn(slot) > slot.load() && !settings.keepsMinimum(loadOn(slot))) {
            throw Refusal.conflict(
                    "This would serve the machines on %s less than minimumShare. %s",
                    slot.gpu().id(), ADVICE);
        }
    }

    private void checkRcudaShare(List<String> gpus) {
        long closed = gpus.stream()
                .map(occupancy::slot)
                .filter(slot -> occupancy.openToSharing(slot) && !settings.keepsMinimum(loadOn(slot)))
                .count();
        if (closed > occupancy.closable()) {
            throw Refusal.conflict(
                    "At this load nobody could join a GPU that rcudaShare keeps for sharing. %s", ADVICE);
        }
    }

    private double loadOn(Slot slot) {
        double before = holds(slot) ? old.client().load(old.method()) : 0;
        return slot.load() + (wanted.client().load(old.method()) - before);
    }

    private boolean holds(Slot slot) {
        return old.allocation().gpus().contains(slot.gpu().id());
    }

    private List<String> more(int count, HeldBack heldBack) {
        if (old.method() == Method.PCIE_OVER_ETHERNET && wanted.gpuCount() > settings.gpusPerCard()) {
            throw Refusal.impossible(
                    "gpuCount is %d, but the pool's gpusPerCard is %d. %s",
                    wanted.gpuCount(), settings.gpusPerCard(), ADVICE);
        }
        Placer placer = new Placer(occupancy, wanted, heldBack);
        return placer.offer(old.method(), count)
                .orElseThrow(() ->
                        Refusal.conflict("The allocation cannot grow now. %s", placer.whyNot(count, old.method())))
                .gpus();
    }
}

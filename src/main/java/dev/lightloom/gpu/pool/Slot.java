package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Client;
import dev.lightloom.gpu.Curve;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Method;
import java.util.ArrayList;
import java.util.List;

/** One GPU of a pool, and who is on it. */
final class Slot {
    private final Gpu gpu;
    private final int position;
    private final int places;
    private final List<Tenant> holders = new ArrayList<>();
    private GpuState state;
    private boolean exclusive;
    private long usedMib;
    private double demand;
    private double load;

    Slot(Gpu gpu, int position, int places, GpuState state) {
        this.gpu = gpu;
        this.position = position;
        this.places = places;
        this.state = state;
    }

    void add(Tenant tenant) {
        holders.add(tenant);
        sumUp();
    }

    void remove(Tenant tenant) {
        holders.removeIf(holder -> holder.id().equals(tenant.id()));
        sumUp();
    }

    /** From scratch, so that rounding errors cannot build up over a pool's life. */
    private void sumUp() {
        exclusive = false;
        usedMib = 0;
        demand = 0;
        load = 0;
        for (Tenant holder : holders) {
            exclusive |= holder.method() == Method.PCIE_OVER_ETHERNET;
            usedMib += holder.client().machine().neededMib();
            demand += holder.client().bytesPerSecond();
            load += holder.client().load(holder.method());
        }
    }

    void setState(GpuState newState) {
        state = newState;
    }

    Gpu gpu() {
        return gpu;
    }

    int position() {
        return position;
    }

    GpuState state() {
        return state;
    }

    List<Tenant> holders() {
        return holders;
    }

    boolean empty() {
        return holders.isEmpty();
    }

    boolean exclusive() {
        return exclusive;
    }

    boolean hasExpiredHolder() {
        return holders.stream().anyMatch(holder -> holder.allocation().status() == AllocationStatus.EXPIRED);
    }

    boolean hasPlace() {
        return holders.size() < places;
    }

    long usedMib() {
        return usedMib;
    }

    boolean hasMemoryFor(Client client) {
        return usedMib + client.machine().neededMib() <= gpu.capacityMib();
    }

    double load() {
        return load;
    }

    double servedFraction() {
        return state == GpuState.FAILED ? 0 : Curve.servedFraction(load);
    }

    double served() {
        return demand * servedFraction();
    }

    /** The bytes a second that would go unserved if the client joined, its own and the holders' together. */
    double lossWith(Client client, Method method) {
        double fraction = Curve.servedFraction(load + client.load(method));
        return demand * (Curve.servedFraction(load) - fraction) + client.bytesPerSecond() * (1 - fraction);
    }
}

package dev.lightloom.gpu.pool;

import static java.util.Objects.requireNonNull;

import dev.lightloom.gpu.Client;
import dev.lightloom.gpu.Curves;
import dev.lightloom.gpu.Method;
import java.util.UUID;

/** An allocation with its loads worked out. */
record Tenant(Allocation allocation, Client client) {
    static Tenant of(Allocation allocation, Curves curves) {
        return new Tenant(
                allocation,
                new Client(
                        allocation.terms().machine(), curves, allocation.terms().gpuCount()));
    }

    /** The same machine and number of GPUs in a later state. */
    Tenant as(Allocation later) {
        return new Tenant(later, client);
    }

    UUID id() {
        return allocation.id();
    }

    int gpuCount() {
        return allocation.terms().gpuCount();
    }

    int priority() {
        return allocation.terms().priority();
    }

    Method method() {
        return requireNonNull(allocation.method());
    }
}

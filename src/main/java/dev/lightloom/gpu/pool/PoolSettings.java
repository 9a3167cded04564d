package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Checks;
import dev.lightloom.gpu.Client;
import dev.lightloom.gpu.Curve;
import dev.lightloom.gpu.Curves;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Method;
import dev.lightloom.gpu.RcudaOptions;

/**
 * The rules of a pool.
 *
 * @param rcudaShare of the GPUs in service, the share that is kept open for sharing
 * @param minimumShare the served fraction below which no newcomer may push a running machine
 * @param leaseSeconds for a request that names none
 * @param patienceSeconds after which a waiting request goes first within its priority, and holds back the GPUs that it needs
 * @param gpusPerCard the most GPUs that one allocation attaches by PCIe over Ethernet
 */
public record PoolSettings(
        double rcudaShare,
        double minimumShare,
        int maxMachinesPerGpu,
        int leaseSeconds,
        int patienceSeconds,
        int gpusPerCard,
        Curves curves,
        RcudaOptions rcuda) {
    public static final PoolSettings DEFAULT =
            new PoolSettings(0.25, 0.25, 8, 3600, 600, 8, Curves.ASSUMED, RcudaOptions.DEFAULT);

    public PoolSettings {
        Checks.range("rcudaShare", rcudaShare, 0, 1);
        Checks.range("minimumShare", minimumShare, 0, 1);
        Checks.range("maxMachinesPerGpu", maxMachinesPerGpu, 1, Gpu.MOST_MACHINES);
        Checks.range("leaseSeconds", leaseSeconds, 1, Terms.LONGEST_LEASE_SECONDS);
        Checks.range("patienceSeconds", patienceSeconds, 0, Terms.LONGEST_LEASE_SECONDS);
        Checks.range("gpusPerCard", gpusPerCard, 1, Terms.MOST_GPUS);
    }

    boolean keepsMinimum(double load) {
        return Curve.servedFraction(load) >= minimumShare;
    }

    /** Whether others could still join a GPU that the machine is alone on. */
    boolean leavesOpen(Client client, Method method) {
        return method == Method.RCUDA && keepsMinimum(client.load(method));
    }
}

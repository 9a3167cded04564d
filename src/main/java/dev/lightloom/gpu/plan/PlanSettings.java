package dev.lightloom.gpu.plan;

import dev.lightloom.gpu.Checks;
import dev.lightloom.gpu.RcudaOptions;

/**
 * How to solve a problem.
 *
 * @param minimumFraction of its demand that every machine must get, whatever the objective
 * @param timeLimitSeconds for a problem that is too large to solve exactly
 */
public record PlanSettings(
        GpuStrategy strategy,
        GpuObjective objective,
        double minimumFraction,
        double timeLimitSeconds,
        long seed,
        RcudaOptions rcuda) {
    /** Leaves room to read the request and write the reply within a second. */
    public static final double DEFAULT_SECONDS = 0.5;

    public PlanSettings {
        Checks.range("minimumFraction", minimumFraction, 0, 1);
        Checks.range("timeLimitSeconds", timeLimitSeconds, 0.01, 30);
    }

    public static PlanSettings of(GpuStrategy strategy, GpuObjective objective, long seed) {
        return new PlanSettings(strategy, objective, 0, DEFAULT_SECONDS, seed, RcudaOptions.DEFAULT);
    }
}

package dev.lightloom.gpu.api;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Machine;
import dev.lightloom.gpu.RcudaOptions;
import dev.lightloom.gpu.plan.GpuObjective;
import dev.lightloom.gpu.plan.GpuPlan;
import dev.lightloom.gpu.plan.GpuPlanner;
import dev.lightloom.gpu.plan.GpuStrategy;
import dev.lightloom.gpu.plan.PlanProblem;
import dev.lightloom.gpu.plan.PlanSettings;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.limits.Turnstile;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Allocates remote GPUs to a set of machines, once. */
@Tag(name = "GPU plans")
@RestController
@RequestMapping("/api/v1/gpu-plans")
class GpuPlanController {
    private final GpuList gpuList;
    private final RequestBudget budget;

    private final Turnstile cores = Turnstile.ofCores("GPU plans");

    GpuPlanController(GpuList gpuList, RequestBudget budget) {
        this.gpuList = gpuList;
        this.budget = budget;
    }

    /**
     * Machines and GPUs.
     *
     * @param gpus a number of identical GPUs, or a list of described ones
     * @param strategy optimal by default
     * @param objective of the optimal strategy; balanced by default
     * @param maxMachinesPerGpu no cap by default
     * @param minimumFraction of its demand that every machine must get
     * @param timeLimitSeconds for the search beyond 16 machines; 0.5 by default
     * @param seed for the random strategy and the search
     */
    record GpuPlanRequest(
            @Schema(
                    title = "Gpus",
                    oneOf = {Integer.class, Gpu[].class})
            Object gpus,

            List<Machine> machines,
            @Nullable GpuStrategy strategy,
            @Nullable GpuObjective objective,
            @Nullable GivenCurves curves,
            @Nullable Integer maxMachinesPerGpu,
            @Nullable Double minimumFraction,
            @Nullable Double timeLimitSeconds,
            @Nullable Long seed,
            @Nullable RcudaOptions rcuda) {
        PlanSettings settings() {
            return new PlanSettings(
                    requireNonNullElse(strategy, GpuStrategy.OPTIMAL),
                    requireNonNullElse(objective, GpuObjective.BALANCED),
                    requireNonNullElse(minimumFraction, 0.0),
                    requireNonNullElse(timeLimitSeconds, PlanSettings.DEFAULT_SECONDS),
                    requireNonNullElse(seed, 1L),
                    requireNonNullElse(rcuda, RcudaOptions.DEFAULT));
        }
    }

    /** Compute a plan. Nothing is stored. */
    @PostMapping
    GpuPlan plan(@RequestBody GpuPlanRequest request) {
        PlanSettings settings = request.settings();
        PlanProblem problem = new PlanProblem(
                request.machines(),
                gpuList.read(request.gpus()),
                GivenCurves.resolve(request.curves()),
                requireNonNullElse(request.maxMachinesPerGpu(), Gpu.MOST_MACHINES));
        // The planner notes in a byte how each machine may use each GPU.
        budget.hold(
                "The plan", (long) problem.machines().size() * problem.gpus().size());
        try (Turnstile.Turn ignored = cores.enter()) {
            return GpuPlanner.plan(problem, settings);
        }
    }
}

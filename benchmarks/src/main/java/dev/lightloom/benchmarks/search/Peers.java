package dev.lightloom.benchmarks.search;

import dev.lightloom.search.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** Jenetics and Timefold for 10 s, one run on each core, against our search for 1 s. Rows stay where they are. */
final class Peers {
    private static final Duration LIMIT = Duration.ofSeconds(10);

    private Peers() {}

    static void report(Path data) {
        Map<String, Problem> problems = new LinkedHashMap<>();
        problems.put("mpi-amg-64", Workloads.problem(4, Workloads.real(data, "mpi-amg-64")));
        problems.put("FB2010-1Hr-150-0", Workloads.problem(6, Workloads.real(data, "FB2010-1Hr-150-0")));
        problems.put("skewed, 64 x 4", Workloads.problem(4, Workloads.skewed(256, 16, 0.5, 1)));
        System.out.println(
                "load over ours at 1 s  Jenetics  Timefold  on our evaluator: Jenetics  Timefold  ours at 10 s");
        problems.forEach((name, problem) -> {
            double ours = Runs.load(Runs.memetic(problem, 1, 1));
            System.out.printf(
                    "%-21s %9.3f %9.3f %27.3f %9.3f %13.3f%n",
                    name,
                    onEachCore(core -> JeneticsPeer.lowestLoad(problem, false, LIMIT)) / ours,
                    onEachCore(core -> TimefoldPeer.lowestLoad(problem, false, LIMIT, core)) / ours,
                    onEachCore(core -> JeneticsPeer.lowestLoad(problem, true, LIMIT)) / ours,
                    onEachCore(core -> TimefoldPeer.lowestLoad(problem, true, LIMIT, core)) / ours,
                    Runs.load(Runs.memetic(problem, (double) LIMIT.toSeconds(), 1)) / ours);
        });
    }

    private static double onEachCore(IntFunction<Double> run) {
        return Collections.min(Runs.WORKERS.map(Runs.CORES, run));
    }
}

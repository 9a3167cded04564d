package dev.lightloom.search.joint;

import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Cut;
import dev.lightloom.partition.Partition;
import dev.lightloom.partition.multilevel.Network;
import dev.lightloom.partition.multilevel.Refiner;
import dev.lightloom.partition.multilevel.Schedule;
import dev.lightloom.partition.multilevel.Snapshots;
import dev.lightloom.routing.Cost;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.Workload;
import dev.lightloom.search.Budget;
import dev.lightloom.search.Problem;
import dev.lightloom.search.anneal.Objective;
import dev.lightloom.traffic.TrafficMatrix;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Moves vertices against the loads on a design's own cables, in several annealing runs side by side. */
final class VertexStage {
    /** So many annealing steps count as an evaluation, and take about as long as one on a small cluster. */
    private static final int STEPS_PER_EVALUATION = 500;

    /** Only for planning how hot a run may be; the clock ends it. */
    private static final double STEPS_PER_NANO = 0.15;

    /** A repeatable search has this many runs, whatever its threads. */
    private static final int REPEATABLE_RUNS = 2;

    /** Setting a run up, settling its partition and counting the traffic take as long as so many sweeps. */
    private static final int OVERHEAD_SWEEPS = 7;

    /** With fewer sweeps than this, full heat would melt more than the cooling could rebuild. */
    private static final double SWEEPS_TO_MELT = 400;

    private static final double COLD = 0.1;

    /** About the most work that a crash loses. No stage of a search with the default limit is as long. */
    private static final Duration SNAPSHOT_INTERVAL = Duration.ofSeconds(5);

    private final MovableVertices vertices;
    private final Refiner refiner;
    private final @Nullable TrafficMatrix background;
    private final Networks networks;
    private final Objective objective;
    private final Ledger ledger;
    private final Workers workers;

    VertexStage(Problem problem, Partition first, MovableVertices vertices, Ledger ledger, Workers workers) {
        this.vertices = vertices;
        this.ledger = ledger;
        this.workers = new Workers(workers.executor(), Math.min(workers.threads(), vertices.mostThreads()));
        refiner = new Refiner(
                vertices.graph(), first.assignment(), vertices.settings().imbalance());
        background = problem.workload().background();
        networks =
                new Networks(problem.cluster(), background, vertices.settings().bytesPerEdge());
        objective = new Objective(problem);
    }

    /**
     * Returns the best plan that it finds, and the given one if it finds no better.
     *
     * @param designs those to fit the partition to, which the runs take in turn
     */
    Plan improve(Plan plan, List<Design> designs, Budget budget, double temperature, SplittableRandom random) {
        int runs = Math.max(designs.size(), budget instanceof Budget.Time ? workers.threads() : REPEATABLE_RUNS);
        long steps = budget instanceof Budget.Evaluations counted
                ? (long) ((double) counted.limit() / runs * STEPS_PER_EVALUATION)
                : (long) (nanosPerRun((Budget.Time) budget, runs) * STEPS_PER_NANO);
        long annealingSteps = steps - OVERHEAD_SWEEPS * refiner.sweepSteps();
        if (annealingSteps <= 0 || ledger.cancelled()) {
            return plan;
        }
        double warmth = Math.min(1, Math.sqrt(annealingSteps / SWEEPS_TO_MELT / refiner.sweepSteps()));
        List<Network> fitted = designs.stream().map(networks::of).toList();
        long[] seeds = random.longs(runs).toArray();
        List<Plan> outcomes = workers.map(runs, run -> {
            LongToDoubleFunction spent = budget instanceof Budget.Time timed
                    ? byClock(nanosPerRun(timed, runs))
                    : done -> (double) done / annealingSteps;
            Schedule schedule =
                    new Schedule(annealingSteps, accounted(spent), Math.max(2 * COLD, warmth * temperature), COLD);
            Function<Assignment, Plan> judge =
                    moved -> judged(moved, plan.partition(), designs.get(run % designs.size()));
            Snapshots snapshots = run == 0 && budget instanceof Budget.Time
                    ? new Snapshots(SNAPSHOT_INTERVAL, moved -> ledger.keep(judge.apply(moved)))
                    : Snapshots.none();
            return judge.apply(refiner.anneal(
                    plan.partition().assignment(), fitted.get(run % designs.size()), schedule, seeds[run], snapshots));
        });
        return ledger.keep(outcomes.stream().reduce(plan, Plan::orBetter));
    }

    private double nanosPerRun(Budget.Time budget, int runs) {
        return budget.limit().toNanos() / Math.ceil((double) runs / workers.threads());
    }

    private Plan judged(Assignment assignment, Partition former, Design design) {
        Cut cut = Cut.of(vertices.graph(), assignment);
        Partition partition = Partition.of(
                assignment, cut, vertices.settings(), former.summary().partitioner(), List.of());
        Cost cost = CostModel.cost(design, new Workload(List.of(partition.traffic()), background));
        return new Plan(partition, design, objective.score(cost, Wiring.of(design.topology())));
    }

    /** Counts a run's steps into the ledger, and ends the run if the search is cancelled. */
    private LongToDoubleFunction accounted(LongToDoubleFunction spent) {
        AtomicLong counted = new AtomicLong();
        return steps -> {
            long evaluations = steps / STEPS_PER_EVALUATION;
            ledger.count(evaluations - counted.getAndSet(evaluations));
            ledger.reportIfDue(0);
            return ledger.cancelled() ? 1 : spent.applyAsDouble(steps);
        };
    }

    /** Starts now, and keeps time back for the overhead at the speed that the run has shown. */
    private LongToDoubleFunction byClock(double nanos) {
        long began = System.nanoTime();
        return steps -> {
            double elapsed = (double) (System.nanoTime() - began);
            double overhead = OVERHEAD_SWEEPS * refiner.sweepSteps() * elapsed / Math.max(1, steps);
            return elapsed / Math.max(nanos / 3, nanos - overhead);
        };
    }
}

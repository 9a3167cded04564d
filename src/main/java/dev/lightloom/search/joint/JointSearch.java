package dev.lightloom.search.joint;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Partition;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.Workload;
import dev.lightloom.search.Algorithm;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.Budget;
import dev.lightloom.search.LowerBound;
import dev.lightloom.search.Problem;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.SearchResult;
import dev.lightloom.search.SearchSettings;
import dev.lightloom.search.Seats;
import dev.lightloom.search.StopReason;
import dev.lightloom.search.anneal.Objective;
import dev.lightloom.search.run.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Refines a partition, its placement and the cabling together. Stages that place the parts and cable the switches take
 * turns with stages that move vertices against the resulting link loads. Each stage begins with the best plan so far,
 * and can only replace it with one that is better under the exact cost model.
 */
public final class JointSearch {
    /** A round is one stage of each kind. */
    private static final int ROUNDS = 2;

    // The last search's share of the budget grows with the cluster, as the cost of its baselines does. The rounds have
    // the rest, in equal parts.
    private static final double LEAST_CLOSING_SHARE = 0.05;
    private static final double CLOSING_SHARE_PER_SWITCH = 0.001;
    private static final double MOST_CLOSING_SHARE = 0.3;

    /** Of a round, the share for placing and cabling. */
    private static final double CABLING_SHARE = 0.15;

    // The temperatures at which the vertices begin the first round and the last.
    private static final double FIRST_HEAT = 1.5;
    private static final double LAST_HEAT = 0.8;

    private final Problem problem;
    private final Objective objective;
    private final Ledger ledger;
    private final Workers workers;
    private final SplittableRandom random;

    /** Why the first search ended, if no vertex can move and so no other can do better. */
    private @Nullable StopReason surveyEnded;

    private JointSearch(Problem problem, SearchSettings settings, SearchMonitor monitor, Workers workers) {
        this.problem = problem;
        this.workers = workers;
        objective = new Objective(problem);
        ledger = new Ledger(settings.budget(), monitor);
        random = new SplittableRandom(settings.seed());
    }

    /**
     * Runs as {@link Search#run} does, and is as repeatable. If the problem's rows may not move, as under the paper's
     * algorithm, then neither do vertices.
     *
     * @param problem has the traffic of {@code first} as its one matrix
     * @param vertices null if only whole parts may move
     */
    public static JointResult run(
            Problem problem,
            Partition first,
            @Nullable MovableVertices vertices,
            SearchSettings settings,
            SearchMonitor monitor,
            Workers workers) {
        Search.check(problem, settings);
        if (problem.movableTo() == null) {
            PlacedParts placed = PlacedParts.of(first, problem.placement());
            Problem fixed = restated(problem, placed.partition(), placed.placement(), null);
            return new JointResult(placed.partition(), Search.run(fixed, settings, monitor, workers));
        }
        JointSearch search = new JointSearch(problem, settings, monitor, workers);
        return search.finish(search.refine(first, vertices, settings.resumeFrom()));
    }

    private Plan refine(Partition first, @Nullable MovableVertices vertices, @Nullable Design resumed) {
        Budget budget = ledger.share(vertices == null ? 1 - closingShare() : CABLING_SHARE * shareOfRound(0));
        SearchSettings settings = new SearchSettings(Algorithm.MEMETIC, budget, random.nextLong(), resumed);
        if (vertices != null) {
            ledger.partitioned(first.assignment());
        }
        SearchResult survey = counted(Search.run(problem, settings, ledger.forStage(), workers));
        Plan plan = planOf(first, survey);
        if (vertices == null || survey.bound().kind() == LowerBound.Kind.NO_TRAFFIC) {
            surveyEnded = survey.stopReason();
            return plan;
        }
        VertexStage stage = new VertexStage(problem, first, vertices, ledger, workers);
        for (int round = 0; round < ROUNDS && !ledger.isSpent(); round++) {
            double share = shareOfRound(round);
            plan = ledger.keep(round == 0 ? plan : recabled(plan, CABLING_SHARE * share));
            plan = stage.improve(
                    plan,
                    round == 0 ? designsToFit(survey) : List.of(plan.design()),
                    ledger.share((1 - CABLING_SHARE) * share / (1 - CABLING_SHARE * share)),
                    FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * round / (ROUNDS - 1),
                    random);
        }
        return plan;
    }

    /** Of the budget that is left when the round begins. */
    private double shareOfRound(int round) {
        double each = (1 - closingShare()) / ROUNDS;
        return each / (1 - round * each);
    }

    private double closingShare() {
        int switches = problem.cluster().switches().size();
        return Math.min(MOST_CLOSING_SHARE, LEAST_CLOSING_SHARE + CLOSING_SHARE_PER_SWITCH * switches);
    }

    /** Where rewiring costs time, fitting the partition to today's cables may be the better way. */
    private List<Design> designsToFit(SearchResult survey) {
        List<Design> designs = new ArrayList<>(List.of(survey.design()));
        survey.baselines().stream()
                .filter(baseline -> objective.countsRewiring() && baseline.shape() == Baseline.Shape.START)
                .filter(start -> start.unmet() == null
                        && !start.design().topology().equals(survey.design().topology()))
                .forEach(start -> designs.add(start.design()));
        return designs;
    }

    private Plan recabled(Plan plan, double share) {
        Problem stage = restated(problem, plan.partition(), plan.design().placement(), problem.movableTo());
        return plan.orBetter(planOf(plan.partition(), improve(stage, plan.design(), share, ledger.forStage())));
    }

    /** Writes the placement into the partition. A last search of the cabling then judges everything on its matrix. */
    private JointResult finish(Plan plan) {
        Design design = plan.design();
        PlacedParts placed = PlacedParts.of(plan.partition(), design.placement());
        SearchResult last = improve(
                restated(problem, placed.partition(), placed.placement(), null),
                new Design(design.topology(), design.routing(), placed.placement(), design.tables()),
                1,
                ledger.forLastStage());
        return new JointResult(
                placed.partition(),
                last.after(ledger.close(last.cost().seconds(), last.cost().fabricSeconds()), stopReason(last)));
    }

    /** The last search's bound holds for one partition, so meeting it proves nothing about the others. */
    private StopReason stopReason(SearchResult last) {
        return last.stopReason() == StopReason.CANCELLED
                ? StopReason.CANCELLED
                : requireNonNullElse(surveyEnded, ledger.whenSpent());
    }

    private static Problem restated(Problem problem, Partition partition, Placement placement, @Nullable Seats seats) {
        Workload workload =
                new Workload(List.of(partition.traffic()), problem.workload().background());
        return new Problem(
                problem.cluster(), workload, problem.routing(), problem.lanes(), placement, seats, problem.start());
    }

    private SearchResult improve(Problem stage, Design from, double share, SearchMonitor monitor) {
        return counted(Search.improve(stage, from, ledger.share(share), random.nextLong(), monitor, workers));
    }

    private SearchResult counted(SearchResult result) {
        ledger.count(result.history().get(result.history().size() - 1).evaluations());
        return result;
    }

    private Plan planOf(Partition partition, SearchResult result) {
        Wiring wiring = Wiring.of(result.design().topology());
        return new Plan(partition, result.design(), objective.score(result.cost(), wiring));
    }
}

package dev.lightloom.search.run;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Explainer;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.Algorithm;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.LowerBound;
import dev.lightloom.search.Problem;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.SearchResult;
import dev.lightloom.search.SearchSettings;
import dev.lightloom.search.Start;
import dev.lightloom.search.StopReason;
import dev.lightloom.search.anneal.Landscape;
import dev.lightloom.search.anneal.Meter;
import dev.lightloom.search.anneal.Objective;
import dev.lightloom.search.anneal.Score;
import dev.lightloom.search.baseline.Baselines;
import dev.lightloom.search.baseline.Baselines.Judged;
import dev.lightloom.search.bound.LowerBounds;
import dev.lightloom.search.memetic.MemeticSearch;
import dev.lightloom.search.paper.PaperSearch;
import dev.lightloom.search.referee.Chronicle;
import dev.lightloom.search.referee.Judge;
import dev.lightloom.search.referee.Referee;
import dev.lightloom.search.referee.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One search from beginning to end: the bound, the baselines, the algorithm, and the result's evidence. */
final class SearchRun {
    // Judging and explaining the result is inside the time limit. It takes about this long on a cold JVM, plus so many
    // exact evaluations.
    private static final long CLOSING_NANOS = 60_000_000;
    private static final int CLOSING_EVALUATIONS = 6;

    /** Less time than this, as a share of the time spent, is too little to breed and tune once more. */
    private static final double SPARE_SHARE = 0.15;

    private final Problem problem;
    private final SearchSettings settings;
    private final SearchMonitor monitor;
    private final Workers workers;
    private final SplittableRandom random;

    private final Meter meter;
    private final Chronicle chronicle;
    private final Landscape landscape;
    private final Objective objective;
    private final LowerBound bound;
    private final Judge judge;
    private final Referee referee;

    SearchRun(Problem problem, SearchSettings settings, SearchMonitor monitor, Workers workers) {
        this.problem = problem;
        this.settings = settings;
        this.monitor = monitor;
        this.workers = workers;
        random = new SplittableRandom(settings.seed());
        meter = new Meter(settings.budget(), workers.threads(), monitor::cancelled);
        chronicle = new Chronicle(monitor, meter);
        meter.onWork(chronicle::reportIfDue);
        landscape = new Landscape(problem, meter);
        objective = landscape.objective();
        bound = LowerBounds.of(problem);
        judge = new Judge(landscape);
        referee = new Referee(problem, objective, bound, chronicle);
    }

    /** The result is no worse than {@code given}, if there is one and it keeps to the problem's constraints. */
    SearchResult run(@Nullable Design given) {
        long setUpNanos = meter.elapsedNanos();
        List<Judged> judged = new Baselines(landscape, judge).judgeAll(meter, workers, random.split());
        List<Baseline> usual = judged.stream().map(Judged::toBaseline).toList();
        meter.reserve(Math.min(CLOSING_NANOS, meter.left() / 10)
                + setUpNanos
                + CLOSING_EVALUATIONS * judge.usualNanos()
                + 2 * judge.tuningOverheadNanos());
        monitor.prepared(bound, usual);
        StopReason reason = settings.algorithm() == Algorithm.PAPER ? runPaper() : runMemetic(judged, given);
        Verdict best = referee.best().orElseThrow(this::nothingFound);
        List<Baseline> baselines = Stream.concat(usual.stream(), refittedStart(usual, best).stream())
                .sorted(Comparator.comparing(Baseline::shape))
                .toList();
        Start start = problem.start();
        return new SearchResult(
                best.design(),
                best.cost(),
                bound,
                monitor.cancelled() ? StopReason.CANCELLED : reason,
                baselines,
                Explainer.explain(best.design(), problem.workload()),
                chronicle.close(best),
                start == null ? null : Advisor.advise(start, baselines, best.design(), best.cost()));
    }

    /** Only if the result moves cables, and some of its gain can be had without that. */
    private Optional<Baseline> refittedStart(List<Baseline> usual, Verdict best) {
        return referee.bestUnchanged()
                .filter(unchanged -> best.score().changes() > 0
                        && usual.stream()
                                .anyMatch(start -> start.shape() == Baseline.Shape.START
                                        && unchanged.cost().seconds()
                                                < start.cost().seconds() * (1 - Score.TOLERANCE)))
                .map(unchanged -> new Judged(Baseline.Shape.START_REFITTED, unchanged, 0).toBaseline());
    }

    private StopReason runPaper() {
        PaperSearch search = new PaperSearch(
                landscape,
                workers,
                meter.share(1, 1).get(),
                wiring -> referee.replace(verdictOn(wiring, problem.placement())));
        return search.run(random) ? StopReason.CONVERGED : budgetSpent();
    }

    private StopReason runMemetic(List<Judged> baselines, @Nullable Design given) {
        List<Verdict> known = new ArrayList<>();
        baselines.stream().filter(each -> each.extraSwitches() == 0).forEach(each -> known.add(each.verdict()));
        if (given != null) {
            known.add(judge.judge(given));
        }
        Design resumed = meter.isRepeatable() ? null : settings.resumeFrom();
        if (resumed != null && resumed.tables() != null) {
            known.add(judge.judge(resumed));
        } else if (resumed != null) {
            Wiring wiring = Wiring.of(resumed.topology());
            judge.countLanesInFull(wiring);
            known.add(verdictOn(wiring, resumed.placement()));
        }
        known.addAll(new Fallbacks(landscape, meter, wiring -> verdictOn(wiring, problem.placement()))
                .besides(known, random));
        known.removeIf(verdict -> verdict.unmet() != null);
        known.forEach(referee::enter);
        known.sort(Comparator.comparingDouble(verdict -> verdict.score().objective()));
        boolean nothingMoves = landscape.moves().isEmpty() && problem.routing() != RoutingEngine.TUNED;
        if (!known.isEmpty() && !nothingMoves) {
            MemeticSearch search = new MemeticSearch(landscape, judge, referee, meter, workers, random);
            search.run(known);
            // Tuning ends early once its tables are optimal for their cabling, which another cabling may still beat.
            while (hasTimeToSpare()
                    && !referee.isSettled()
                    && !landscape.moves().isEmpty()) {
                search.run(
                        Stream.concat(referee.best().stream(), known.stream()).toList());
            }
        }
        if (referee.isSettled()) {
            return referee.isAtBound() ? StopReason.LOWER_BOUND : StopReason.NO_REWIRING_PAYS;
        } else if (nothingMoves) {
            return StopReason.NOTHING_TO_CHANGE;
        }
        return hasTimeToSpare() ? StopReason.CONVERGED : budgetSpent();
    }

    private boolean hasTimeToSpare() {
        return !meter.isRepeatable() && !meter.mustStop() && meter.left() > SPARE_SHARE * meter.spent();
    }

    private Verdict verdictOn(Wiring wiring, Placement placement) {
        return judge.judge(wiring, placement, meter.share(0, 1).get(), settings.seed());
    }

    private StopReason budgetSpent() {
        return meter.isRepeatable() ? StopReason.EVALUATION_LIMIT : StopReason.TIME_LIMIT;
    }

    private Refusal nothingFound() {
        boolean capped = objective.holdsToStart() && objective.maxAdded() != Integer.MAX_VALUE;
        Refusal refusal = Refusal.impossible(
                "No connected design was found whose %s routes fit %d lanes%s. It would help to allow more lanes%s, "
                        + "or to use routing 'tuned', which always fits one.",
                problem.routing(),
                problem.lanes(),
                capped ? " within maxLinkChanges " + objective.maxAdded() : "",
                settings.algorithm() == Algorithm.PAPER
                        ? ", to use algorithm 'memetic', which steers by them"
                        : capped ? " or more link changes" : "");
        if (monitor.cancelled()) {
            refusal.initCause(new CancellationException("The search was stopped before it had a design"));
        }
        return refusal;
    }
}

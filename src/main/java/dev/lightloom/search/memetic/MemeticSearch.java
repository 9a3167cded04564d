package dev.lightloom.search.memetic;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.graph.Workers;
import dev.lightloom.search.anneal.Allowance;
import dev.lightloom.search.anneal.Annealers;
import dev.lightloom.search.anneal.Candidate;
import dev.lightloom.search.anneal.Goal;
import dev.lightloom.search.anneal.Guide;
import dev.lightloom.search.anneal.Landscape;
import dev.lightloom.search.anneal.Meter;
import dev.lightloom.search.anneal.Score;
import dev.lightloom.search.memetic.Founders.Sketch;
import dev.lightloom.search.referee.Judge;
import dev.lightloom.search.referee.Referee;
import dev.lightloom.search.referee.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The stages that each routing's search goes through. Whatever they find goes to the referee. */
public final class MemeticSearch {
    /** The share of the budget that minhop and DFSSSP spend under the quick stand-in, before their own engine. */
    private static final double STAND_IN_SHARE = 0.3;

    /** The share that a search from a start spends on placement alone, before any cable moves. */
    private static final double ROWS_FIRST_SHARE = 0.15;

    /** And of the rest, if server cables then set the time, which only rows can shorten. */
    private static final double SERVER_LIMITED_SHARE = 0.6;

    /** The share that is kept for making the best design with fewer changes. */
    private static final double THRIFT_SHARE = 0.08;

    /** Past this, counting LASH's lanes would take more from a search for tuned tables than its designs add. */
    private static final int MOST_PORTS_FOR_BOTH_GUIDES = 400;

    // Under tuned routing, each stage's share of what the stages before it have left.
    private static final double ALL_PATHS_SHARE = 0.3;
    private static final double SINGLE_PATH_SHARE = 0.45;
    private static final double ALL_PATHS_ALONE_SHARE = 0.55;
    private static final double QUALIFYING_SHARE = 0.4;
    private static final double THRIFT_BEFORE_TUNING_SHARE = 0.4;

    /** Entrants qualify first only if the time left is so many times what making their tables takes at the least. */
    private static final long QUALIFYING_OVERHEADS = 8;

    private final Landscape landscape;
    private final Judge judge;
    private final Referee referee;
    private final Meter meter;
    private final Workers workers;
    private final SplittableRandom random;

    public MemeticSearch(
            Landscape landscape, Judge judge, Referee referee, Meter meter, Workers workers, SplittableRandom random) {
        this.landscape = landscape;
        this.judge = judge;
        this.referee = referee;
        this.meter = meter;
        this.workers = workers;
        this.random = random;
    }

    /** Goes on from designs that keep to the rules, best first. There is at least one. */
    public void run(List<Verdict> known) {
        RoutingEngine routing = landscape.problem().routing();
        List<Sketch> sketches = new ArrayList<>();
        known.forEach(verdict -> sketches.add(Sketch.of(verdict)));
        boolean tuned = routing == RoutingEngine.TUNED;
        Annealers closest = annealers(tuned ? Guide.ALL_PATHS : Guide.exactFor(routing));
        double share = landscape.objective().hasStart() ? 1 - THRIFT_SHARE : 1;
        Optional<Sketch> start = known.stream()
                .filter(verdict ->
                        landscape.objective().hasStart() && verdict.score().changes() == 0)
                .map(Sketch::of)
                .findFirst();
        if (!referee.isSettled() && tuned) {
            start.ifPresent(sketch -> sketches.add(1, bothMove() ? placedOn(sketch) : sketch));
            runTuned(closest, sketches, share);
        } else if (!referee.isSettled()) {
            start.filter(any -> bothMove()).ifPresent(sketch -> sketches.add(0, placedOn(sketch)));
            runExact(closest, sketches, share);
        }
        Verdict best = referee.best().orElseThrow();
        meter.resume();
        if (best.score().changes() > 0 && !meter.isSpent()) {
            Optional<Candidate> nearer = new Thrift(landscape, closest, meter)
                    .fewerChanges(best, tuned ? THRIFT_BEFORE_TUNING_SHARE : 1, random);
            if (tuned) {
                tune(nearer.map(Sketch::of).stream().toList(), referee.isSettled() ? THRIFT_SHARE : 1);
            } else {
                nearer.ifPresent(this::enter);
            }
        }
    }

    private boolean bothMove() {
        return landscape.rowsMove() && landscape.cablesMove();
    }

    /** Moving rows alone often gains most of what there is, and free cables would distract from it. */
    private Sketch placedOn(Sketch start) {
        MemeticSearch rowsOnly = new MemeticSearch(landscape.frozen(), judge, referee, meter, workers, random);
        Optional<Candidate> placed = rowsOnly.place(start, ROWS_FIRST_SHARE);
        return placed.filter(found -> landscape.serverTimeVaries()
                        && found.score().seconds() > found.score().fabricSeconds())
                .flatMap(found -> rowsOnly.place(Sketch.of(found), SERVER_LIMITED_SHARE))
                .or(() -> placed)
                .map(Sketch::of)
                .orElse(start);
    }

    /** Under tuned routing the design is judged later, once it has tables. */
    private Optional<Candidate> place(Sketch from, double share) {
        RoutingEngine routing = landscape.problem().routing();
        return routing == RoutingEngine.TUNED
                ? evolve(annealers(Guide.ALL_PATHS), List.of(from), share).stream()
                        .findFirst()
                : runExact(annealers(Guide.exactFor(routing)), new ArrayList<>(List.of(from)), share);
    }

    private Optional<Candidate> runExact(Annealers exact, List<Sketch> sketches, double share) {
        if (landscape.problem().routing().routesPerAdapter()) {
            List<Candidate> bred = evolve(annealers(Guide.ALL_PATHS), sketches, share * STAND_IN_SHARE);
            // Judged at once, so that a search that is stopped here keeps what it has found.
            bred.stream().limit(1).forEach(candidate -> referee.enter(verdictOn(candidate)));
            bred.forEach(candidate -> sketches.add(Sketch.of(candidate)));
        }
        Optional<Candidate> best = evolve(exact, sketches, share).stream().findFirst();
        best.ifPresent(this::enter);
        return best;
    }

    /** Tuned routes lie between one path and all paths, so designs bred for each compete once they have tables. */
    private void runTuned(Annealers allPaths, List<Sketch> sketches, double share) {
        List<Sketch> entrants = new ArrayList<>();
        if (!landscape.moves().isEmpty()) {
            boolean small = landscape.problem().cluster().uplinkCount() <= MOST_PORTS_FOR_BOTH_GUIDES;
            evolve(allPaths, sketches, small ? ALL_PATHS_SHARE : ALL_PATHS_ALONE_SHARE)
                    .forEach(candidate -> entrants.add(Sketch.of(candidate)));
            if (small) {
                evolve(annealers(Guide.SINGLE_PATH), sketches, SINGLE_PATH_SHARE)
                        .forEach(candidate -> entrants.add(Sketch.of(candidate)));
            }
        }
        // The best known design, and after it the start if there is one.
        sketches.stream().limit(landscape.objective().hasStart() ? 2 : 1).forEach(entrants::add);
        if (!meter.hasTimeFor(QUALIFYING_OVERHEADS * entrants.size() * judge.tuningOverheadNanos() / meter.width())) {
            tune(entrants.subList(0, Math.min(entrants.size(), meter.width())), share);
            return;
        }
        List<Verdict> qualifying = tune(entrants, QUALIFYING_SHARE);
        if (referee.isSettled() || meter.isSpent()) {
            return;
        }
        List<Sketch> best = qualifying.stream()
                .sorted(Comparator.comparingDouble(verdict -> verdict.score().objective()))
                .map(Sketch::of)
                .toList();
        tune(
                IntStream.range(0, meter.width())
                        .mapToObj(index -> best.get(index % best.size()))
                        .toList(),
                share);
    }

    private List<Verdict> tune(List<Sketch> sketches, double share) {
        Supplier<Allowance> allowances = meter.share(share, sketches.size());
        long[] seeds = random.longs(sketches.size()).toArray();
        List<Verdict> verdicts = workers.map(
                sketches.size(),
                index -> judge.judge(
                        sketches.get(index).wiring().get(),
                        sketches.get(index).placement(),
                        allowances.get(),
                        seeds[index]));
        verdicts.forEach(referee::enter);
        return verdicts;
    }

    private Annealers annealers(Guide guide) {
        return new Annealers(landscape, guide, workers);
    }

    private List<Candidate> evolve(Annealers annealers, List<Sketch> sketches, double share) {
        boolean exact = annealers.guide().isExactFor(landscape.problem().routing());
        List<Candidate> founders = new Founders(landscape, meter, workers).of(sketches, annealers, random);
        return new Evolution(landscape, annealers, meter, exact ? new BoundGoal() : Goal.NONE)
                .run(founders, share, random);
    }

    private final class BoundGoal implements Goal {
        @Override
        public boolean isMetBy(Score score) {
            return referee.isUnbeatable(score);
        }

        @Override
        public void found(Candidate candidate) {
            referee.preview(candidate);
            if (isMetBy(candidate.score())) {
                meter.finishEarly();
            }
        }
    }

    /** For a design that an exact guide has held to the rules. */
    private void enter(Candidate candidate) {
        judge.countLanesInFull(candidate.wiring());
        referee.enter(verdictOn(candidate));
    }

    private Verdict verdictOn(Candidate candidate) {
        return judge.judge(
                candidate.wiring(), candidate.placement(), meter.share(0, 1).get(), 0);
    }
}

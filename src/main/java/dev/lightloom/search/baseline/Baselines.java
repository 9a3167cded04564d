package dev.lightloom.search.baseline;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.graph.Workers;
import dev.lightloom.routing.CreditLoops;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.TunedTables;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.Baseline.Shape;
import dev.lightloom.search.Problem;
import dev.lightloom.search.anneal.Allowance;
import dev.lightloom.search.anneal.Annealer;
import dev.lightloom.search.anneal.Candidate;
import dev.lightloom.search.anneal.Guide;
import dev.lightloom.search.anneal.Landscape;
import dev.lightloom.search.anneal.Meter;
import dev.lightloom.search.anneal.Move;
import dev.lightloom.search.anneal.Objective;
import dev.lightloom.search.anneal.Schedule;
import dev.lightloom.search.load.SwitchDemand;
import dev.lightloom.search.referee.Judge;
import dev.lightloom.search.referee.Verdict;
import dev.lightloom.search.shape.Cabler;
import dev.lightloom.search.shape.FatTree;
import dev.lightloom.search.shape.Shapes;
import dev.lightloom.search.shape.Torus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds and judges every baseline that the cluster can hold. Rows stay where the request put them. */
public final class Baselines {
    /** Of the search's budget, at most. */
    private static final double SHARE = 0.08;

    /** No further baseline is begun once one part in so many of a time limit has gone. */
    private static final int PATIENCE = 3;

    /** Port orders settle within so many moves for each port. */
    private static final int MOVES_PER_PORT = 400;

    /** Past so many adapters times ports, one run of an engine takes a large part of a second, and port order is left as built. */
    private static final long MOST_ENGINE_WORK = 1 << 24;

    private static final Schedule PORT_ORDER = new Schedule(0.6, 0.03, 8, 64, Set.of(Move.SWAP_PORTS));

    /** The most useful first, because a time limit may cut the list short. */
    private static final List<Shape> ORDER = List.of(
            Shape.START,
            Shape.DEMAND_GREEDY,
            Shape.TORUS_2D,
            Shape.RANDOM_REGULAR,
            Shape.FAT_TREE,
            Shape.TORUS_3D,
            Shape.RING_WITH_SHORTCUTS);

    private final Landscape landscape;
    private final Problem problem;
    private final Objective objective;
    private final Judge judge;

    /** A baseline, and its standing in the search. */
    public record Judged(Shape shape, Verdict verdict, int extraSwitches) {
        public Baseline toBaseline() {
            String unmet = extraSwitches == 0
                    ? verdict.unmet()
                    : "It needs %d more switches than the cluster has.".formatted(extraSwitches);
            return new Baseline(shape, verdict.design(), verdict.cost(), extraSwitches, unmet);
        }
    }

    public Baselines(Landscape landscape, Judge judge) {
        this.landscape = landscape;
        problem = landscape.problem();
        objective = landscape.objective();
        this.judge = judge;
    }

    /** In the order of {@link Shape}. */
    public List<Judged> judgeAll(Meter meter, Workers workers, SplittableRandom random) {
        Supplier<Allowance> allowances = meter.share(SHARE, ORDER.size());
        long[] seeds = random.longs(ORDER.size()).toArray();
        return workers
                .map(
                        ORDER.size(),
                        index -> index > 1
                                        && (meter.mustStop()
                                                || !meter.hasTimeFor(meter.elapsedNanos() * (PATIENCE - 1)))
                                ? Optional.<Judged>empty()
                                : judge(ORDER.get(index), allowances.get(), new SplittableRandom(seeds[index])))
                .stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparing(Judged::shape))
                .toList();
    }

    private Optional<Judged> judge(Shape shape, Allowance allowance, SplittableRandom random) {
        List<Wiring> orders = build(shape, random);
        if (orders.isEmpty()) {
            return Optional.empty();
        }
        if (shape == Shape.START) {
            return Optional.of(new Judged(shape, judgeStart(orders.get(0), allowance, random.nextLong()), 0));
        }
        Cluster cluster = orders.get(0).cluster();
        Landscape bare = landscape.bare(cluster);
        Wiring wiring = bestPortOrder(bare, orders, allowance, random);
        int extraSwitches =
                cluster.switches().size() - problem.cluster().switches().size();
        Judge competent = extraSwitches == 0 ? judge : new Judge(bare);
        return Optional.of(new Judged(
                shape, competent.judge(wiring, problem.placement(), allowance, random.nextLong()), extraSwitches));
    }

    /** With its own placement and tables, where the request allows those and they do better. */
    private Verdict judgeStart(Wiring wiring, Allowance allowance, long seed) {
        judge.countLanesInFull(wiring);
        List<Placement> placements = new ArrayList<>(List.of(problem.placement()));
        problem.startPlacement().ifPresent(placements::add);
        TunedTables tables = problem.routing() == RoutingEngine.TUNED ? todaysTables(wiring) : null;
        return placements.stream()
                .map(placement -> tables != null
                        ? judge.judge(new Design(wiring.toTopology(), RoutingEngine.TUNED, placement, tables))
                        : judge.judge(
                                wiring,
                                placement,
                                allowance.atMost(allowance.evaluationsLeft() / placements.size()),
                                seed))
                .min(Comparator.comparing(Verdict::cost))
                .orElseThrow();
    }

    /** The start's own, or else the routes of the site's engine, so that tuning returns nothing slower than today. */
    private @Nullable TunedTables todaysTables(Wiring wiring) {
        TunedTables own = requireNonNull(problem.start()).tables();
        if (own != null) {
            return CreditLoops.proveNone(Routes.of(wiring, own)) <= problem.lanes() ? own : null;
        }
        RoutingEngine engine = problem.cluster().routing();
        return switch (engine) {
            case LASH, DFSSSP, MINHOP ->
                TunedTables.onOneLane(Routes.of(wiring, engine)).orElse(null);
            case ECMP, TUNED, FTREE, UPDN, OTHER -> null;
        };
    }

    /** The shape in each of its regular port orders; none if the cluster cannot hold it. */
    private List<Wiring> build(Shape shape, SplittableRandom random) {
        Cluster cluster = problem.cluster();
        boolean onlyOneCabling =
                !problem.routing().isModelled() || (objective.hasStart() && cluster.uplinkCount() == 0);
        if (onlyOneCabling && shape != Shape.START) {
            return List.of();
        }
        return switch (shape) {
            case START ->
                objective.hasStart()
                        ? List.of(new Cabler(objective.start()).connect().wiring())
                        : List.of();
            case START_REFITTED -> throw new IllegalArgumentException("Only the search itself refits the start");
            case TORUS_2D -> Torus.of(cluster, 2);
            case TORUS_3D -> Torus.of(cluster, 3);
            case FAT_TREE -> FatTree.of(cluster).stream().toList();
            case RING_WITH_SHORTCUTS ->
                Shapes.ringWithShortcuts(cluster, random).stream().toList();
            case RANDOM_REGULAR -> List.of(Shapes.randomRegular(cluster, random));
            case DEMAND_GREEDY ->
                List.of(Shapes.demandGreedy(
                        cluster, new SwitchDemand(cluster, problem.workload(), problem.placement()), 0.5, random));
        };
    }

    /** Of those that fit the lanes, if any does. */
    private static Wiring bestPortOrder(
            Landscape bare, List<Wiring> regular, Allowance allowance, SplittableRandom random) {
        Problem alone = bare.problem();
        boolean tooSlow = alone.routing().routesPerAdapter()
                && (long) alone.cluster().adapters().size() * regular.get(0).channels() > MOST_ENGINE_WORK;
        if (alone.routing() == RoutingEngine.ECMP || alone.routing() == RoutingEngine.TUNED || tooSlow) {
            return regular.get(0);
        }
        Annealer annealer = new Annealer(bare, Guide.exactFor(alone.routing()));
        List<Wiring> orders = new ArrayList<>(regular);
        orders.add(Shapes.portsByNeighbour(regular.get(0)));
        List<Candidate> bestFirst = orders.stream()
                .map(wiring -> annealer.measure(wiring, alone.placement()))
                .sorted(Candidate.BEST_FIRST)
                .toList();
        Allowance enough =
                allowance.atMost((long) MOVES_PER_PORT * regular.get(0).channels());
        return bestFirst.stream()
                .filter(candidate -> annealer.admits(candidate.wiring()))
                .findFirst()
                .map(candidate -> annealer.improve(candidate, PORT_ORDER, enough, random))
                .orElse(bestFirst.get(0))
                .wiring();
    }
}

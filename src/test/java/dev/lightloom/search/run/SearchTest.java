package dev.lightloom.search.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.LinkChanges;
import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.UniformCluster;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Lanes;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.Workload;
import dev.lightloom.search.Algorithm;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.Budget;
import dev.lightloom.search.Problem;
import dev.lightloom.search.Progress;
import dev.lightloom.search.RandomProblems;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.SearchResult;
import dev.lightloom.search.SearchSettings;
import dev.lightloom.search.Seats;
import dev.lightloom.search.Start;
import dev.lightloom.search.StopReason;
import dev.lightloom.search.shape.Cabler;
import dev.lightloom.search.shape.Shapes;
import dev.lightloom.search.shape.Torus;
import dev.lightloom.traffic.TrafficMatrix;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    /** At this speed 1,000 bytes take a second, so seconds count flows. */
    private static final double GBPS = 8e-6;

    private static final Cluster PAPER =
            UniformCluster.of(16, 4, 4, GBPS).withServerGbps(1).expand();
    private static final Problem UNIFORM = Problem.of(PAPER, Workload.of(RandomProblems.uniform(64, 1000)));
    private static final Problem SKEWED =
            Problem.of(PAPER, Workload.of(RandomProblems.skewed(64, 200, new SplittableRandom(1))));
    private static final List<Link> TORUS = Torus.of(PAPER, 2).get(0).links();

    private static SearchResult search(Problem problem, long evaluations) {
        return Search.run(
                problem,
                SearchSettings.memetic(new Budget.Evaluations(evaluations), 1),
                SearchMonitor.NONE,
                Workers.ALONE);
    }

    private static Baseline baseline(SearchResult result, Baseline.Shape shape) {
        return result.baselines().stream()
                .filter(each -> each.shape() == shape)
                .findFirst()
                .orElseThrow();
    }

    private static Start start(List<Link> links, Integer maxLinkChanges, Double expectedRuns) {
        return new Start(links, null, maxLinkChanges, expectedRuns, RewiringTimes.PAPER);
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @Test
    void thePapersClusterUnderUniformTraffic() {
        SearchResult result = search(UNIFORM, 20_000);

        assertThat(result.cost().seconds()).isCloseTo(128, withinPercentage(1e-7));
        assertThat(baseline(result, Baseline.Shape.TORUS_2D).cost().seconds()).isCloseTo(128, withinPercentage(1e-7));
        Baseline fatTree = baseline(result, Baseline.Shape.FAT_TREE);
        assertThat(fatTree.cost().seconds()).isCloseTo(240, withinPercentage(1e-7));
        assertThat(fatTree.extraSwitches()).isEqualTo(2);
        assertThat(fatTree.unmet()).contains("2 more switches");
    }

    @Test
    void thePapersAlgorithmEndsByItsOwnRuleAndIsNotReplacedByABaseline() {
        SearchSettings settings = new SearchSettings(Algorithm.PAPER, new Budget.Evaluations(1_000_000), 1, null);

        SearchResult result = Search.run(UNIFORM, settings, SearchMonitor.NONE, Workers.ALONE);

        assertThat(result.stopReason()).isEqualTo(StopReason.CONVERGED);
        assertThat(result.cost().seconds()).isBetween(140.0, 200.0);
        assertThat(result.design().topology().links()).hasSize(32);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyResultKeepsToItsRequestAndBeatsEveryBaselineThatDoes(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        RoutingEngine routing = List.of(RoutingEngine.values()).get(seed % 5);
        Problem problem = RandomProblems.problem(2 + random.nextInt(12), routing, seed % 2 == 0, random);
        List<Link> before = Shapes.randomRegular(problem.cluster(), random).links();
        Integer cap = seed % 3 == 0 ? random.nextInt(5) : null;

        SearchResult result = search(seed % 3 == 2 ? problem : problem.withStart(start(before, cap, null)), 3000);

        Design design = result.design();
        assertThat(result.cost()).isEqualTo(CostModel.cost(design, problem.workload()));
        assertThat(result.bound().seconds()).isLessThanOrEqualTo(result.cost().seconds() * (1 + 1e-9));
        assertThat(result.bound().fabricSeconds())
                .isLessThanOrEqualTo(result.cost().fabricSeconds() * (1 + 1e-9));
        assertThat(result.baselines())
                .filteredOn(each -> each.unmet() == null)
                .isNotEmpty()
                .allSatisfy(each -> assertThat(result.cost().seconds())
                        .isLessThanOrEqualTo(each.cost().seconds() * (1 + 1e-9)));
        if (problem.movableTo() == null) {
            assertThat(design.placement()).isEqualTo(problem.placement());
        } else {
            assertThat(problem.movableTo().admit(design.placement(), problem.cluster()))
                    .isTrue();
        }
        if (cap != null) {
            assertThat(LinkChanges.between(before, design.topology().links()).added())
                    .hasSizeLessThanOrEqualTo(cap);
        }
        assertThat(result.history().get(result.history().size() - 1).evaluations())
                .isLessThanOrEqualTo(3000);
    }

    @ParameterizedTest
    @EnumSource(from = "LASH", to = "TUNED")
    void aSeedAndAnEvaluationBudgetGiveOneDesignOnAnyNumberOfThreads(RoutingEngine routing) {
        Problem problem = RandomProblems.problem(10, routing, true, new SplittableRandom(7));
        SearchSettings settings = SearchSettings.memetic(new Budget.Evaluations(12_000), 5);

        SearchResult alone = Search.run(problem, settings, SearchMonitor.NONE, Workers.ALONE);
        SearchResult shared =
                Search.run(problem, settings, SearchMonitor.NONE, new Workers(task -> new Thread(task).start(), 5));

        assertThat(shared.design().topology()).isEqualTo(alone.design().topology());
        assertThat(shared.design().placement()).isEqualTo(alone.design().placement());
        assertThat(shared.cost()).isEqualTo(alone.cost());
    }

    @ParameterizedTest
    @CsvSource({"LASH, 1", "LASH, 2", "DFSSSP, 2", "TUNED, 1"})
    void lanesAreAHardConstraint(RoutingEngine routing, int lanes) {
        SearchResult result = search(SKEWED.withRouting(routing, lanes), 6000);

        assertThat(result.explanation().lanes()).isBetween(1, lanes);
        assertThat(result.design().topology().links()).hasSizeGreaterThan(15);
    }

    @Test
    void aSearchThatCannotFitTheLanesSaysWhatWouldHelp() {
        Wiring tangled = Shapes.randomRegular(PAPER, new SplittableRandom(1));
        assertThat(Lanes.needed(tangled, RoutingEngine.LASH)).isGreaterThan(1);
        Problem problem = SKEWED.withRouting(RoutingEngine.LASH, 1).withStart(start(tangled.links(), 0, null));

        assertThatThrownBy(() -> search(problem, 1000))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("1 lanes", "maxLinkChanges 0", "'tuned'");
    }

    @Test
    void aStartThatNeedsALaneTooManyIsMendedWithinTheCap() {
        Wiring tangled = Shapes.randomRegular(PAPER, new SplittableRandom(1));
        int lanes = Lanes.needed(tangled, RoutingEngine.LASH) - 1;

        SearchResult result =
                search(SKEWED.withRouting(RoutingEngine.LASH, lanes).withStart(start(tangled.links(), 8, null)), 4000);

        assertThat(result.explanation().lanes()).isLessThanOrEqualTo(lanes);
        assertThat(result.rewiring().linksAdded()).isLessThanOrEqualTo(8);
        assertThat(result.rewiring().savedSecondsPerRun()).isNull();
    }

    @Test
    void aHiddenTorusIsFoundAndProvedBest() {
        List<Integer> label = new ArrayList<>(IntStream.range(0, 64).boxed().toList());
        Collections.shuffle(label, new Random(3));
        TrafficMatrix.Builder matrix = TrafficMatrix.builder();
        for (int at = 0; at < 64; at++) {
            for (int next : new int[] {at / 8 * 8 + (at + 1) % 8, (at + 8) % 64}) {
                matrix.add(label.get(at), label.get(next), 1000).add(label.get(next), label.get(at), 1000);
            }
        }
        Cluster cluster = UniformCluster.of(64, 1, 4, GBPS).withServerGbps(1).expand();

        SearchResult result = search(
                Problem.of(cluster, Workload.of(matrix.build(64))).withRouting(RoutingEngine.ECMP, 1), 1_000_000_000);

        assertThat(result.cost().seconds()).isCloseTo(1, withinPercentage(1e-7));
        assertThat(result.stopReason()).isEqualTo(StopReason.LOWER_BOUND);
    }

    @Test
    void rewiringIsAdvisedOnlyWhenItPaysForItself() {
        Cluster quick = UniformCluster.of(16, 4, 4, 100).withServerGbps(1e5).expand();
        Problem problem = Problem.of(quick, SKEWED.workload());

        SearchResult once = search(problem.withStart(start(TORUS, null, 0.1)), 30_000);
        SearchResult often = search(problem.withStart(start(TORUS, null, 100.0)), 30_000);

        assertThat(once.rewiring().keepNetwork()).isTrue();
        assertThat(once.design().topology().links()).isEqualTo(TORUS);
        assertThat(often.rewiring().keepNetwork()).isFalse();
        assertThat(often.rewiring().totalSeconds()).isLessThan(100 * once.cost().seconds());
        assertThat(often.rewiring().breakEvenRuns())
                .isEqualTo((long) Math.ceil(often.rewiring().rewiringSeconds()
                        / (once.cost().seconds() - often.cost().seconds())));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void noCableOfTheStartIsCutWithoutAnotherBeingLaid(int seed) {
        Problem sparse = Problem.of(PAPER, Workload.of(RandomProblems.skewed(64, 40, new SplittableRandom(seed))));

        SearchResult result = search(sparse.withStart(start(TORUS, 2, null)), 20_000);

        assertThat(result.rewiring().linksRemoved()).isEqualTo(result.rewiring().linksAdded());
    }

    @ParameterizedTest
    @EnumSource(names = {"LASH", "TUNED"})
    void whatMovingRowsGainsIsNotCreditedToTheRewiring(RoutingEngine routing) {
        Problem problem = SKEWED.withRouting(routing, 8)
                .withPlacement(SKEWED.placement(), Seats.all(PAPER, 1))
                .withStart(Start.of(TORUS));

        SearchResult result = search(problem, 200_000);

        Baseline refitted = baseline(result, Baseline.Shape.START_REFITTED);
        assertThat(refitted.design().topology().links()).isEqualTo(TORUS);
        assertThat(refitted.cost().seconds())
                .isLessThan(baseline(result, Baseline.Shape.START).cost().seconds());
        assertThat(result.rewiring().savedSecondsPerRun())
                .isEqualTo(refitted.cost().seconds() - result.cost().seconds());
    }

    @ParameterizedTest
    @EnumSource(names = {"LASH", "MINHOP", "DFSSSP"})
    void tuningStartsFromTheRoutesThatTheSiteHasToday(RoutingEngine engine) {
        Cluster cluster = new UniformCluster(6, 4, 4, GBPS, 1, null, engine, 1, null).expand();
        Cabler doubledLine = new Cabler(new Wiring(cluster));
        IntStream.range(0, 10).forEach(cable -> doubledLine.link(cable / 2, cable / 2 + 1));
        Wiring tree = doubledLine.wiring();
        Problem problem = Problem.of(cluster, Workload.of(RandomProblems.skewed(24, 90, new SplittableRandom(1))));
        Routes today = Routes.of(tree, engine);

        SearchResult result =
                search(problem.withRouting(RoutingEngine.TUNED, 1).withStart(start(tree.links(), 0, null)), 1);

        Routes before = Routes.of(baseline(result, Baseline.Shape.START).design());
        for (int entry = 0; entry < 6 * today.destinations().count(); entry++) {
            assertThat(before.ports(entry % 6, entry / 6)).isEqualTo(today.ports(entry % 6, entry / 6));
        }
    }

    @Test
    void theNetworkIsKeptWhereOnlyServerCablesSetTheTime() {
        Cluster slowServers =
                UniformCluster.of(16, 4, 4, 1).withServerGbps(GBPS).expand();

        SearchResult result = search(Problem.of(slowServers, SKEWED.workload()).withStart(Start.of(TORUS)), 5000);

        assertThat(result.rewiring().savedSecondsPerRun()).isZero();
        assertThat(result.rewiring().keepNetwork()).isTrue();
    }

    @Test
    void aSearchThatNoRewiringCanRepaySaysSo() {
        SearchResult result = search(SKEWED.withStart(start(TORUS, null, 1e-9)), 5000);

        assertThat(result.stopReason()).isEqualTo(StopReason.NO_REWIRING_PAYS);
    }

    @Test
    void aStartThatCannotBeJoinedUpWithinTheCapIsRefusedAtOnce() {
        Problem problem = SKEWED.withRouting(RoutingEngine.ECMP, 1).withStart(start(TORUS.subList(0, 4), 3, null));

        assertThatThrownBy(() -> Search.check(problem, SearchSettings.memetic(new Budget.Evaluations(1), 1)))
                .hasMessageContainingAll("maxLinkChanges is 3", "12 separate groups", "at least 11");
    }

    @ParameterizedTest
    @EnumSource(names = {"LASH", "TUNED"})
    void amongEqualsFewerChangesWin(RoutingEngine routing) {
        TrafficMatrix two =
                TrafficMatrix.builder().add(0, 8, 1000).add(1, 4, 1000).build(64);

        SearchResult result = search(
                Problem.of(PAPER, Workload.of(two)).withRouting(routing, 8).withStart(Start.of(TORUS)), 20_000);

        assertThat(result.cost().seconds()).isCloseTo(1, withinPercentage(1e-7));
        assertThat(result.rewiring().linksAdded()).isLessThanOrEqualTo(routing == RoutingEngine.TUNED ? 0 : 2);
    }

    @Test
    void withoutRewiringPlacementStillHelps() {
        Problem frozen = SKEWED.withStart(start(TORUS, 0, null));

        SearchResult unmoved = search(frozen, 20_000);
        SearchResult moved = search(frozen.withPlacement(frozen.placement(), Seats.all(PAPER, 1)), 20_000);

        assertThat(unmoved.stopReason()).isEqualTo(StopReason.NOTHING_TO_CHANGE);
        assertThat(moved.design().topology().links()).isEqualTo(TORUS);
        assertThat(moved.cost().seconds()).isLessThan(0.6 * unmoved.cost().seconds());
    }

    @Test
    void cancellingKeepsTheBestSoFar() {
        AtomicReference<Progress> seen = new AtomicReference<>();
        SearchMonitor monitor = new SearchMonitor() {
            @Override
            public boolean cancelled() {
                return seen.get() != null;
            }

            @Override
            public void progressed(Progress progress, Supplier<Design> best) {
                seen.compareAndSet(null, progress);
            }
        };

        SearchResult result = Search.run(
                SKEWED, SearchSettings.memetic(new Budget.Time(Duration.ofHours(1)), 1), monitor, Workers.ALONE);

        assertThat(result.stopReason()).isEqualTo(StopReason.CANCELLED);
        assertThat(result.cost().seconds()).isLessThanOrEqualTo(seen.get().seconds());
    }

    @ParameterizedTest
    @EnumSource(from = "LASH", to = "TUNED")
    void oneSwitchTwoSwitchesAndNoTrafficAllWork(RoutingEngine routing) {
        for (int switches = 1; switches <= 3; switches++) {
            Cluster cluster =
                    UniformCluster.of(switches, 2, switches == 1 ? 0 : 2, GBPS).expand();
            for (Algorithm algorithm :
                    routing == RoutingEngine.TUNED ? List.of(Algorithm.MEMETIC) : List.of(Algorithm.values())) {
                for (double bytes : new double[] {0, 1000}) {
                    Problem problem = Problem.of(cluster, Workload.of(RandomProblems.uniform(2 * switches, bytes)))
                            .withRouting(routing, 8);
                    SearchSettings settings = new SearchSettings(algorithm, new Budget.Evaluations(500), 1, null);

                    SearchResult result = Search.run(problem, settings, SearchMonitor.NONE, Workers.ALONE);

                    assertThat(result.cost().serverSeconds())
                            .isCloseTo(bytes / 1000 * (2 * switches - 1), withinPercentage(1e-7));
                    assertThat(result.cost().fabricSeconds())
                            .isLessThanOrEqualTo(switches == 1 ? 0 : bytes / 1000 * 4.001);
                }
            }
        }
    }
}

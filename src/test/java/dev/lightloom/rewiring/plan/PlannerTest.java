package dev.lightloom.rewiring.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Timings;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Fabrics;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Stage;
import dev.lightloom.rewiring.Strategy;
import dev.lightloom.rewiring.Survey;
import dev.lightloom.rewiring.Traffic;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Lanes;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.Workload;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlannerTest {
    private static final PlanOptions DRAINED = new PlanOptions(Strategy.STAGED, Traffic.DRAINED, null, false);

    private static Plan plan(Survey start, Topology target, PlanOptions options) {
        return Planner.plan(new Patchboard(target.cluster()), start, target, options, () -> false, Runnable::run);
    }

    private static Plan plan(Topology start, Topology target, PlanOptions options) {
        return plan(Fabrics.survey(start.links()), target, options);
    }

    /** Returns the temporary links. */
    private static List<Link> assertSafe(Plan plan, Topology target) {
        Set<Link> links = new HashSet<>(plan.start().links());
        for (Stage stage : plan.stages()) {
            assertThat(links).containsAll(stage.remove());
            assertThat(stage.remove()).noneMatch(target.links()::contains);
            assertThat(Fabrics.separates(target.cluster().switches().size(), links, stage.staying(links)))
                    .isFalse();
            links = stage.after(links);
            assertThat(Bridges.portsOf(links.stream())).hasSize(2 * links.size());
        }
        assertThat(links).containsExactlyInAnyOrderElementsOf(target.links());
        return plan.stages().stream()
                .flatMap(stage -> stage.add().stream())
                .filter(link -> !target.links().contains(link))
                .toList();
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("rewiring.seeds", 24));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void stagesAloneWheneverAnyOrderWould(int seed) {
        Random random = new Random(seed);
        Cluster cluster = Fabrics.cluster(5 + seed % 3, 3, RoutingEngine.ECMP, 8);
        int links = cluster.switches().size() - 1 + seed % 2;
        Topology start = Fabrics.random(cluster, links, random);
        Topology target = Fabrics.random(cluster, links, random);
        boolean possible = someOrderWorks(new HashSet<>(start.links()), target, new HashSet<>());

        Plan plan = plan(start, target, new PlanOptions(Strategy.STAGED, Traffic.DRAINED, null, true));

        assertThat(!plan.disconnects() && assertSafe(plan, target).isEmpty()).isEqualTo(possible);
    }

    private static boolean someOrderWorks(Set<Link> links, Topology target, Set<Set<Link>> seen) {
        if (links.containsAll(target.links())) {
            return true;
        }
        Set<Port> busy = Bridges.portsOf(links.stream());
        Stream<Stage> additions = target.links().stream()
                .filter(link -> !busy.contains(link.a()) && !busy.contains(link.b()))
                .map(link -> Stage.of(List.of(), List.of(link)));
        Stream<Stage> removals = links.stream()
                .filter(link -> !target.links().contains(link))
                .map(link -> Stage.of(List.of(link), List.of()));
        return Stream.concat(additions, removals)
                .map(stage -> stage.after(links))
                .filter(next -> !Fabrics.separates(target.cluster().switches().size(), links, next))
                .anyMatch(next -> seen.add(next) && someOrderWorks(next, target, seen));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyLiveStageFitsTheLanesAndTheSlowdownThatItShows(int seed) {
        Random random = new Random(seed);
        RoutingEngine routing = List.of(
                        RoutingEngine.LASH, RoutingEngine.DFSSSP, RoutingEngine.MINHOP, RoutingEngine.ECMP)
                .get(seed % 4);
        Cluster cluster = Fabrics.cluster(12, 4, routing, 4);
        Topology start = Fabrics.random(cluster, 24, random);
        Topology target = Fabrics.random(cluster, 24, random);

        Plan plan = plan(start, target, new PlanOptions(Strategy.STAGED, Traffic.LIVE, null, false));

        assertSafe(plan, target);
        double baseline = Math.max(allToAll(cluster, start.links()), allToAll(cluster, target.links()));
        for (int done = 0; done < plan.stages().size(); done++) {
            Stage stage = plan.stages().get(done);
            for (Set<Link> links : List.of(stage.staying(plan.linksAfter(done)), plan.linksAfter(done + 1))) {
                assertThat(Lanes.fit(Wiring.of(new Topology(cluster, List.copyOf(links))), routing, 4))
                        .isTrue();
                assertThat(allToAll(cluster, links) / baseline).isLessThanOrEqualTo(stage.slowdown() + 1e-6);
            }
            assertThat(stage.slowdown()).isLessThanOrEqualTo(plan.maxSlowdown());
        }
    }

    private static double allToAll(Cluster cluster, Collection<Link> links) {
        int servers = cluster.servers().size();
        TrafficMatrix.Builder matrix = TrafficMatrix.builder();
        IntStream.range(0, servers * servers).forEach(pair -> matrix.add(pair / servers, pair % servers, 1));
        Design design = new Design(
                new Topology(cluster, List.copyOf(links)), cluster.routing(), Placement.inOrder(servers), null);
        return CostModel.cost(design, Workload.of(matrix.build(servers))).seconds();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSplitStartNeedsNoOverride(int seed) {
        Random random = new Random(seed);
        Cluster cluster = Fabrics.cluster(10, 5, RoutingEngine.LASH, 8);
        Topology target = Fabrics.random(cluster, 18, random);
        List<Link> some = Fabrics.random(cluster, 18, random).links().subList(0, seed % 9);

        Plan plan = plan(Fabrics.survey(some), target, PlanOptions.DEFAULT);

        assertSafe(plan, target);
        assertThat(plan.whyNotLive()).isNull();
    }

    @Test
    void aRingTakesTemporaryLinksIfItHasSparePortsAndIsRefusedIfNot() {
        int[] from = {0, 1, 2, 3, 4, 5};
        int[] to = {0, 2, 4, 1, 5, 3};
        Cluster roomy = Fabrics.cluster(6, 3, RoutingEngine.LASH, 8);
        Topology target = Fabrics.ring(roomy, to);
        assertThat(assertSafe(plan(Fabrics.ring(roomy, from), target, PlanOptions.DEFAULT), target))
                .isNotEmpty();

        Cluster tight = Fabrics.cluster(6, 2, RoutingEngine.LASH, 8);
        assertThatThrownBy(() -> plan(Fabrics.ring(tight, from), Fabrics.ring(tight, to), DRAINED))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("allowDisconnect");
        Plan forced = plan(
                Fabrics.ring(tight, from), Fabrics.ring(tight, to), new PlanOptions(Strategy.STAGED, null, null, true));
        assertThat(forced.disconnects()).isTrue();
        assertThat(forced.whyNotLive()).contains("separates");
    }

    @Test
    void theFourStepMethodBridgesDeletesAddsAndClearsUp() {
        Cluster cluster = Fabrics.cluster(6, 4, RoutingEngine.LASH, 8);
        Topology target = Fabrics.ring(cluster, 0, 2, 4, 1, 5, 3);

        Plan plan = plan(
                Fabrics.ring(cluster, 0, 1, 2, 3, 4, 5),
                target,
                new PlanOptions(Strategy.FOUR_STEP, null, null, false));

        assertThat(assertSafe(plan, target)).hasSize(5);
        assertThat(plan.stages().stream()
                        .map(stage -> stage.add().size() - stage.remove().size()))
                .containsExactly(5, -6, 6, -5);
        assertThat(plan.seconds(new Patchboard(cluster), name -> new Timings(1.3, 0.2, 0.08, 10, 1, 1, 1)))
                .isCloseTo(1.3 + 11 * 0.28 + 3 * 10, within(1e-9));
    }

    @Test
    void tunedTablesAndTightLimitsRuleOutLiveTraffic() {
        Random random = new Random(1);
        Cluster tuned = Fabrics.cluster(8, 4, RoutingEngine.TUNED, 1);
        assertThat(plan(Fabrics.random(tuned, 16, random), Fabrics.random(tuned, 16, random), PlanOptions.DEFAULT)
                        .whyNotLive())
                .contains("tuned");

        Cluster ring = Fabrics.cluster(6, 3, RoutingEngine.ECMP, 1);
        assertThatThrownBy(() -> plan(
                        Fabrics.ring(ring, 0, 1, 2, 3, 4, 5),
                        Fabrics.ring(ring, 0, 2, 4, 1, 5, 3),
                        new PlanOptions(Strategy.STAGED, null, 1.0, false)))
                .hasMessageContaining("no plan for live traffic");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void darkLinksHoldNothingTogether(int seed) {
        Random random = new Random(seed);
        Cluster cluster = Fabrics.cluster(8, 5, RoutingEngine.ECMP, 8);
        List<Link> start = Fabrics.random(cluster, 16, random).links();
        List<Link> dark = start.stream().filter(link -> random.nextInt(4) == 0).toList();
        Topology target = Fabrics.random(cluster, 18, random);

        Plan plan = plan(new Survey(start, dark, List.of(), List.of()), target, DRAINED);

        assertSafe(plan, target);
        for (int done = 0; done < plan.stages().size(); done++) {
            Set<Link> lit = Stage.of(dark, List.of()).staying(plan.linksAfter(done));
            assertThat(Fabrics.separates(8, lit, plan.stages().get(done).staying(lit)))
                    .isFalse();
        }
    }

    @Test
    void aDarkLinkIsMadeAnewUnlessItIsAStrangersOrTheOnlyWay() {
        Cluster cluster = Fabrics.cluster(4, 2, RoutingEngine.LASH, 8);
        Patchboard board = new Patchboard(cluster);
        Topology ring = Fabrics.ring(cluster, 0, 1, 2, 3);
        List<Link> dark = ring.links().subList(0, 2);
        Plan plan = plan(new Survey(ring.links(), dark, List.of(), List.of()), ring, PlanOptions.DEFAULT);

        assertThat(DarkLinks.remake(plan, board, Set.of()).remade(0)).containsExactly(dark.get(1));
        assertThat(DarkLinks.remake(plan, board, Set.copyOf(board.circuits(dark)))
                        .stages())
                .isEmpty();
    }

    @Test
    void whenTimeRunsOutThePlanIsForDrainedTrafficAndSaysWhy() {
        Random random = new Random(1);
        Cluster cluster = Fabrics.cluster(8, 4, RoutingEngine.LASH, 8);
        Survey start = Fabrics.survey(Fabrics.random(cluster, 16, random).links());
        Topology target = Fabrics.random(cluster, 16, random);

        Plan plan =
                Planner.plan(new Patchboard(cluster), start, target, PlanOptions.DEFAULT, () -> true, Runnable::run);

        assertSafe(plan, target);
        assertThat(plan.whyNotLive()).contains("routing-time");
    }

    @Test
    void aPortThatAForeignPatchHoldsIsNotUsed() {
        Cluster cluster = Fabrics.cluster(3, 2, RoutingEngine.LASH, 8);
        Survey start = new Survey(List.of(), List.of(), List.of(), List.of(new Patch(Bench.NAME, 1, 70)));

        assertThatThrownBy(() -> plan(start, Fabrics.ring(cluster, 0, 1, 2), DRAINED))
                .hasMessageContaining("s0 port 2")
                .hasMessageContaining("lab 1>70");
    }
}

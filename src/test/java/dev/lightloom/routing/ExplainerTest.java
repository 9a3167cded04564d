package dev.lightloom.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lightloom.fabric.Components;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.UniformCluster;
import dev.lightloom.routing.Explanation.BusyLink;
import dev.lightloom.routing.Explanation.Flow;
import dev.lightloom.routing.PlainRouting.Loads;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExplainerTest {
    private static final Percentage ROUNDING = withinPercentage(1e-9);

    static IntStream seeds() {
        return IntStream.rangeClosed(2, 17);
    }

    @Test
    void explainsAllToAllOnATorus() {
        Design design = new Design(RandomFabrics.torus(), RoutingEngine.LASH, Placement.inOrder(64), null);
        Workload workload = Workload.of(RandomFabrics.uniform(64));

        Explanation explanation = Explainer.explain(design, workload);

        assertThat(explanation.busiestLinks().get(0).seconds()).isEqualTo(192);
        assertThat(explanation.meanHops()).isCloseTo(2 * 64 / 63.0, ROUNDING);
        assertThat(explanation.diameter()).isEqualTo(4);
        assertThat(explanation.lanes()).isEqualTo(2);
        assertThat(explanation.creditLoop()).isFalse();
        assertThat(new LoadedFabric(design, workload).loads()).hasSize(64);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void namesTheHeaviestFlowsOfTheBusiestLink(int seed) {
        Random random = new Random(seed);
        Topology topology = RandomFabrics.irregular(random, seed);
        TrafficMatrix matrix =
                RandomFabrics.skewed(random, topology.cluster().servers().size());
        RoutingEngine routing = List.of(RoutingEngine.LASH, RoutingEngine.MINHOP, RoutingEngine.ECMP)
                .get(seed % 3);
        Design design = new Design(topology, routing, Placement.inOrder(matrix.endpoints()), null);
        Routes routes = Routes.of(design);
        PlainRouting plain = new PlainRouting(topology);

        BusyLink busiest =
                Explainer.explain(design, Workload.of(matrix)).busiestLinks().get(0);

        List<Flow> expected = new ArrayList<>();
        matrix.forEachFlow((source, target, bytes) -> {
            Loads loads = new Loads(new HashMap<>(), new HashMap<>(), new HashMap<>());
            plain.send(routes, source, target, bytes, loads);
            if (loads.fabric().containsKey(busiest.from())) {
                expected.add(new Flow(source, target, loads.fabric().get(busiest.from())));
            }
        });
        expected.sort(Comparator.comparingDouble(Flow::bytes).reversed());
        assertThat(busiest.seconds())
                .isEqualTo(CostModel.cost(design, Workload.of(matrix)).fabricSeconds());
        assertThat(busiest.bytes())
                .isCloseTo(expected.stream().mapToDouble(Flow::bytes).sum(), ROUNDING);
        assertThat(busiest.flows())
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> Math.abs(one - other) < 1e-3, Double.class)
                .isEqualTo(expected.subList(0, Math.min(5, expected.size())));
    }

    @ParameterizedTest
    @EnumSource(names = {"LASH", "DFSSSP", "MINHOP", "ECMP"})
    void theWorstFailureIsTheWorstOfAllCables(RoutingEngine routing) {
        Topology topology = RandomFabrics.regular(new Random(3), 10, 4);
        Workload workload = Workload.of(RandomFabrics.uniform(40));
        Design design = new Design(topology, routing, Placement.inOrder(40), null);
        double worst = topology.links().stream()
                .map(lost -> new Topology(topology.cluster(), without(topology, lost)))
                .mapToDouble(broken -> CostModel.cost(new Design(broken, routing, design.placement(), null), workload)
                        .seconds())
                .max()
                .orElseThrow();

        Explanation.Failure failure = Explainer.explain(design, workload).worstFailure();

        assertThat(failure.cablesTried()).isEqualTo(20);
        assertThat(failure.slowdown())
                .isCloseTo(worst / CostModel.cost(design, workload).seconds(), ROUNDING);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aCableWhoseLossSplitsTheFabricIsTheWorst(int seed) {
        Topology topology = RandomFabrics.irregular(new Random(seed), seed);
        List<Link> bridges = topology.links().stream()
                .filter(lost -> Components.of(seed, without(topology, lost)).count() > 1)
                .toList();
        Design design = new Design(topology, RoutingEngine.ECMP, Placement.inOrder(4), null);

        Explanation.Failure failure =
                Explainer.explain(design, Workload.of(RandomFabrics.uniform(4))).worstFailure();

        assertThat(failure.slowdown() == null).isEqualTo(!bridges.isEmpty());
        assertThat(bridges.contains(failure.link())).isEqualTo(!bridges.isEmpty());
    }

    @Test
    void oneSwitchWithoutTrafficHasNothingToExplain() {
        Topology alone = new Topology(UniformCluster.of(1, 2, 0, 100).expand(), List.of());
        Design design = new Design(alone, RoutingEngine.DFSSSP, Placement.inOrder(2), null);

        assertThat(Explainer.explain(design, Workload.of(TrafficMatrix.builder().build(2))))
                .isEqualTo(new Explanation(List.of(), 0, 0, 1, false, null));
    }

    private static List<Link> without(Topology topology, Link lost) {
        return topology.links().stream().filter(link -> !link.equals(lost)).toList();
    }
}

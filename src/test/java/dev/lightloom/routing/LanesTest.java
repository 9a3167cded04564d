package dev.lightloom.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.refusal.Refusal;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class LanesTest {
    static IntStream seeds() {
        return IntStream.rangeClosed(1, 14);
    }

    private static Topology fabric(int seed) {
        Random random = new Random(seed);
        return seed % 2 == 0
                ? RandomFabrics.irregular(random, 2 * seed)
                : RandomFabrics.regular(random, 2 * seed + 3, 4);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void lashAgreesWithThePlainRuleAtEveryLimit(int seed) {
        Wiring wiring = Wiring.of(fabric(seed));
        List<Integer> pairs = new PlainRouting(fabric(seed)).lashPairsPerLane(Routes.of(wiring, RoutingEngine.LASH));
        LashLanes reused = new LashLanes(wiring);

        assertThat(Lanes.needed(wiring, RoutingEngine.LASH)).isEqualTo(pairs.size());
        for (int limit = 1; limit <= pairs.size(); limit++) {
            assertThat(reused.count(limit)).isEqualTo(Math.min(limit + 1, pairs.size()));
            assertThat(reused.unplacedPairs(limit))
                    .isEqualTo(pairs.stream()
                            .skip(limit)
                            .mapToInt(Integer::intValue)
                            .sum());
        }
    }

    @Test
    void theWorkspaceFollowsItsWiring() {
        Wiring wiring = Wiring.of(RandomFabrics.regular(new Random(0), 40, 4));
        LashLanes reused = new LashLanes(wiring);

        for (int seed = 1; seed < 10; seed++) {
            wiring.copyFrom(Wiring.of(RandomFabrics.regular(new Random(seed), 40, 4)));
            assertThat(reused.unplacedPairs(2)).isEqualTo(new LashLanes(wiring).unplacedPairs(2));
        }
        IntStream.range(0, wiring.firstChannel(1)).forEach(wiring::disconnect);
        assertThat(reused.count(8)).isEqualTo(9);
    }

    /** OpenSM 3.3.23 needs 2 lanes for this torus under LASH, and 4 under DFSSSP. */
    @Test
    void aTorusNeedsWhatOpenSmReports() {
        Wiring torus = Wiring.of(RandomFabrics.torus());

        assertThat(Lanes.needed(torus, RoutingEngine.LASH)).isEqualTo(2);
        assertThat(Lanes.fit(torus, RoutingEngine.LASH, 2)).isTrue();
        assertThat(Lanes.needed(torus, RoutingEngine.DFSSSP)).isEqualTo(4);
        assertThat(Lanes.fit(torus, RoutingEngine.DFSSSP, 4)).isFalse();
        assertThat(Lanes.fit(torus, RoutingEngine.DFSSSP, 5)).isTrue();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSpareLaneOfDfssspCoversOtherLids(int seed) {
        Wiring wiring = Wiring.of(fabric(seed));
        DfssspEngine engine = new DfssspEngine(wiring);
        engine.refill();
        int[] lids = IntStream.range(0, wiring.switches()).toArray();
        Random random = new Random(seed);

        int most = IntStream.range(0, 10)
                .map(trial -> new DfssspLanes(engine, IntArrays.shuffle(lids, random)).count(15, Lanes.NEVER))
                .max()
                .orElseThrow();

        assertThat(Lanes.fit(wiring, RoutingEngine.DFSSSP, most - 1)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"LASH", "DFSSSP"})
    void aTopologyThatRunsOutOfLanesIsRefused(RoutingEngine engine) {
        Topology large = RandomFabrics.regular(new Random(1), 112, 4);

        assertThatThrownBy(() -> Lanes.check(large, engine))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("more virtual lanes than the cluster's 8");
        assertThatCode(() -> Lanes.check(large, RoutingEngine.ECMP)).doesNotThrowAnyException();
        assertThatCode(() -> Lanes.check(RandomFabrics.torus(), engine)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void creditLoopsAreFoundAsThePlainRuleFindsThem(int seed) {
        Routes minhop = Routes.of(Wiring.of(fabric(seed)), RoutingEngine.MINHOP);

        assertThat(CreditLoops.exist(minhop))
                .isEqualTo(new PlainRouting(fabric(seed))
                        .hasCreditLoop(minhop, minhop.destinations().adapters()));
    }

    @Test
    void theProofFailsForACreditLoopAndForACircle() {
        Wiring torus = Wiring.of(RandomFabrics.torus());
        TableEngine minhop = TableEngine.of(torus, RoutingEngine.MINHOP);
        minhop.refill();
        int[] table = minhop.table();
        Routes looping = Routes.of(torus, TunedTables.of(torus, table, new byte[table.length]));
        table[1] = torus.firstChannel(1);
        table[2] = torus.peer(table[1]);
        Routes circling = Routes.of(torus, TunedTables.of(torus, table, new byte[table.length]));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> CreditLoops.proveNone(looping))
                .withMessageContaining("credit loop");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CreditLoops.proveNone(circling))
                .withMessageContaining("circle");
    }

    @Test
    void aCountThatIsGivenUpIsNoVerdict() {
        Topology torus = RandomFabrics.torus();
        Design design = new Design(
                torus,
                RoutingEngine.LASH,
                Placement.inOrder(torus.cluster().servers().size()),
                null);

        assertThatThrownBy(() -> Lanes.check(torus, RoutingEngine.LASH, () -> true))
                .hasFieldOrPropertyWithValue("kind", Refusal.Kind.TOO_LARGE);
        assertThat(new DfssspEngine(Wiring.of(torus), () -> true).refill()).isFalse();
        assertThatThrownBy(() -> Lanes.check(torus, RoutingEngine.DFSSSP, () -> true))
                .hasFieldOrPropertyWithValue("kind", Refusal.Kind.TOO_LARGE);
        assertThat(Explainer.explain(design, Workload.of(RandomFabrics.uniform(4)), () -> true))
                .returns(null, Explanation::lanes)
                .returns(null, Explanation::creditLoop);
    }
}

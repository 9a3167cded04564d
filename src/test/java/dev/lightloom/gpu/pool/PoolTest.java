package dev.lightloom.gpu.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.lightloom.gpu.Curves;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Machine;
import dev.lightloom.gpu.Method;
import dev.lightloom.gpu.RcudaOptions;
import dev.lightloom.gpu.Samples;
import dev.lightloom.refusal.Refusal;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PoolTest {
    private Instant now = Instant.parse("2030-01-01T00:00:00Z");
    private Pool pool;
    private long ids;

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    private void open(List<Gpu> gpus, double rcudaShare, double minimumShare) {
        pool = new Pool(settings(rcudaShare, minimumShare), gpus, Map.of(), List.of());
    }

    private static PoolSettings settings(double rcudaShare, double minimumShare) {
        return new PoolSettings(rcudaShare, minimumShare, 4, 60, 600, 8, Curves.ASSUMED, RcudaOptions.DEFAULT);
    }

    private void release(UUID id) {
        pool.release(id, "tester", false);
    }

    private void pass(int seconds) {
        now = now.plusSeconds(seconds);
        pool.advanceTo(now);
    }

    private Allocation ask(Machine machine, int gpuCount, int priority) {
        pass(1);
        return pool.request(
                new UUID(0, ids++), null, new Owner("1", "tester"), new Terms(machine, gpuCount, priority, 60), true);
    }

    /** A machine whose transfers would take this share of a GPU by rCUDA, and a fifth of that by PCIe over Ethernet. */
    private Allocation ask(double load) {
        return ask(Samples.machine("m", load * 80_000, 4), 1, 0);
    }

    private Allocation askFor(Method method, double load, int gpuCount, int priority) {
        return ask(
                new Machine(
                        "m",
                        Samples.machine("m", load * 80_000, 4).applications(),
                        null,
                        method,
                        null,
                        null,
                        null,
                        null,
                        null),
                gpuCount,
                priority);
    }

    private Allocation askExclusive(int gpuCount, int priority) {
        return askFor(Method.PCIE_OVER_ETHERNET, 0, gpuCount, priority);
    }

    private Allocation now(Allocation allocation) {
        return pool.find(allocation.id()).orElseThrow();
    }

    @Test
    void earlyArrivalsCannotCloseTheGpusThatAreKeptForSharing() {
        open(Gpu.numbered(4), 0.25, 0.5);
        assertThat(Stream.generate(() -> ask(3)).limit(3))
                .allMatch(allocation -> allocation.method() == Method.PCIE_OVER_ETHERNET);
        assertThat(ask(3).reason()).contains("rcudaShare", "even alone it gets less than minimumShare");
        Allocation light = ask(0.1);
        assertThat(light.gpus()).containsExactly("g3");
        assertThatThrownBy(() -> pool.change(
                        light.id(), terms -> new Terms(Samples.machine("m", 300_000, 4), 1, 0, 60), List.of()))
                .hasMessageContaining("rcudaShare");
    }

    @Test
    void aGpuOfItsOwnGoesOnlyToAMachineThatGainsAndFirstToTheOneThatGainsMost() {
        open(Gpu.numbered(2), 0.5, 0.5);
        assertThat(ask(0.9).method()).isEqualTo(Method.RCUDA);
        Allocation owner = ask(3);
        Allocation gainsLess = ask(2.5);
        Allocation gainsMore = ask(4);
        release(owner.id());
        assertThat(now(gainsMore).gpus()).isEqualTo(owner.gpus());
        assertThat(now(gainsLess).status()).isEqualTo(AllocationStatus.WAITING);
    }

    @Test
    void neitherANewcomerNorAChangePushesAnyoneBelowTheMinimum() {
        open(Gpu.numbered(1), 1, 0.5);
        ask(0.9);
        Allocation second = ask(0.9);
        assertThat(ask(0.3).reason()).contains("minimumShare");
        assertThatThrownBy(() -> pool.change(
                        second.id(), terms -> new Terms(Samples.machine("m", 100_000, 4), 1, 0, 60), List.of()))
                .hasMessageContaining("minimumShare");
        assertThat(pool.usage().worstFraction()).isCloseTo(1 / 1.8, within(1e-3));
    }

    @Test
    void anExpiredLeaseKeepsItsGpusAndTheQueueGoesByPriority() {
        open(Gpu.numbered(1), 0, 0.5);
        Allocation holder = askExclusive(1, 0);
        Allocation low = askExclusive(1, 0);
        Allocation high = askExclusive(1, 5);
        pass(100);
        assertThat(now(holder).status()).isEqualTo(AllocationStatus.EXPIRED);
        assertThat(now(high).status()).isEqualTo(AllocationStatus.WAITING);
        release(holder.id());
        assertThat(now(high).deadline()).isEqualTo(now.plusSeconds(60));
        assertThat(now(low).status()).isEqualTo(AllocationStatus.WAITING);
    }

    @Test
    void smallRequestsPassALargeOneOnlyUntilItIsOverdue() {
        open(Gpu.numbered(2), 0, 0.5);
        Allocation first = askExclusive(1, 0);
        Allocation large = askExclusive(2, 0);
        Allocation passing = askExclusive(1, 0);
        assertThat(passing.status()).isEqualTo(AllocationStatus.ACTIVE);
        pass(600);
        release(first.id());
        assertThat(askExclusive(1, 0).reason()).contains("held back");
        release(passing.id());
        assertThat(now(large).gpus()).containsExactly("g0", "g1");
    }

    @Test
    void anOverdueOwnerLeavesSharersTheirShareAndNoMore() {
        open(Gpu.numbered(4), 0.25, 0.5);
        Allocation first = askExclusive(1, 0);
        Allocation second = askExclusive(2, 0);
        Allocation large = askExclusive(3, 0);
        pass(600);
        release(first.id());

        assertThat(askExclusive(1, 0).status()).isEqualTo(AllocationStatus.WAITING);
        assertThat(askFor(Method.RCUDA, 1.5, 1, 0).status()).isEqualTo(AllocationStatus.ACTIVE);
        assertThat(askFor(Method.RCUDA, 1.5, 1, 0).reason()).contains("held back");
        release(second.id());
        assertThat(now(large).gpus()).hasSize(3);
    }

    @Test
    void onlyAHigherPriorityPassesAnOverdueRequest() {
        open(Gpu.numbered(2), 0, 0.5);
        askExclusive(1, 0);
        askExclusive(2, 0);
        pass(600);
        Allocation heldBack = ask(0.1);

        assertThat(askFor(Method.RCUDA, 0.1, 1, 5).gpus()).containsExactly("g1");
        assertThat(now(heldBack).status()).isEqualTo(AllocationStatus.WAITING);
    }

    @Test
    void lightSharersCannotStarveAHeavyOne() {
        open(Gpu.numbered(1), 1, 0.5);
        Allocation light = askFor(Method.RCUDA, 0.5, 1, 0);
        Allocation heavy = askFor(Method.RCUDA, 1.8, 1, 0);
        pass(600);
        assertThat(askFor(Method.RCUDA, 0.5, 1, 0).reason()).contains("held back");
        release(light.id());
        assertThat(now(heavy).gpus()).containsExactly("g0");
    }

    @Test
    void aStreamOfSharersCannotStarveAnOwner() {
        open(Gpu.numbered(4), 0.25, 0.5);
        Deque<Allocation> sharers = new ArrayDeque<>();
        for (int count = 0; count < 8; count++) {
            sharers.add(askFor(Method.RCUDA, 0.5, 1, 0));
        }
        Allocation owner = askExclusive(2, 0);
        pass(600);
        for (int turn = 0; turn < 8; turn++) {
            Allocation newcomer = askFor(Method.RCUDA, 0.5, 1, 0);
            release(sharers.remove().id());
            sharers.add(newcomer);
        }
        assertThat(now(owner).gpus()).hasSize(2);
    }

    @Test
    void sharersCannotStarveAnOwnerThatIsPinnedToTheirGpu() {
        open(Gpu.numbered(4), 0.25, 0.5);
        Allocation sharer = ask(0.1);
        Allocation pinned = ask(pinnedOwner(sharer.gpus().get(0)), 1, 0);
        pass(600);

        assertThat(ask(0.1).gpus()).isNotEmpty().doesNotContainAnyElementsOf(sharer.gpus());
        release(sharer.id());
        assertThat(now(pinned).gpus()).isEqualTo(sharer.gpus());
    }

    private static Machine pinnedOwner(String gpu) {
        return new Machine("m", null, null, Method.PCIE_OVER_ETHERNET, null, null, gpu, null, null);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whileHoldersComeAndGoEveryRequestGetsItsTurn(int seed) {
        Random random = new Random(seed);
        open(Samples.mixedGpus(8, random), 0.25, 0.4);
        List<Allocation> live = new ArrayList<>();
        for (int step = 0; step < 400; step++) {
            if (live.size() < 16) {
                try {
                    live.add(ask(Samples.constrained("m", 8, random), random.nextInt(8) == 0 ? 3 : 1, 0));
                } catch (Refusal refusal) {
                    assertThat(refusal.kind()).isEqualTo(Refusal.Kind.IMPOSSIBLE);
                }
            } else {
                Allocation oldestHolder = live.stream()
                        .filter(allocation -> !now(allocation).gpus().isEmpty())
                        .findFirst()
                        .orElseThrow();
                release(oldestHolder.id());
                live.remove(oldestHolder);
            }
            pass(100);
            assertThat(live).allMatch(allocation -> allocation.createdAt().isAfter(now.minusSeconds(100 * 100)));
        }
    }

    @Test
    void timeAloneServesWhatAnotherOverdueRequestNoLongerHoldsBack() {
        open(Gpu.numbered(3), 0, 0.5);
        askExclusive(2, 0);
        askExclusive(2, 0);
        pass(600);
        Allocation small = askExclusive(1, 0);
        ask(pinnedOwner("g0"), 1, 5);
        assertThat(now(small).status()).isEqualTo(AllocationStatus.WAITING);

        pass(600);
        assertThat(now(small).gpus()).containsExactly("g2");
    }

    @Test
    void aRebalanceLeavesAloneWhatIsHeldBack() {
        open(Gpu.numbered(3), 0, 0.2);
        Allocation leaving = askExclusive(1, 0);
        askExclusive(1, 0);
        askFor(Method.RCUDA, 1, 1, 0);
        askFor(Method.RCUDA, 1, 1, 0);
        Allocation large = askExclusive(2, 0);
        pass(600);
        pool.usage().gpus().get(2).holders().forEach(holder -> pool.renew(holder.allocationId(), null));
        release(leaving.id());
        assertThat(pool.rebalancer().plan(2).moves()).isEmpty();

        release(large.id());
        assertThat(pool.rebalancer().plan(2).moves()).hasSize(1);
    }

    @Test
    void aSmallerRcudaShareServesTheQueueAndALargerOneEvictsNobody() {
        open(Gpu.numbered(2), 0.5, 0.5);
        askExclusive(1, 0);
        Allocation second = askExclusive(1, 0);
        pool.changeSettings(settings(0, 0.5), "admin");
        pool.changeSettings(settings(1, 0.5), "admin");

        assertThat(now(second).gpus()).containsExactly("g1");
    }

    @Test
    void whatTheEmptyPoolCouldNotGiveIsRefusedAndRecorded() {
        open(Gpu.numbered(4), 0.25, 0.5);
        assertThatThrownBy(() -> askExclusive(4, 0))
                .hasMessageContainingAll("Even the empty pool", "rcudaShare keeps 1 of 4");
        assertThatThrownBy(() -> askExclusive(5, 0)).hasMessageContaining("gpuCount is 5");
        assertThat(pool.takeChanges().decisions())
                .extracting(PoolDecision::kind)
                .containsExactly(PoolDecision.Kind.REFUSED, PoolDecision.Kind.REFUSED);
    }

    @Test
    void aRebalanceGivesAnOwnedGpuToTheMachineThatNeedsItIfTwoMayMove() {
        open(Gpu.numbered(2), 0.5, 0.2);
        Allocation early = ask(1.1);
        ask(0.1);
        Allocation late = ask(4);
        assertThat(pool.rebalancer().plan(1).moves()).isEmpty();

        RebalancePlan plan = pool.rebalancer().plan(2);
        assertThat(now(late).method()).isEqualTo(Method.RCUDA);
        pool.apply(plan);
        assertThat(now(late).gpus()).isEqualTo(early.gpus());
        assertThat(pool.usage().totalBytesPerSecond())
                .isEqualTo(plan.after().totalBytesPerSecond())
                .isGreaterThan(2 * plan.before().totalBytesPerSecond());
    }

    @Test
    void aRebalanceReplacesOnlyTheFailedGpuOfSeveral() {
        open(Gpu.numbered(4), 0, 0.5);
        Allocation wide = askExclusive(3, 0);
        pool.setState("g1", GpuState.FAILED);
        assertThat(pool.describe(now(wide)).failedGpus()).containsExactly("g1");

        RebalancePlan plan = pool.rebalancer().plan(1);
        assertThat(plan.stranded()).isEmpty();
        assertThat(plan.steps())
                .filteredOn(step -> step.gpu() != null)
                .extracting(step -> step.action() + " " + step.gpu())
                .containsExactly("DETACH g1", "ATTACH g3");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noSequenceOfRequestsBreaksARule(int seed) {
        Random random = new Random(seed);
        List<Gpu> gpus = Samples.mixedGpus(8, random);
        open(gpus, 0.25, 0.4);
        Map<UUID, Allocation> stored = new LinkedHashMap<>();
        for (int step = 0; step < 300; step++) {
            PoolUsage before = pool.usage();
            Throwable refusal = catchThrowable(() -> act(random, List.copyOf(stored.keySet())));
            PoolChanges changes = pool.takeChanges();
            if (refusal != null) {
                assertThat(refusal).isInstanceOf(Refusal.class);
                assertThat(changes.decisions())
                        .allMatch(decision -> Set.of(PoolDecision.Kind.REFUSED, PoolDecision.Kind.EXPIRED)
                                .contains(decision.kind()));
            }
            for (Allocation changed : changes.allocations()) {
                Allocation old = stored.put(changed.id(), changed);
                if (old != null && !old.gpus().isEmpty() && !old.gpus().equals(changed.gpus())) {
                    assertThat(changes.decisions())
                            .anyMatch(decision -> changed.id().equals(decision.allocationId())
                                    && Set.of(
                                                    PoolDecision.Kind.MOVED,
                                                    PoolDecision.Kind.CHANGED,
                                                    PoolDecision.Kind.RELEASED)
                                            .contains(decision.kind()));
                }
            }
            stored.values().removeIf(allocation -> allocation.status() == AllocationStatus.RELEASED);
            verify(gpus, stored.values(), before);
        }
    }

    private void act(Random random, List<UUID> live) {
        int action = live.isEmpty() ? 0 : random.nextInt(12);
        UUID id = live.isEmpty() ? null : live.get(random.nextInt(live.size()));
        switch (action) {
            case 0, 1, 2, 3, 4 ->
                ask(Samples.constrained("m", 8, random), random.nextInt(5) == 0 ? 2 : 1, random.nextInt(2));
            case 5, 6, 7 -> release(id);
            case 8 -> pool.renew(id, 500);
            case 9 ->
                pool.change(
                        id,
                        terms -> new Terms(
                                terms.machine()
                                        .needing(
                                                Samples.drawn("m", 100_000, random)
                                                        .applications(),
                                                random.nextInt(12)),
                                terms.gpuCount() + random.nextInt(2),
                                0,
                                60),
                        List.of());
            case 10 ->
                pool.setState(
                        "g" + random.nextInt(8), List.of(GpuState.values()).get(Math.max(0, random.nextInt(8) - 4)));
            default -> {
                RebalancePlan plan = pool.rebalancer().plan(3);
                assertThat(plan.moves()).hasSizeLessThanOrEqualTo(3);
                pool.apply(plan);
            }
        }
    }

    private void verify(List<Gpu> gpus, Collection<Allocation> stored, PoolUsage before) {
        assertThat(stored)
                .allMatch(allocation -> Set.copyOf(allocation.gpus()).size()
                        == (allocation.status() == AllocationStatus.WAITING
                                ? 0
                                : allocation.terms().gpuCount()));
        List<PoolUsage.GpuUsage> usages = pool.usage().gpus();
        for (int index = 0; index < gpus.size(); index++) {
            Gpu gpu = gpus.get(index);
            PoolUsage.GpuUsage usage = usages.get(index);
            List<Allocation> holders = stored.stream()
                    .filter(allocation -> allocation.gpus().contains(gpu.name()))
                    .toList();
            List<Machine> group =
                    holders.stream().map(holder -> holder.terms().machine()).toList();
            assertThat(usage.holders()).hasSameSizeAs(holders).hasSizeLessThanOrEqualTo(4);
            assertThat(holders).allMatch(holder -> Samples.allowed(gpu, holder.method(), group));
            assertThat(holders.size() < 2 || usage.load() <= 1 / 0.4)
                    .as("%s", usage)
                    .isTrue();
            assertThat(usage.state() == GpuState.IN_SERVICE
                            || holders.size()
                                    <= before.gpus().get(index).holders().size())
                    .isTrue();
        }
    }
}

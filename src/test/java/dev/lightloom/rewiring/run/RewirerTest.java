package dev.lightloom.rewiring.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.simulated.Fault;
import dev.lightloom.rewiring.Fabrics;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Survey;
import dev.lightloom.rewiring.plan.DarkLinks;
import dev.lightloom.rewiring.plan.PlanOptions;
import dev.lightloom.rewiring.plan.Planner;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RewirerTest {
    private static final Cluster CLUSTER = Fabrics.cluster(8, 4, RoutingEngine.LASH, 8);
    private static final Topology START = Fabrics.random(CLUSTER, 15, new Random(1));
    private static final Topology TARGET = Fabrics.random(CLUSTER, 15, new Random(2));

    private static Drill drill(Bench bench, Survey start) {
        return new Drill(
                bench,
                Planner.plan(new Patchboard(CLUSTER), start, TARGET, PlanOptions.DEFAULT, () -> false, Runnable::run),
                TARGET);
    }

    private static Drill drill(Dialect dialect) {
        return drill(new Bench(dialect, 40, true, 16), Fabrics.survey(START.links()));
    }

    private static Position run(Drill drill, Phase expected) {
        Position end = drill.run();
        assertThat(end.phase()).as("%s", drill.transcript).isEqualTo(expected);
        drill.assertTruthful(end);
        return end;
    }

    /** Does something once, as the second stage begins. */
    private static void inSecondStage(Drill drill, Runnable event) {
        AtomicBoolean done = new AtomicBoolean();
        drill.atJournal = () -> {
            if (drill.position().stage() == 2 && !done.getAndSet(true)) {
                event.run();
            }
        };
    }

    private static void afterFirstCommand(Drill drill, Runnable event) {
        AtomicBoolean done = new AtomicBoolean();
        drill.atJournal = () -> {
            if (!drill.sent.isEmpty() && !done.getAndSet(true)) {
                event.run();
            }
        };
    }

    @ParameterizedTest
    @EnumSource
    void takesAsLongAsTheEstimateWithItsPauses(Dialect dialect) {
        Timings timings = new Timings(1.3, 0.2, 0.08, 7, 1, 1, 1);
        Drill drill = drill(new Bench(Bench.NAME, dialect, 40, false, 16, timings), Fabrics.survey(START.links()));

        run(drill, Phase.APPLIED);

        assertThat(drill.plan.stages()).hasSizeGreaterThan(1);
        assertThat(drill.bench.now()).isCloseTo(drill.plan.seconds(drill.board, name -> timings), within(1e-3));
    }

    @ParameterizedTest
    @EnumSource
    void aDarkOrHalfMadeLinkRollsBack(Dialect dialect) {
        for (Fault fault : List.of(Fault.DARK_LINK, Fault.HALF_LINK)) {
            Drill drill = drill(dialect);
            AtomicBoolean done = new AtomicBoolean();
            drill.bench.device.sabotage((command, changes) -> drill.position().stage() == 2
                            && command.matches("(ENT|.* create|.* add).*")
                            && !done.getAndSet(true)
                    ? fault
                    : null);

            assertThat(run(drill, Phase.ROLLED_BACK).reason())
                    .contains("in stage 2", fault == Fault.DARK_LINK ? "is dark" : dialect.isTl1() ? "" : "half made");
        }
    }

    @Test
    void aCommandThatTookEffectIsNotSentAgain() {
        for (Fault fault : List.of(Fault.LOST_REPLY, Fault.LATE, Fault.CUT_AFTER)) {
            Drill drill = drill(Dialect.POLATIS_TL1);
            drill.bench.device.inject(fault, 0, Integer.MAX_VALUE);

            run(drill, Phase.APPLIED);

            assertThat(drill.sent).doesNotHaveDuplicates();
        }
    }

    @Test
    void aSwitchThatDeniesTheFirstCommandOfEverySessionIsStillReached() {
        Drill drill = drill(Dialect.CALIENT_TL1);
        AtomicBoolean justLoggedIn = new AtomicBoolean();
        AtomicInteger lists = new AtomicInteger();
        drill.bench.device.sabotage((command, changes) -> {
            if (justLoggedIn.getAndSet(command.startsWith("ACT-USER"))) {
                return Fault.REFUSAL;
            }
            return command.startsWith("RTRV") && lists.incrementAndGet() == 2 ? Fault.CUT_BEFORE : null;
        });

        run(drill, Phase.APPLIED);

        assertThat(drill.bench.device.logins()).isEqualTo(2);
    }

    @Test
    void aSwitchThatRefusesEverythingLeavesTheExactDifference() {
        Drill drill = drill(Dialect.POLATIS_TL1);
        drill.bench.device.inject(Fault.REFUSAL, 1, Integer.MAX_VALUE);

        Position end = run(drill, Phase.ROLLBACK_FAILED);

        assertThat(end.difference().missing())
                .isEqualTo(drill.plan.stages().get(0).remove());
        assertThat(end.contactLost()).isFalse();
        assertThat(end.connected()).isTrue();
        assertThat(end.reason()).contains("on the way back, optical switch 'lab' refused a command");
    }

    @Test
    void aSwitchThatGoesAwayLeavesADifferenceMarkedAsUnverified() {
        Drill drill = drill(Dialect.SONIC);
        inSecondStage(drill, () -> drill.bench.device.sabotage((command, changes) -> Fault.CUT_BEFORE));

        assertThat(run(drill, Phase.ROLLBACK_FAILED).contactLost()).isTrue();
    }

    @Test
    void aStalePlanChangesNothing() {
        Drill drill = drill(Dialect.CALIENT_TL1);
        drill.bench.device.darken(drill.board.patches(START.links()).get(0));

        assertThat(run(drill, Phase.DECLINED).reason()).contains("stale", "dark");
        assertThat(drill.sent).isEmpty();
    }

    @Test
    void aPatchThatAppearsOnANeededPortIsLeftAlone() {
        Drill drill = drill(Dialect.POLATIS_TL1);
        Set<Patch> freed =
                Set.copyOf(drill.board.patches(drill.plan.stages().get(0).remove()));
        Patch intruder = drill.board.patches(drill.plan.stages().get(0).add()).stream()
                .filter(added -> freed.stream().anyMatch(old -> old.from() == added.from()))
                .map(added -> new Patch(Bench.NAME, added.from(), 35))
                .findFirst()
                .orElseThrow();
        drill.bench.device.sabotage((command, changes) -> {
            if (drill.bench.device.reading().patches().stream().noneMatch(patch -> patch.from() == intruder.from())) {
                drill.bench.device.patch(List.of(intruder));
            }
            return null;
        });

        Position end = drill.run();

        assertThat(end.phase()).isEqualTo(Phase.ROLLBACK_FAILED);
        assertThat(end.difference().loosePatches()).containsExactly(intruder);
        assertThat(drill.bench.device.reading().patches()).contains(intruder);
    }

    /** The switch replaces busy ports, and the patch comes while the stage's first command is at work. */
    @ParameterizedTest
    @EnumSource
    void aPatchThatAppearsBetweenTwoAdditionsIsLeftAlone(Dialect dialect) {
        Drill drill = drill(new Bench(dialect, 40, true, 1), Fabrics.survey(List.of()));
        Patch intruder = new Patch(
                Bench.NAME,
                Collections.max(drill.board.circuits(TARGET.links())).a(),
                35);
        afterFirstCommand(drill, () -> drill.bench.device.patch(List.of(intruder)));

        Position end = drill.run();

        assertThat(drill.bench.device.reading().only(drill.board::touches).patches())
                .containsExactly(intruder);
        assertThat(end.phase()).isEqualTo(Phase.ROLLED_BACK);
        assertThat(end.reason()).contains(intruder.toString());
    }

    /** A Polatis deletes by input, whatever that is patched to by then. */
    @Test
    void aPatchThatAppearsBetweenTwoRemovalsIsLeftAlone() {
        Drill drill = drill(new Bench(Dialect.POLATIS_TL1, 40, true, 1), Fabrics.survey(START.links()));
        Patch intruder = new Patch(
                Bench.NAME,
                Collections.max(drill.board.circuits(drill.plan.stages().get(0).remove()))
                        .a(),
                35);
        afterFirstCommand(drill, () -> drill.bench.device.patch(List.of(intruder)));

        drill.run();

        assertThat(drill.bench.device.reading().patches()).contains(intruder);
    }

    @Test
    void aLinkThatGoesDarkBetweenTwoRemovalsStopsThem() {
        Drill drill = drill(new Bench(Dialect.POLATIS_TL1, 40, true, 1), Fabrics.survey(START.links()));
        Set<Link> staying = drill.plan.stages().get(0).staying(START.links());
        drill.bench.device.observe(reading -> {});
        afterFirstCommand(drill, () -> drill.bench.device.darken(Collections.min(drill.board.patches(staying))));

        assertThat(drill.run().reason()).contains("gone or dark");
        assertThat(drill.plan.stages().get(0).remove()).hasSizeGreaterThan(1);
        assertThat(drill.sent).filteredOn(command -> command.makes().isEmpty()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void aDarkLinkOfTheTargetIsMadeAnewOnce(Dialect dialect) {
        for (boolean broken : new boolean[] {false, true}) {
            Link dark = TARGET.links().get(TARGET.links().size() / 2);
            Patchboard board = new Patchboard(CLUSTER);
            Plan nothing = new Plan(
                    new Survey(TARGET.links(), List.of(dark), List.of(), List.of()), List.of(), 2.0, null, false);
            Drill drill =
                    new Drill(new Bench(dialect, 40, false, 16), DarkLinks.remake(nothing, board, Set.of()), TARGET);
            drill.bench.device.observe(reading -> {});
            drill.bench.device.darken(board.patches(List.of(dark)).get(0));
            drill.bench.device.inject(Fault.DARK_LINK, 0, broken ? Integer.MAX_VALUE : 0);

            assertThat(drill.run().phase()).as("%s", drill.transcript).isEqualTo(Phase.APPLIED);
            assertThat(drill.sent).isNotEmpty().doesNotHaveDuplicates();
            assertThat(Survey.of(board, drill.bench.device.reading(), List.of()))
                    .isEqualTo(new Survey(TARGET.links(), broken ? List.of(dark) : List.of(), List.of(), List.of()));
        }
    }

    @Test
    void aSwitchThatRestartsEmptyIsGivenItsStartAgain() {
        Drill drill = drill(Dialect.POLATIS_TL1);
        inSecondStage(drill, () -> {
            drill.bench.device.observe(reading -> {});
            drill.bench.device.unpatch(
                    drill.bench.device.reading().only(drill.board::owns).patches());
            throw new Drill.Crash();
        });

        assertThat(run(drill, Phase.ROLLED_BACK).reason()).contains("gone or dark");
    }

    @Test
    void pastTheDeadlineAHealthyRunFinishesAndRecoveryWaits() {
        Drill healthy = drill(Dialect.POLATIS_TL1);
        inSecondStage(healthy, () -> healthy.pastDeadline = true);
        run(healthy, Phase.APPLIED);

        Drill crashed = drill(Dialect.POLATIS_TL1);
        inSecondStage(crashed, () -> {
            crashed.pastDeadline = true;
            crashed.sent.clear();
            throw new Drill.Crash();
        });
        assertThat(run(crashed, Phase.HELD).difference().isNone()).isFalse();
        assertThat(crashed.sent).isEmpty();
    }

    @Test
    void aShutdownWaitsForTheEndOfTheStage() {
        Drill drill = drill(Dialect.ROME);
        drill.atJournal = () -> drill.suspended = !drill.sent.isEmpty();

        assertThat(drill.run()).extracting(Position::phase, Position::stage).containsExactly(Phase.ADVANCING, 2);
        assertThat(Survey.of(drill.board, drill.bench.device.reading(), List.of()))
                .isEqualTo(Fabrics.survey(drill.plan.linksAfter(1)));

        drill.atJournal = () -> {};
        drill.suspended = false;
        run(drill, Phase.APPLIED);
    }

    @Test
    void aStageThatAShutdownInterruptsIsLeftToTheNextExecutor() {
        Drill drill = drill(Dialect.ROME);
        drill.bench.device.sabotage((command, changes) -> {
            if (drill.sent.size() == 2 && !changes && !drill.suspended) {
                drill.suspended = true;
                throw new CancellationException("Interrupted");
            }
            return null;
        });

        assertThat(drill.run()).extracting(Position::phase, Position::stage).containsExactly(Phase.ADVANCING, 1);

        drill.bench.device.sabotage((command, changes) -> null);
        drill.suspended = false;
        run(drill, Phase.APPLIED);
    }

    @Test
    void aCancelDuringTheLastCommandRollsBack() {
        Drill undisturbed = drill(Dialect.POLATIS_TL1);
        run(undisturbed, Phase.APPLIED);
        Drill drill = drill(Dialect.POLATIS_TL1);
        drill.atJournal = () -> drill.cancelled = drill.sent.size() >= undisturbed.sent.size();

        assertThat(run(drill, Phase.ROLLED_BACK).reason()).contains("cancelled");
    }

    @Test
    void aRollbackWaitsForAnAcceptedRemovalThatIsSlowToShow() {
        Drill drill = drill(new Bench(Dialect.POLATIS_TL1, 40, false, 1), Fabrics.survey(START.links()));
        AtomicInteger listsToGo = new AtomicInteger(-1);
        drill.bench.device.sabotage((command, changes) -> {
            if (changes && drill.sent.size() == 2) {
                drill.bench.device.patch(drill.sent.get(0).breaks());
                listsToGo.set(2);
                return Fault.REFUSAL;
            }
            if (command.startsWith("RTRV-PATCH") && listsToGo.decrementAndGet() == 0) {
                drill.bench.device.unpatch(drill.sent.get(0).breaks());
            }
            return null;
        });

        run(drill, Phase.ROLLED_BACK);

        assertThat(drill.sent).hasSize(3);
        assertThat(drill.sent.get(2).makes()).isEqualTo(drill.sent.get(0).breaks());
    }

    @Test
    void aRollbackPausesAfterAStageThatItCouldNotUndo() {
        Timings timings = new Timings(0, 0, 0, 7, 1, 1, 1);
        Drill drill = drill(
                new Bench(Bench.NAME, Dialect.POLATIS_TL1, 40, false, 16, timings), Fabrics.survey(START.links()));
        Map<Integer, Double> first = new HashMap<>();
        Map<Integer, Double> last = new HashMap<>();
        drill.bench.device.sabotage((command, changes) -> {
            int stage = drill.position().stage();
            if (changes && drill.position().phase() == Phase.REVERTING) {
                first.putIfAbsent(stage, drill.bench.now());
                last.put(stage, drill.bench.now());
            }
            return stage == 2 && command.startsWith("ENT") ? Fault.REFUSAL : null;
        });

        run(drill, Phase.ROLLED_BACK);

        assertThat(drill.transcript).contains("could not be undone in full");
        assertThat(first.get(1) - last.get(2)).isGreaterThanOrEqualTo(timings.settle());
    }

    @ParameterizedTest
    @EnumSource
    void halfOfAWantedLinkIsClearedAndMadeAnew(Dialect dialect) {
        Patch half = new Patchboard(CLUSTER).patches(TARGET.links()).get(1);

        run(
                drill(new Bench(dialect, 40, false, 16), new Survey(List.of(), List.of(), List.of(half), List.of())),
                Phase.APPLIED);
    }

    @Test
    void aRollbackToADarkStartRemovesEverything() {
        Drill drill = drill(new Bench(Dialect.POLATIS_TL1, 40, false, 4), Fabrics.survey(List.of()));
        drill.bench.device.inject(Fault.REFUSAL, 2, 1);

        run(drill, Phase.ROLLED_BACK);
    }
}

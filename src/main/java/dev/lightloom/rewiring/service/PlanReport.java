package dev.lightloom.rewiring.service;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.LinkChanges;
import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Timings;
import dev.lightloom.rewiring.Difference;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Stage;
import dev.lightloom.rewiring.Strategy;
import dev.lightloom.rewiring.format.PlanSummary;
import dev.lightloom.rewiring.format.StageView;
import dev.lightloom.rewiring.run.Sessions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells a plan out for whoever has to approve it. */
final class PlanReport {
    private final Plan plan;
    private final Patchboard board;
    private final Cluster cluster;
    private final Set<Link> target;
    private final Function<String, Timings> timings;
    private final LinkChanges changes;
    private final boolean byHand;

    PlanReport(Plan plan, Patchboard board, Topology target, Function<String, Timings> timings) {
        this.plan = plan;
        this.board = board;
        this.cluster = board.cluster();
        this.target = new HashSet<>(target.movableLinks());
        this.timings = timings;
        changes = LinkChanges.between(plan.start().links(), this.target);
        byHand = board.opticalSwitches().isEmpty() || board.isByHand(changes);
    }

    /** The sessions are those that the plan's survey was read through. */
    List<StageView> stages(Sessions sessions) {
        return IntStream.range(0, plan.stages().size())
                .mapToObj(index -> stage(index, sessions))
                .toList();
    }

    private StageView stage(int index, Sessions sessions) {
        Stage stage = plan.stages().get(index);
        return new StageView(
                index + 1,
                NamedLink.of(stage.remove(), cluster),
                NamedLink.of(stage.add(), cluster),
                NamedLink.of(temporary(stage), cluster),
                stage.slowdown(),
                plan.seconds(index, board, timings),
                Stream.concat(
                                sessions.disconnect(plan.removals(index, board)).stream(),
                                sessions.connect(board.circuits(stage.add())).stream())
                        .map(command -> new StageView.CommandView(command.opticalSwitch(), command.text()))
                        .toList(),
                byHand ? checklist(stage) : null);
    }

    private List<Link> temporary(Stage stage) {
        return stage.add().stream().filter(link -> !target.contains(link)).toList();
    }

    private List<String> checklist(Stage stage) {
        List<String> steps = new ArrayList<>();
        stage.remove().forEach(link -> steps.add("Unplug the cable from " + cluster.describe(link) + "."));
        stage.add()
                .forEach(link ->
                        steps.add((target.contains(link) ? "Plug in a cable from " : "Plug in a temporary cable from ")
                                + cluster.describe(link) + "."));
        steps.add(
                stage.add().isEmpty()
                        ? "Wait until the fabric has been routed anew."
                        : "Wait until the new links are up and the fabric has been routed anew.");
        return steps;
    }

    PlanSummary summary(
            Strategy strategy, @Nullable Double savedPerRun, List<Circuit> adopted, List<String> otherWarnings) {
        int temporary = plan.stages().stream()
                .mapToInt(stage -> temporary(stage).size())
                .sum();
        // Nobody knows how long hands take, so a checklist is priced as the paper's switch would do it.
        double seconds = byHand
                ? RewiringTimes.PAPER.seconds(
                        changes.added().size() + temporary, changes.removed().size() + temporary)
                : plan.seconds(board, timings);
        List<String> warnings = new ArrayList<>(otherWarnings);
        warnings.addAll(darkLinkWarnings());
        return new PlanSummary(
                strategy,
                byHand,
                target.size() - changes.added().size(),
                changes.removed().size(),
                changes.added().size(),
                temporary,
                Math.round(seconds * 1000) / 1000.0,
                plan.whyNotLive() == null,
                plan.whyNotLive(),
                plan.maxSlowdown(),
                plan.stages().stream()
                        .map(Stage::slowdown)
                        .filter(Objects::nonNull)
                        .max(Double::compare)
                        .orElse(null),
                plan.disconnects(),
                savedPerRun,
                breakEven(seconds, savedPerRun),
                adopted,
                warnings);
    }

    private List<String> darkLinkWarnings() {
        List<Link> remade =
                plan.stages().isEmpty() ? List.of() : plan.remade(plan.stages().size() - 1);
        List<Link> left = LinkChanges.between(plan.start().dark(), remade).removed().stream()
                .filter(target::contains)
                .toList();
        List<String> warnings = new ArrayList<>();
        if (!remade.isEmpty()) {
            warnings.add(
                    "These links are dark, and the last stage makes them anew: "
                            + Difference.some(remade, cluster::describe)
                            + ". One that stays dark does not stop the rewiring, and shows as drift. One that the switch refuses to make does stop it.");
        }
        if (!left.isEmpty()) {
            warnings.add(
                    "These links are dark, and stay as they are: " + Difference.some(left, cluster::describe)
                            + ". Plan with remakeDark to have them made anew, unless one is somebody else's or alone joins two parts.");
        }
        return warnings;
    }

    private static @Nullable Long breakEven(double seconds, @Nullable Double savedPerRun) {
        if (savedPerRun == null || (savedPerRun <= 0 && seconds > 0)) {
            return null;
        }
        return seconds == 0 ? 0 : (long) Math.ceil(seconds / savedPerRun);
    }
}

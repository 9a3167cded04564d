package dev.lightloom.rewiring.run;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.lightloom.fabric.Components;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.OpticalPort;
import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Reading;
import dev.lightloom.rewiring.Connectivity;
import dev.lightloom.rewiring.Difference;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Stage;
import dev.lightloom.rewiring.Survey;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One stage in one direction. It works out, from a reading alone, what is left to do. Only patches that the plan names
 * are ever removed, and a circuit is only ever made on free ports.
 */
final class Leg {
    private final Patchboard board;
    private final Plan plan;
    private final boolean forward;
    private final Set<Link> goalLinks;
    private final Set<Circuit> goal;

    /** The part of the goal that this leg makes. */
    private final Set<Circuit> made;

    private final Set<Patch> removable = new HashSet<>();

    /** Circuits that count as there even without light. */
    private final Set<Circuit> excused;

    /** Those of them that the leg is yet to make anew, and that need light until then. */
    private final Set<Circuit> toRemake;

    /** @param stage from 1 */
    Leg(Patchboard board, Plan plan, int stage, boolean forward, Set<Circuit> excused) {
        this.board = board;
        this.plan = plan;
        this.forward = forward;
        this.excused = excused;
        Stage changes = plan.stages().get(stage - 1);
        goalLinks = plan.linksAfter(forward ? stage : stage - 1);
        goal = new HashSet<>(board.circuits(goalLinks));
        made = new HashSet<>(board.circuits(forward ? changes.add() : changes.remove()));
        toRemake = new HashSet<>(board.circuits(forward ? plan.remade(stage - 1) : List.of()));
        // Going back, what a later leg could not undo is tried again.
        for (Stage other :
                plan.stages().subList(stage - 1, forward ? stage : plan.stages().size())) {
            removable.addAll(board.patches(other.add()));
            removable.addAll(board.patches(other.remove()));
        }
        if (forward && stage == 1) {
            removable.addAll(plan.start().strays());
        }
    }

    boolean isForward() {
        return forward;
    }

    boolean isWorking(Circuit circuit, Reading now) {
        return now.isUp(circuit) || (now.holds(circuit) && excused.contains(circuit) && !toRemake.contains(circuit));
    }

    /** One try is all that a link gets which was dark at the start. */
    void madeAnew(List<Circuit> circuits) {
        circuits.forEach(toRemake::remove);
    }

    /** Going back, a link that was never touched is not the leg's to answer for. */
    private boolean isInOrder(Circuit circuit, Reading now) {
        return (forward || made.contains(circuit)) ? isWorking(circuit, now) : now.holds(circuit);
    }

    /** The patches that have to go: those the goal lacks, and the leg's own circuits that came out wrong. */
    List<Patch> surplus(Reading now) {
        return now.patches().stream()
                .filter(patch -> removable.contains(patch)
                        && !(goal.contains(patch.circuit()) && isInOrder(patch.circuit(), now)))
                .sorted(Comparator.comparing(Patch::circuit).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** Whether one of the leg's own circuits is there in part, or without light so far. */
    boolean hasUnfinished(Reading now) {
        return made.stream()
                .anyMatch(circuit ->
                        !isWorking(circuit, now) && circuit.patches().stream().anyMatch(now.patches()::contains));
    }

    /** As much of the surplus as can go without separating switches that the goal joins. */
    List<Patch> safeToRemove(Reading now) {
        List<Patch> surplus = surplus(now);
        if (plan.disconnects() || surplus.isEmpty()) {
            return surplus;
        }
        Survey survey = Survey.of(board, now, plan.start().links());
        Connectivity connectivity = new Connectivity(board, survey);
        Components wanted = connectivity.groups(goalLinks.stream());
        Set<Link> going = surplus.stream()
                .map(Patch::circuit)
                .filter(now::holds)
                .flatMap(circuit -> board.link(circuit).stream())
                .collect(toCollection(TreeSet::new));
        // Going back to a split start undoes the links that joined its parts.
        Predicate<Link> withinPart = link -> wanted.groupOf(link.a().switchIndex())
                == wanted.groupOf(link.b().switchIndex());
        Set<Link> needed = connectivity.needed(
                survey.links().stream().filter(withinPart).toList(),
                going.stream().filter(withinPart).toList());
        Set<Patch> kept = Set.copyOf(board.patches(needed));
        return surplus.stream().filter(patch -> !kept.contains(patch)).toList();
    }

    /** The goal's circuits that are missing and whose ports are free. A switch might evict whatever holds a busy one. */
    List<Circuit> addable(Reading now) {
        Set<OpticalPort> busy = portsOf(now.patches().stream());
        return goal.stream()
                .filter(circuit ->
                        Patchboard.endsOf(circuit.patches().get(0)).stream().noneMatch(busy::contains))
                .sorted()
                .toList();
    }

    private static Set<OpticalPort> portsOf(Stream<Patch> patches) {
        return patches.flatMap(patch -> Patchboard.endsOf(patch).stream()).collect(toSet());
    }

    /** Why the stage is no longer the one that was planned, and judged safe. */
    Optional<String> obstacle(Reading now) {
        List<Circuit> lost = goal.stream()
                .filter(circuit -> !made.contains(circuit) && !isWorking(circuit, now))
                .sorted()
                .toList();
        if (!lost.isEmpty()) {
            return Optional.of("links that the stage relies on are gone or dark: " + describe(lost));
        }
        Set<OpticalPort> wanted = portsOf(made.stream().flatMap(circuit -> circuit.patches().stream()));
        return now.patches().stream()
                .filter(patch -> !removable.contains(patch)
                        && Patchboard.endsOf(patch).stream().anyMatch(wanted::contains))
                .min(Comparator.naturalOrder())
                .map(patch -> "somebody else's patch " + patch + " has appeared on a port that the stage needs");
    }

    /** The circuits that are not yet as the goal has them. */
    List<Circuit> outstanding(Reading now) {
        return Stream.concat(
                        goal.stream().filter(circuit -> !isInOrder(circuit, now)),
                        surplus(now).stream().map(Patch::circuit))
                .distinct()
                .sorted()
                .toList();
    }

    /** Says of each outstanding circuit what is wrong with it. */
    String shortfall(Reading now) {
        return Difference.some(outstanding(now), circuit -> {
            if (!goal.contains(circuit)) {
                return describe(circuit) + " is still there";
            }
            if (now.holds(circuit)) {
                return describe(circuit) + " is dark";
            }
            boolean half = circuit.patches().stream().anyMatch(now.patches()::contains);
            return describe(circuit) + (half ? " is only half made" : " is missing");
        });
    }

    private String describe(List<Circuit> circuits) {
        return Difference.some(circuits, this::describe);
    }

    private String describe(Circuit circuit) {
        return board.link(circuit)
                        .map(link -> board.cluster().describe(link) + " ")
                        .orElse("") + "(" + circuit + ")";
    }
}

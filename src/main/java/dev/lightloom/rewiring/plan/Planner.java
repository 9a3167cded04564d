package dev.lightloom.rewiring.plan;

import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.LinkChanges;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.optical.Patch;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Connectivity;
import dev.lightloom.rewiring.Difference;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Stage;
import dev.lightloom.rewiring.Strategy;
import dev.lightloom.rewiring.Survey;
import dev.lightloom.rewiring.Traffic;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Makes the plan that leads from a survey to a topology. The same input gives the same plan. */
public final class Planner {
    public static final List<Double> USUAL_SLOWDOWNS = List.of(2.0, 4.0, 8.0);

    private final Patchboard board;
    private final Survey start;
    private final Set<Link> target;
    private final PlanOptions options;
    private final Connectivity connectivity;
    private final Bridges bridges;
    private final BooleanSupplier outOfTime;
    private final Executor helper;

    private Planner(
            Patchboard board,
            Survey start,
            Topology target,
            PlanOptions options,
            BooleanSupplier outOfTime,
            Executor helper) {
        this.board = board;
        this.start = start;
        this.target = new HashSet<>(target.movableLinks());
        this.options = options;
        this.outOfTime = outOfTime;
        this.helper = helper;
        connectivity = new Connectivity(board, start);
        LinkChanges changes = LinkChanges.between(start.links(), this.target);
        boolean byHand = board.isByHand(changes);
        if (byHand
                && (!start.strays().isEmpty()
                        || !board.circuits(changes.removed()).isEmpty()
                        || !board.circuits(changes.added()).isEmpty())) {
            throw Refusal.impossible(
                    "The topology changes both optical links and links that are cabled by hand. Go by way of one that "
                            + "changes only one kind, or name in fromTopologyId how the cables lie now.");
        }
        bridges = new Bridges(board.cluster(), connectivity, takenPorts().keySet(), byHand);
    }

    /**
     * Prefers stages alone to temporary links, and live traffic to drained.
     *
     * @param target fits the cluster's lanes
     * @param outOfTime ends the search for live stages
     * @param helper takes half of the routing
     * @throws Refusal if no plan meets the options
     */
    public static Plan plan(
            Patchboard board,
            Survey start,
            Topology target,
            PlanOptions options,
            BooleanSupplier outOfTime,
            Executor helper) {

        return new Planner(board, start, target, options, outOfTime, helper).plan();
    }

    /** The ports that others' patches hold. */
    private Map<Port, Patch> takenPorts() {
        Map<Port, Patch> taken = new HashMap<>();
        for (Patch patch : start.crossings()) {
            Patchboard.endsOf(patch).forEach(end -> board.port(end).ifPresent(port -> taken.put(port, patch)));
        }
        return taken;
    }

    private Plan plan() {
        takenPorts().forEach((port, patch) -> {
            if (target.stream()
                    .anyMatch(link -> link.a().equals(port) || link.b().equals(port))) {
                throw Refusal.conflict(
                        "The topology needs %s, but the patch %s joins that to a port which the cluster does not own. "
                                + "Have its owner remove it, or take the port out of service.",
                        board.cluster().describe(port), patch);
            }
        });
        if (options.traffic() == Traffic.DRAINED) {
            return drained("its stages were sized for drained traffic");
        }
        if (board.cluster().routing() == RoutingEngine.TUNED) {
            return drained("static tuned tables cannot follow a change of links");
        }
        try (AllToAll traffic = new AllToAll(board.cluster(), connectivity, start.links(), target, helper)) {
            if (!target.containsAll(start.links())) {
                // Will be needed, and can be routed while the first stages are sought.
                var unused = traffic.baseline();
            }
            return connected()
                    .map(way -> live(traffic, way.stages(), way.temporaryLinks()))
                    .orElseGet(this::disconnecting);
        }
    }

    private record Way(List<Stage> stages, boolean temporaryLinks) {}

    /** Stages that keep the switches connected, and no more than that. */
    private Optional<Way> connected() {
        return stages(Judge.CONNECTED_IS_ENOUGH, false)
                .map(stages -> new Way(stages, false))
                .or(() -> options.strategy() == Strategy.STAGED
                        ? stages(Judge.CONNECTED_IS_ENOUGH, true).map(stages -> new Way(stages, true))
                        : Optional.empty());
    }

    private Plan drained(String reason) {
        return connected().map(way -> notLive(way.stages(), reason, false)).orElseGet(this::disconnecting);
    }

    private Plan live(AllToAll traffic, List<Stage> otherwise, boolean temporaryLinks) {
        List<Double> limits = options.maxSlowdown() == null ? USUAL_SLOWDOWNS : List.of(options.maxSlowdown());
        for (double limit : limits) {
            Optional<List<Stage>> stages = stages(traffic.within(limit, outOfTime), temporaryLinks);
            if (stages.isPresent()) {
                return new Plan(start, withStrays(stages.get()), limit, null, false);
            }
        }
        if (outOfTime.getAsBoolean()) {
            return notLive(otherwise, "routing its stages takes longer than lightloom.limits.routing-time", false);
        }
        return notLive(
                otherwise,
                "no stages were found that route within " + board.cluster().lanes()
                        + " lanes and slow traffic by a factor of at most " + limits.get(limits.size() - 1),
                false);
    }

    private Optional<List<Stage>> stages(Judge judge, boolean temporaryLinks) {
        Set<Link> links = new HashSet<>(start.links());
        if (options.strategy() == Strategy.FOUR_STEP) {
            return fourSteps(links).flatMap(steps -> judge.admit(links, steps));
        }
        return new Stager(target, connectivity, temporaryLinks ? bridges : null, judge).from(links);
    }

    private Optional<List<Stage>> fourSteps(Set<Link> links) {
        LinkChanges changes = LinkChanges.between(links, target);
        return bridges.across(links, changes.removed(), changes.added())
                .map(temporary -> Stream.of(
                                Stage.of(List.of(), temporary),
                                Stage.of(changes.removed(), List.of()),
                                Stage.of(List.of(), changes.added()),
                                Stage.of(temporary, List.of()))
                        .filter(Stage::changesLinks)
                        .toList())
                .filter(steps -> staysConnected(links, steps));
    }

    /** The last step can fail where the target keeps a dark link. */
    private boolean staysConnected(Set<Link> before, List<Stage> stages) {
        Set<Link> links = before;
        for (Stage stage : stages) {
            if (!connectivity.needed(links, stage.remove()).isEmpty()) {
                return false;
            }
            links = stage.after(links);
        }
        return true;
    }

    private Plan disconnecting() {
        if (!options.allowDisconnect()) {
            throw Refusal.impossible(
                    "%s keeps the switches connected, and there are too few spare uplinks for temporary links.%s "
                            + "Free some uplinks, choose a topology that keeps more links, or drain the cluster and "
                            + "set allowDisconnect.",
                    options.strategy() == Strategy.STAGED
                            ? "No order of these changes was found that"
                            : "Nothing in the four-step strategy",
                    start.dark().isEmpty()
                            ? ""
                            : " Dark links cannot be relied on: "
                                    + Difference.some(start.dark(), board.cluster()::describe) + ".");
        }
        LinkChanges changes = LinkChanges.between(start.links(), target);
        return notLive(List.of(Stage.of(changes.removed(), changes.added())), "it separates switches", true);
    }

    private Plan notLive(List<Stage> stages, String reason, boolean disconnects) {
        if (options.demandsLive()) {
            throw Refusal.impossible(
                    "There is no plan for live traffic: %s. Drain the cluster and plan with traffic drained.", reason);
        }
        return new Plan(start, withStrays(stages), null, reason, disconnects);
    }

    private List<Stage> withStrays(List<Stage> stages) {
        return stages.isEmpty() && !start.strays().isEmpty() ? List.of(Stage.of(List.of(), List.of())) : stages;
    }
}

package dev.lightloom.rewiring.service;

import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.service.Savings;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Reading;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Difference;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Survey;
import dev.lightloom.rewiring.Traffic;
import dev.lightloom.rewiring.format.PlanRequest;
import dev.lightloom.rewiring.format.PlanSummary;
import dev.lightloom.rewiring.format.StageView;
import dev.lightloom.rewiring.plan.DarkLinks;
import dev.lightloom.rewiring.plan.PlanOptions;
import dev.lightloom.rewiring.plan.Planner;
import dev.lightloom.rewiring.run.Sessions;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import dev.lightloom.rewiring.store.StoredPlans;
import dev.lightloom.routing.Footprint;
import dev.lightloom.routing.service.Routings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes and stores plans. The switches are read, and never changed. */
@Service
public final class Plans {
    /** For a port's part in the stages, their commands, and the sets of links that are tried. */
    private static final int BYTES_PER_PORT = 2048;

    private final Resources resources;
    private final Clusters clusters;
    private final OpticalPorts ports;
    private final Surveys surveys;
    private final StoredPlans stored;
    private final Savings savings;
    private final TransactionTemplate transaction;
    private final Executor helper;
    private final Routings routings;
    private final RequestBudget budget;

    Plans(
            Resources resources,
            Clusters clusters,
            OpticalPorts ports,
            Surveys surveys,
            StoredPlans stored,
            Savings savings,
            TransactionTemplate transaction,
            @Qualifier("applicationTaskExecutor") Executor helper,
            Routings routings,
            RequestBudget budget) {
        this.resources = resources;
        this.clusters = clusters;
        this.ports = ports;
        this.surveys = surveys;
        this.stored = stored;
        this.savings = savings;
        this.transaction = transaction;
        this.helper = helper;
        this.routings = routings;
        this.budget = budget;
    }

    public ReconfigurationEntity create(Identity identity, PlanRequest request, String who) {
        PlanOptions options = request.options();
        TopologyEntity wanted = resources.referenced(TopologyEntity.class, "topologyId", request.topologyId());
        ClusterEntity cluster = resources.get(ClusterEntity.class, wanted.clusterId());
        ClusterRevision revision = clusters.newest(cluster);
        Topology target = fitted(wanted, revision);
        budget.hold("The plan", (long) BYTES_PER_PORT * revision.cluster().uplinkCount());
        routings.checkLanes(target, revision.cluster().routing());
        Patchboard board = ports.patchboard(revision);
        UUID fromId = startOf(request, cluster, board);
        List<Link> known = surveys.movableLinks(fromId, board.cluster());

        try (Sessions sessions = ports.sessions(board, note -> {})) {
            Reading reading = Surveys.read(sessions);
            Survey start = Survey.of(board, reading, known);
            List<Circuit> unadopted = surveys.unadopted(cluster.id(), board, reading);
            List<Circuit> adopted = adopted(request, unadopted, board, target, start);
            Plan changes = routings.run(
                    board.cluster(),
                    options.traffic() == Traffic.DRAINED ? 0 : routingBytes(target),
                    outOfTime -> Planner.plan(board, start, target, options, outOfTime, helper));

            Set<Circuit> strangers = Boolean.TRUE.equals(request.adopt()) ? Set.of() : Set.copyOf(unadopted);
            Plan plan =
                    Boolean.TRUE.equals(request.remakeDark()) ? DarkLinks.remake(changes, board, strangers) : changes;
            PlanReport report = new PlanReport(plan, board, target, ports::timings);
            List<StageView> stages = report.stages(sessions);
            PlanSummary summary = report.summary(
                    options.strategy(),
                    savings.secondsPerRun(wanted, board.cluster(), start.links())
                            .orElse(null),
                    adopted,
                    Reconfigurations.routingMismatch(wanted, board.cluster()).stream()
                            .toList());
            return transaction.execute(status -> {
                ReconfigurationEntity entity = resources.add(new ReconfigurationEntity(
                        identity,
                        wanted,
                        revision.number(),
                        fromId,
                        cluster.currentTopologyId(),
                        board.opticalSwitches(),
                        summary,
                        who));
                stored.add(entity.id(), plan, stages);
                return entity;
            });
        }
    }

    /** Two cablings are routed at once, each under traffic between all switches. */
    private static long routingBytes(Topology target) {
        RoutingEngine routing = target.cluster().routing();
        long switches = target.cluster().switches().size();
        return 2 * (new Footprint(target.cluster()).routes(routing) + Routings.laneBytes(target, routing))
                + Double.BYTES * switches * switches;
    }

    /** The topology's links on the cluster as it is now. */
    private static Topology fitted(TopologyEntity wanted, ClusterRevision revision) {
        if (wanted.enlargedCluster() != null) {
            throw Refusal.impossible(
                    "topologyId is %s, a baseline with more switches than the cluster has. It cannot be cabled.",
                    wanted.id());
        }
        try {
            return NamedLink.resolve(wanted.links(), revision.cluster());
        } catch (Refusal e) {
            throw Refusal.conflict(
                    "The topology was made for revision %d of its cluster, and does not fit revision %d: %s Search again from it.",
                    wanted.clusterRevision(), revision.number(), e.getMessage());
        }
    }

    private @Nullable UUID startOf(PlanRequest request, ClusterEntity cluster, Patchboard board) {
        if (request.fromTopologyId() == null) {
            return cluster.currentTopologyId();
        }
        TopologyEntity from = resources.referenced(TopologyEntity.class, "fromTopologyId", request.fromTopologyId());
        if (!from.clusterId().equals(cluster.id()) || from.enlargedCluster() != null) {
            throw Refusal.impossible(
                    "fromTopologyId is %s. Name a topology of the cluster %s.", from.id(), cluster.id());
        }
        if (Patchboard.uplinks(board.cluster()).size() == board.cluster().uplinkCount()) {
            throw Refusal.impossible(
                    "fromTopologyId is for cables that are moved by hand, and this cluster has none: its start is read "
                            + "from the optical switch. Leave it out.");
        }
        return from.id();
    }

    /** A stranger's link that the target has too is never touched, and so needs no adoption. */
    private static List<Circuit> adopted(
            PlanRequest request, List<Circuit> unadopted, Patchboard board, Topology target, Survey start) {
        if (Boolean.TRUE.equals(request.adopt())) {
            return unadopted;
        }
        Set<Circuit> kept = new HashSet<>(board.circuits(target.movableLinks()));
        start.strays().forEach(stray -> kept.remove(stray.circuit()));
        List<Circuit> inTheWay =
                unadopted.stream().filter(circuit -> !kept.contains(circuit)).toList();
        if (!inTheWay.isEmpty()) {
            throw Refusal.conflict(
                    "The cluster's optical ports hold connections that Lightloom did not make and the topology lacks: "
                            + "%s. If they may be removed, plan again with adopt set to true.",
                    Difference.some(inTheWay, Circuit::toString));
        }
        return List.of();
    }
}

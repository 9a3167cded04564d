package dev.lightloom.routing.service;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.format.CostView;
import dev.lightloom.routing.format.Evaluation;
import dev.lightloom.routing.format.EvaluationRequest;
import dev.lightloom.routing.format.ExplanationView;
import dev.lightloom.routing.format.TopologyRequest;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Accepts and prices the designs that users bring. */
@Service
public final class Topologies {

    private final Resources resources;
    private final Clusters clusters;
    private final Designs designs;
    private final Workloads workloads;
    private final Routings routings;

    Topologies(Resources resources, Clusters clusters, Designs designs, Workloads workloads, Routings routings) {
        this.resources = resources;
        this.clusters = clusters;
        this.designs = designs;
        this.workloads = workloads;
        this.routings = routings;
    }

    public TopologyEntity create(Identity identity, TopologyRequest request) {
        ClusterRevision revision =
                clusters.newest(resources.referenced(ClusterEntity.class, "clusterId", request.clusterId()));
        Cluster cluster = revision.cluster();
        Topology topology = NamedLink.resolve(request.links(), cluster);
        RoutingEngine routing = requireNonNullElse(request.routing(), cluster.routing());
        Design design =
                new Design(topology, routing, Designs.placement("placement", request.placement(), cluster), null);
        if (routing == RoutingEngine.TUNED) {
            design = tunedAsAsked(design, request);
        } else if (request.trafficMatrixId() != null || request.lanes() != null) {
            throw Refusal.impossible(
                    "trafficMatrixId and lanes serve to fit tuned tables, but routing is %s. Leave them out.", routing);
        }
        routings.checkLanes(topology, routing);
        return designs.store(identity, revision, design, false);
    }

    private Design tunedAsAsked(Design design, TopologyRequest request) {
        Cluster cluster = design.topology().cluster();
        int lanes = requireNonNullElse(request.lanes(), 1);
        if (lanes < 1 || lanes > cluster.lanes()) {
            throw Refusal.impossible("lanes is %d, but must be from 1 to the cluster's %d.", lanes, cluster.lanes());
        }
        if (request.trafficMatrixId() == null) {
            return routings.tuned(design, Workload.of(TrafficMatrix.builder().build(0)), lanes);
        }
        Workloads.Loaded traffic = workloads.load("trafficMatrixId", List.of(request.trafficMatrixId()), null, cluster);
        return routings.tuned(
                request.placement() == null ? placedByName(design, traffic) : design, traffic.workload(), lanes);
    }

    public Evaluation evaluate(EvaluationRequest request) {
        TopologyEntity stored = resources.referenced(TopologyEntity.class, "topologyId", request.topologyId());
        Design design = designs.load(stored);
        Cluster cluster = design.topology().cluster();
        Workloads.Loaded traffic = workloads.load(
                "trafficMatrixId", List.of(request.trafficMatrixId()), request.backgroundTrafficMatrixId(), cluster);
        design = placedFor(stored, design, traffic);
        RoutingEngine routing = requireNonNullElse(request.routing(), stored.routing());
        if (routing != stored.routing()) {
            routings.checkLanes(design.topology(), routing);
            design = routing == RoutingEngine.TUNED
                    ? routings.tuned(design, traffic.workload(), 1)
                    : new Design(design.topology(), routing, design.placement(), null);
        }
        Cost cost = routings.cost(design, traffic.workload());
        ExplanationView explanation = Boolean.TRUE.equals(request.explain())
                ? ExplanationView.of(routings.explain(design, traffic.workload()), cluster)
                : null;
        Optional<Boolean> fitsLanes =
                routing != stored.routing() ? Optional.of(true) : routings.fitsLanes(design.topology(), routing);
        return new Evaluation(CostView.of(cost), routing, fitsLanes.orElse(null), explanation);
    }

    private static Design placedByName(Design design, Workloads.Loaded traffic) {
        return new Design(
                design.topology(),
                design.routing(),
                requireNonNullElse(traffic.namedServers(), design.placement()),
                design.tables());
    }

    /** A stored topology's design, with the server of each row of this traffic. */
    public static Design placedFor(TopologyEntity stored, Design design, Workloads.Loaded traffic) {
        if (stored.placement() == null) {
            return placedByName(design, traffic);
        }
        return stored.rowNames().isEmpty() ? design : placedAsNamesakes(design, stored.rowNames(), traffic);
    }

    /** A named row goes where the design put the row of that name, and otherwise stays on the server of that name. */
    private static Design placedAsNamesakes(Design design, List<String> placedRows, Workloads.Loaded traffic) {
        List<String> names = traffic.workload().matrices().get(0).names();
        if (names.isEmpty()) {
            return design;
        }
        Map<String, Integer> serverOf = new HashMap<>();
        placedRows.forEach(name -> serverOf.put(name, design.placement().serverOf(serverOf.size())));
        int[] servers = new int[names.size()];
        for (int row = 0; row < servers.length; row++) {
            Integer placed = serverOf.get(names.get(row));
            Placement named = traffic.namedServers();
            if (placed != null) {
                servers[row] = placed;
            } else if (named != null) {
                servers[row] = named.serverOf(row);
            } else {
                throw Refusal.impossible(
                        "The matrix has an endpoint '%s', which the topology does not place. Use the names of the matrix that it was made for.",
                        names.get(row));
            }
        }
        return new Design(design.topology(), design.routing(), new Placement(servers), design.tables());
    }
}

package dev.lightloom.exchange.service;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.exchange.format.HeatMapView;
import dev.lightloom.exchange.format.LinkLoads;
import dev.lightloom.exchange.picture.Drawing;
import dev.lightloom.exchange.store.TopologyOrigins;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.format.NamedPort;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.format.ExplanationView;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.routing.service.Routings;
import dev.lightloom.traffic.service.TrafficMatrices;
import dev.lightloom.traffic.store.TrafficMatrixEntity;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The figures from which a client draws topologies and their traffic. */
@Service
public final class Pictures {
    private static final int MOST_FLOWS = 500;

    /** Both directions of a cable, as loads and again as the reply. */
    private static final int BYTES_PER_CABLE = 512;

    private final Resources resources;
    private final Designs designs;
    private final TrafficMatrices matrices;
    private final PlacedJobs jobs;
    private final TopologyOrigins origins;
    private final Routings routings;
    private final RequestBudget budget;

    /**
     * How to draw a topology.
     *
     * @param searchId the search that made it, whose traffic its loads show by default
     */
    public record DrawingView(
            @JsonUnwrapped Drawing drawing, @Nullable UUID searchId) {}

    Pictures(
            Resources resources,
            Designs designs,
            TrafficMatrices matrices,
            PlacedJobs jobs,
            TopologyOrigins origins,
            Routings routings,
            RequestBudget budget) {
        this.resources = resources;
        this.designs = designs;
        this.matrices = matrices;
        this.jobs = jobs;
        this.origins = origins;
        this.routings = routings;
        this.budget = budget;
    }

    public DrawingView drawing(UUID topologyId) {
        return new DrawingView(
                Drawing.of(designs.load(resources.get(TopologyEntity.class, topologyId))
                        .topology()),
                origins.searchOf(topologyId).orElse(null));
    }

    public LinkLoads loads(UUID topologyId, @Nullable UUID trafficMatrixId) {
        PlacedJobs.Job job = job(resources.get(TopologyEntity.class, topologyId), trafficMatrixId);
        Design design = job.design();
        Workload workload = workload(job);
        budget.hold(
                "The list of loads",
                (long) BYTES_PER_CABLE * design.topology().links().size());
        return routings.run(
                design.topology().cluster(),
                Routings.costBytes(design, workload),
                outOfTime -> LinkLoads.of(design, workload));
    }

    public ExplanationView.BusyLinkView flows(
            UUID topologyId, @Nullable UUID trafficMatrixId, NamedPort from, int limit) {
        if (limit < 1 || limit > MOST_FLOWS) {
            throw Refusal.impossible("limit is %d, but must be from 1 to %d.", limit, MOST_FLOWS);
        }
        PlacedJobs.Job job = job(resources.get(TopologyEntity.class, topologyId), trafficMatrixId);
        Cluster cluster = job.design().topology().cluster();
        return ExplanationView.of(
                routings.flowsFrom(from.resolve("switch", cluster), job.design(), workload(job), limit), cluster);
    }

    public HeatMapView heatMap(UUID trafficMatrixId, @Nullable UUID topologyId, int bins) {
        TrafficMatrixEntity matrix = resources.get(TrafficMatrixEntity.class, trafficMatrixId);
        if (topologyId == null) {
            return HeatMapView.of(matrices.load(matrix), bins);
        }
        PlacedJobs.Job job = job(resources.referenced(TopologyEntity.class, "topologyId", topologyId), matrix.id());
        return HeatMapView.placed(requireNonNull(job.workload()).matrices().get(0), job.design(), bins);
    }

    private PlacedJobs.Job job(TopologyEntity topology, @Nullable UUID trafficMatrixId) {
        return jobs.on(topology, designs.load(topology), trafficMatrixId);
    }

    private static Workload workload(PlacedJobs.Job job) {
        Workload workload = job.workload();
        if (workload == null) {
            throw Refusal.impossible(
                    "No search made this topology, so it has no traffic of its own. Give trafficMatrixId.");
        }
        return workload;
    }
}

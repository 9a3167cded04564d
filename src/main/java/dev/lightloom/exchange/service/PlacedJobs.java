package dev.lightloom.exchange.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.exchange.store.TopologyOrigins;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.service.Topologies;
import dev.lightloom.routing.service.Workloads;
import dev.lightloom.search.format.SearchRequest;
import dev.lightloom.search.store.SearchEntity;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Puts a job's traffic on a stored topology. */
@Component
final class PlacedJobs {
    private final Resources resources;
    private final Workloads workloads;
    private final TopologyOrigins origins;

    /** A design whose placement has exactly the job's rows, and the job's traffic if that is known. */
    record Job(Design design, @Nullable Workload workload) {}

    PlacedJobs(Resources resources, Workloads workloads, TopologyOrigins origins) {
        this.resources = resources;
        this.workloads = workloads;
        this.origins = origins;
    }

    /** Without a matrix, the traffic is that of the search that made the topology, if one did. */
    Job on(TopologyEntity stored, Design design, @Nullable UUID trafficMatrixId) {
        Cluster cluster = design.topology().cluster();
        Workloads.Loaded traffic = Optional.ofNullable(trafficMatrixId)
                .map(id -> workloads.load("trafficMatrixId", List.of(id), null, cluster))
                .or(() -> origins.searchOf(stored.id())
                        .map(id -> trafficOf(resources.get(SearchEntity.class, id), cluster)))
                .orElse(null);
        if (traffic == null) {
            return new Job(design, null);
        }
        Placement placement = Topologies.placedFor(stored, design, traffic).placement();
        traffic.workload().checkFits(cluster, placement);
        Placement ofRows = new Placement(
                Arrays.copyOf(placement.toArray(), traffic.workload().rows()));
        return new Job(new Design(design.topology(), design.routing(), ofRows, design.tables()), traffic.workload());
    }

    private Workloads.Loaded trafficOf(SearchEntity search, Cluster cluster) {
        SearchRequest request = search.request();
        return workloads.load(
                "trafficMatrixId",
                request.placesParts()
                        ? List.of(requireNonNull(search.result()).trafficMatrixId())
                        : request.matrixIds(),
                request.backgroundTrafficMatrixId(),
                cluster);
    }
}

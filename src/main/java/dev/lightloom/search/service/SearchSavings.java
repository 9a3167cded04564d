package dev.lightloom.search.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.service.Savings;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.routing.service.Routings;
import dev.lightloom.routing.service.Workloads;
import dev.lightloom.search.format.SearchOutcome;
import dev.lightloom.search.format.SearchRequest;
import dev.lightloom.search.store.SearchEntity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Prices a search's job on the links that a cluster has now, which need not be those that the search started from. */
@Component
final class SearchSavings implements Savings {
    private final Resources resources;
    private final Workloads workloads;
    private final JdbcClient jdbc;
    private final Routings routings;

    SearchSavings(Resources resources, Workloads workloads, JdbcClient jdbc, Routings routings) {
        this.resources = resources;
        this.workloads = workloads;
        this.jdbc = jdbc;
        this.routings = routings;
    }

    @Override
    public Optional<Double> secondsPerRun(TopologyEntity topology, Cluster cluster, List<Link> present) {
        Optional<SearchEntity> found = jdbc.sql("select id from search_topologies where topology_id = ?")
                .param(topology.id())
                .query(UUID.class)
                .optional()
                .flatMap(id -> resources.find(SearchEntity.class, id))
                .filter(search -> requireNonNull(search.result()).topologyId().equals(topology.id()));
        try {
            return found.flatMap(search -> {
                SearchOutcome result = requireNonNull(search.result());
                Topology now = new Topology(cluster, present);
                return startBaseline(result, now)
                        .or(() -> priced(search.request(), result, topology, now))
                        .map(seconds -> seconds - result.cost().seconds());
            });
        } catch (Refusal cannotRun) {
            return Optional.empty();
        }
    }

    /** The search has priced its start with the best placement and tables that it could find. */
    private Optional<Double> startBaseline(SearchOutcome result, Topology now) {
        return result.baselines().stream()
                .filter(baseline -> baseline.name().isStart())
                .filter(baseline -> Set.copyOf(resources
                                .get(TopologyEntity.class, baseline.topologyId())
                                .links())
                        .equals(Set.copyOf(NamedLink.of(now))))
                .map(baseline -> baseline.cost().seconds())
                .min(Double::compare);
    }

    /** With the rows where the search put them. Tuned tables exist only for the links that they were made for. */
    private Optional<Double> priced(SearchRequest request, SearchOutcome result, TopologyEntity found, Topology now) {
        if (found.routing() == RoutingEngine.TUNED) {
            return Optional.empty();
        }
        List<UUID> matrices = request.placesParts() ? List.of(result.trafficMatrixId()) : request.matrixIds();
        Workload workload = workloads
                .load("trafficMatrixIds", matrices, request.backgroundTrafficMatrixId(), now.cluster())
                .workload();
        Placement placement = Designs.placement("placement", found.placement(), now.cluster());
        return Optional.of(routings.cost(new Design(now, found.routing(), placement, null), workload)
                .seconds());
    }
}

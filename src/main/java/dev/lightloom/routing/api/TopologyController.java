package dev.lightloom.routing.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.ResourceController;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.format.RouteTables;
import dev.lightloom.routing.format.TopologyRequest;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.routing.service.Routings;
import dev.lightloom.routing.service.Topologies;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Ways to cable a cluster: your own, and those that searches found. */
@Tag(name = "Topologies")
@RestController
@RequestMapping("/api/v1/topologies")
class TopologyController extends ResourceController<TopologyEntity, TopologyController.TopologyView> {
    private final Topologies topologies;
    private final Designs designs;
    private final Routings routings;

    TopologyController(Resources resources, Topologies topologies, Designs designs, Routings routings) {
        super(resources, TopologyEntity.class);
        this.topologies = topologies;
        this.designs = designs;
        this.routings = routings;
    }

    /**
     * One way to cable and route a cluster, and where the job's rows run.
     *
     * @param clusterId the cluster
     * @param clusterRevision the revision that it was made for
     * @param routing the engine that it was made for
     * @param links all switch-to-switch cables, the fixed ones included
     * @param placement the server of each row of the traffic matrix; absent when row r runs on the r-th
     * @param enlargedCluster the hardware of a baseline that needs more switches than the cluster has
     */
    record TopologyView(
            @JsonUnwrapped ResourceInfo info,
            UUID clusterId,
            int clusterRevision,
            RoutingEngine routing,
            List<NamedLink> links,
            @Nullable List<String> placement,
            @Nullable ClusterDescription enlargedCluster) {}

    /** Store a given design. It must be connected, and routable within the cluster's lanes. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<TopologyView> create(@RequestBody TopologyRequest request) {
        return created(topologies.create(Identity.fresh(request.name()), request));
    }

    /** Get each switch's output ports for each server's adapter. Only ecmp lists more than one port. */
    @GetMapping("/{id}/routes")
    Map<String, Map<String, List<Integer>>> routes(@PathVariable UUID id) {
        return RouteTables.ports(routings.routes(designs.load(find(id))));
    }

    /** Get the virtual lane of the tuned route from each switch to each server's adapter. Lanes count from 0. */
    @GetMapping("/{id}/lanes")
    Map<String, Map<String, Integer>> lanes(@PathVariable UUID id) {
        TopologyEntity topology = find(id);
        if (topology.routing() != RoutingEngine.TUNED) {
            throw Refusal.impossible(
                    "The topology's routing is %s, and only tuned routes have lanes of our choosing. "
                            + "An evaluation with explain says how many it needs.",
                    topology.routing());
        }
        return RouteTables.lanes(routings.routes(designs.load(topology)));
    }

    @Override
    protected TopologyView view(TopologyEntity topology) {
        return new TopologyView(
                topology.info(),
                topology.clusterId(),
                topology.clusterRevision(),
                topology.routing(),
                topology.links(),
                topology.placement(),
                topology.enlargedCluster());
    }
}

package dev.lightloom.fabric.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.ClusterSize;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.ResourceController;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The hardware that topologies are built from. */
@Tag(name = "Clusters")
@RestController
@RequestMapping("/api/v1/clusters")
class ClusterController extends ResourceController<ClusterEntity, ClusterController.ClusterView> {
    private final Clusters clusters;

    ClusterController(Resources resources, Clusters clusters) {
        super(resources, ClusterEntity.class);
        this.clusters = clusters;
    }

    /**
     * A cluster at its newest revision.
     *
     * @param revision 1 at first, and one more with each change
     * @param size what it has in service
     * @param currentTopologyId the topology that was last applied or imported
     */
    record ClusterView(
            @JsonUnwrapped ResourceInfo info,
            int revision,
            @JsonUnwrapped ClusterDescription description,
            ClusterSize size,
            @Nullable UUID currentTopologyId) {}

    /** Describe a cluster. Only an operator may create, change or delete one that has an optical switch. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ClusterView> create(@RequestBody ClusterDescription description) {
        return created(clusters.create(Identity.fresh(description.name()), description));
    }

    /** Store a new revision. The body is the whole description. Topologies keep the revision that they were made for. */
    @PutMapping("/{id}")
    ClusterView revise(@PathVariable UUID id, @RequestBody ClusterDescription description) {
        return view(clusters.revise(id, description));
    }

    /** Get the description of one revision. It is in the form that PUT takes. */
    @GetMapping("/{id}/revisions/{revision}")
    ClusterDescription revision(@PathVariable UUID id, @PathVariable int revision) {
        return clusters.description(id, revision);
    }

    @Override
    protected ClusterView view(ClusterEntity cluster) {
        return new ClusterView(
                cluster.info(), cluster.revision(), cluster.description(), cluster.size(), cluster.currentTopologyId());
    }
}

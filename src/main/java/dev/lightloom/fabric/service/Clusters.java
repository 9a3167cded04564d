package dev.lightloom.fabric.service;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.ClusterRevisions;
import dev.lightloom.fabric.store.ClusterSize;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.resource.StoredResource;
import dev.lightloom.refusal.Refusal;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * Stored clusters. Each new revision is published as {@link ClusterRevised}.
 */
@Service
public class Clusters {
    private final Resources resources;
    private final ClusterRevisions revisions;
    private final ApplicationEventPublisher events;
    private final RequestBudget budget;

    Clusters(Resources resources, ClusterRevisions revisions, ApplicationEventPublisher events, RequestBudget budget) {
        this.resources = resources;
        this.revisions = revisions;
        this.events = events;
        this.budget = budget;
    }

    @Transactional
    public ClusterEntity create(Identity identity, ClusterDescription description) {
        Cluster cluster = build(description);
        return recorded(
                resources.add(new ClusterEntity(identity, description.normalised(), ClusterSize.of(cluster))), cluster);
    }

    /** The cluster keeps its name unless the description has one. */
    @Transactional
    public ClusterEntity revise(UUID id, ClusterDescription description) {
        ClusterEntity stored = resources.lock(ClusterEntity.class, id);
        Cluster cluster = build(description);
        if (description.name() != null) {
            stored.rename(description.name());
        }
        if (stored.description().equals(description.normalised())) {
            return stored; // So that a PUT can be repeated.
        }
        stored.revise(description.normalised(), ClusterSize.of(cluster));
        return recorded(stored, cluster);
    }

    private ClusterEntity recorded(ClusterEntity stored, Cluster cluster) {
        revisions.add(stored);
        ClusterDescription description = stored.description();
        events.publishEvent(new ClusterRevised(
                stored.id(), description.outOfService() == null ? cluster : withAllPorts(description)));
        return stored;
    }

    /** Notes that the cluster is now cabled like this, because the topology was applied or imported. */
    @Transactional
    public void makeCurrent(TopologyEntity topology) {
        resources.lock(ClusterEntity.class, topology.clusterId()).cabledAs(topology.id());
    }

    /** One page of a cluster's resources of some kind, which have a {@code clusterId}; 404 if there is no such cluster. */
    public <E extends StoredResource> Page<E> page(UUID id, Class<E> type, @Nullable String cursor, int limit) {
        if (!revisions.exist(id)) {
            throw Resources.unknown(ClusterEntity.class, id);
        }
        return resources.page(type, Map.of("clusterId", id), cursor, limit);
    }

    public ClusterRevision newest(ClusterEntity stored) {
        return new ClusterRevision(stored.id(), stored.revision(), build(stored.description()));
    }

    public ClusterRevision revision(UUID id, int number) {
        return new ClusterRevision(id, number, build(description(id, number)));
    }

    public ClusterDescription description(UUID id, int revision) {
        return revisions
                .find(id, revision)
                .orElseThrow(() -> Refusal.unknown(
                        "No cluster %s has a revision %d. Revisions are numbered from 1.", id, revision));
    }

    /** A stored topology's cables, on the hardware that it was made for. */
    public Topology topology(TopologyEntity stored) {
        return NamedLink.resolve(stored.links(), hardware(stored));
    }

    /** The cluster that a stored topology was made for. */
    public Cluster hardware(TopologyEntity stored) {
        ClusterDescription enlarged = stored.enlargedCluster();
        return build(enlarged != null ? enlarged : description(stored.clusterId(), stored.clusterRevision()));
    }

    /** As if no port were out of service. */
    public Cluster withAllPorts(ClusterDescription description) {
        budget.hold("The cluster", description.heapBytes());
        return description.withAllPorts();
    }

    private Cluster build(ClusterDescription description) {
        budget.hold("The cluster", description.heapBytes());
        return description.toCluster();
    }
}

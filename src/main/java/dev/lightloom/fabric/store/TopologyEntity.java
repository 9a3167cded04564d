package dev.lightloom.fabric.store;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.platform.resource.Bulky;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.StoredResource;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.annotations.Mutability;
import org.hibernate.type.SqlTypes;
import org.hibernate.type.descriptor.java.Immutability;
import org.jspecify.annotations.Nullable;

/** A design for one revision of a cluster. It never changes. */
@Entity
@Table(name = "topologies")
public class TopologyEntity extends StoredResource implements Bulky {
    private UUID clusterId;
    private int clusterRevision;

    @Enumerated(EnumType.STRING)
    private RoutingEngine routing;

    @Mutability(Immutability.class)
    @JdbcTypeCode(SqlTypes.JSON)
    private List<NamedLink> links;

    @JdbcTypeCode(SqlTypes.ARRAY)
    private @Nullable List<String> placement;

    @JdbcTypeCode(SqlTypes.ARRAY)
    private List<String> rowNames;

    @Mutability(Immutability.class)
    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable ClusterDescription enlargedCluster;

    private long heapBytes;

    protected TopologyEntity() {}

    public TopologyEntity(
            Identity identity,
            UUID clusterId,
            int clusterRevision,
            RoutingEngine routing,
            List<NamedLink> links,
            @Nullable List<String> placement,
            List<String> rowNames,
            @Nullable ClusterDescription enlargedCluster) {
        super(identity);
        this.clusterId = clusterId;
        this.clusterRevision = clusterRevision;
        this.routing = routing;
        this.links = links;
        this.placement = placement;
        this.rowNames = rowNames;
        this.enlargedCluster = enlargedCluster;
        this.heapBytes = Bulky.heapBytesOf(links, placement, rowNames, enlargedCluster);
    }

    public UUID clusterId() {
        return clusterId;
    }

    public int clusterRevision() {
        return clusterRevision;
    }

    public RoutingEngine routing() {
        return routing;
    }

    public List<NamedLink> links() {
        return links;
    }

    /** Each row's server; null when row r runs on the r-th. */
    public @Nullable List<String> placement() {
        return placement;
    }

    /** The names of the rows that were placed; empty if they were numbered. */
    public List<String> rowNames() {
        return rowNames;
    }

    /** The hardware of a baseline that needs more switches than the cluster has. Such a design cannot be cabled. */
    public @Nullable ClusterDescription enlargedCluster() {
        return enlargedCluster;
    }

    @Override
    public long heapBytes() {
        return heapBytes;
    }
}

package dev.lightloom.search.store;

import com.google.errorprone.annotations.Keep;
import dev.lightloom.platform.job.Job;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.search.format.SearchOutcome;
import dev.lightloom.search.format.SearchRequest;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A search's request, the revision and the start that it was accepted for, and its result. */
@Entity
@DiscriminatorValue("search")
@Table(name = "searches")
public class SearchEntity extends Job {
    private UUID clusterId;
    private int clusterRevision;
    /** For its foreign key. */
    @Keep
    private @Nullable UUID graphId;

    private @Nullable UUID fromTopologyId;

    @JdbcTypeCode(SqlTypes.JSON)
    private SearchRequest request;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable SearchOutcome result;

    @ElementCollection
    @CollectionTable(name = "search_matrices", joinColumns = @JoinColumn(name = "id"))
    @Column(name = "matrix_id")
    private Set<UUID> matrixIds = new HashSet<>();

    @ElementCollection
    @CollectionTable(name = "search_partitions", joinColumns = @JoinColumn(name = "id"))
    @Column(name = "partition_id")
    private Set<UUID> partitionIds = new HashSet<>();

    @ElementCollection
    @CollectionTable(name = "search_topologies", joinColumns = @JoinColumn(name = "id"))
    @Column(name = "topology_id")
    private Set<UUID> topologyIds = new HashSet<>();

    protected SearchEntity() {}

    public SearchEntity(Identity identity, SearchRequest request, int clusterRevision, @Nullable UUID fromTopologyId) {
        super(identity);
        this.request = request;
        this.clusterId = request.clusterId();
        this.clusterRevision = clusterRevision;
        this.graphId = request.graphId();
        this.fromTopologyId = fromTopologyId;
        matrixIds.addAll(request.matrixIds());
        Optional.ofNullable(request.backgroundTrafficMatrixId()).ifPresent(matrixIds::add);
        Optional.ofNullable(request.partitionId()).ifPresent(partitionIds::add);
    }

    public void recordResult(SearchOutcome outcome) {
        result = outcome;
        matrixIds.add(outcome.trafficMatrixId());
        Optional.ofNullable(outcome.partitionId()).ifPresent(partitionIds::add);
        topologyIds.add(outcome.topologyId());
        outcome.baselines().forEach(baseline -> topologyIds.add(baseline.topologyId()));
    }

    public SearchRequest request() {
        return request;
    }

    public UUID clusterId() {
        return clusterId;
    }

    public int clusterRevision() {
        return clusterRevision;
    }

    /** The request's, or else the cluster's current topology when the search was accepted. */
    public @Nullable UUID fromTopologyId() {
        return fromTopologyId;
    }

    public @Nullable SearchOutcome result() {
        return result;
    }
}

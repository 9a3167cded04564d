package dev.lightloom.partition.store;

import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.partition.PartitionSummary;
import dev.lightloom.platform.job.Job;
import dev.lightloom.platform.resource.Identity;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** The request for a partition, and its result once it has succeeded. */
@Entity
@DiscriminatorValue("partition")
@Table(name = "partitions")
public class PartitionEntity extends Job {
    private UUID graphId;

    @JdbcTypeCode(SqlTypes.JSON)
    private PartitionSettings settings;

    private boolean uploaded;
    private @Nullable Long cyclicSeed;
    private @Nullable UUID trafficMatrixId;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable PartitionSummary summary;

    protected PartitionEntity() {}

    /** @param uploaded whether the assignment comes with the request, so that the job has only to count its traffic */
    public PartitionEntity(Identity identity, UUID graphId, PartitionSettings settings, boolean uploaded) {
        super(identity);
        this.graphId = graphId;
        this.settings = settings;
        this.uploaded = uploaded;
    }

    public void recordResult(UUID newTrafficMatrixId, PartitionSummary newSummary) {
        trafficMatrixId = newTrafficMatrixId;
        summary = newSummary;
    }

    public UUID graphId() {
        return graphId;
    }

    public PartitionSettings settings() {
        return settings;
    }

    public boolean uploaded() {
        return uploaded;
    }

    public @Nullable UUID trafficMatrixId() {
        return trafficMatrixId;
    }

    public @Nullable PartitionSummary summary() {
        return summary;
    }

    @Nullable
    Long cyclicSeed() {
        return cyclicSeed;
    }

    void dealtWith(long seed) {
        cyclicSeed = seed;
    }
}

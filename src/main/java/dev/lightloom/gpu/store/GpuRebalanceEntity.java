package dev.lightloom.gpu.store;

import dev.lightloom.gpu.pool.RebalancePlan;
import dev.lightloom.platform.resource.Bulky;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.StoredResource;
import dev.lightloom.refusal.Refusal;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A previewed rebalance, which holds for one version of its pool. */
@Entity
@Table(name = "gpu_rebalances")
public class GpuRebalanceEntity extends StoredResource implements Bulky {
    private UUID poolId;
    private long poolVersion;
    private long heapBytes;

    @JdbcTypeCode(SqlTypes.JSON)
    private RebalancePlan plan;

    private @Nullable Instant appliedAt;

    protected GpuRebalanceEntity() {}

    public GpuRebalanceEntity(Identity identity, UUID poolId, long poolVersion, RebalancePlan plan) {
        super(identity);
        this.poolId = poolId;
        this.poolVersion = poolVersion;
        this.plan = plan;
        this.heapBytes = Bulky.heapBytesOf(plan);
    }

    @Override
    public long heapBytes() {
        return heapBytes;
    }

    public UUID poolId() {
        return poolId;
    }

    public long poolVersion() {
        return poolVersion;
    }

    public RebalancePlan plan() {
        return plan;
    }

    public @Nullable Instant appliedAt() {
        return appliedAt;
    }

    public void markApplied(long presentVersion, Instant now) {
        if (appliedAt != null) {
            throw Refusal.conflict("This rebalance was applied at %s. Preview a new one.", appliedAt);
        }
        if (presentVersion != poolVersion) {
            throw Refusal.conflict(
                    "The pool has changed since the preview, from version %d to %d. Preview a new rebalance.",
                    poolVersion, presentVersion);
        }
        appliedAt = now;
    }
}

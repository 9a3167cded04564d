package dev.lightloom.gpu.store;

import dev.lightloom.gpu.pool.Allocation;
import dev.lightloom.gpu.pool.AllocationStatus;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.resource.Bulky;
import dev.lightloom.platform.resource.StoredResource;
import dev.lightloom.refusal.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** An allocation's row, for listing and deleting. {@link PoolStore} writes it. */
@Entity
@Table(name = "gpu_allocations")
public class GpuAllocationEntity extends StoredResource implements Bulky {
    private UUID poolId;
    private String machine;

    @Column(insertable = false, updatable = false)
    private String ownerId;

    private boolean live;
    private long heapBytes;

    @Enumerated(EnumType.STRING)
    private AllocationStatus status;

    @JdbcTypeCode(SqlTypes.JSON)
    private Allocation body;

    protected GpuAllocationEntity() {}

    @Override
    public long heapBytes() {
        return heapBytes;
    }

    public UUID poolId() {
        return poolId;
    }

    public Allocation allocation() {
        return body;
    }

    @Override
    protected void checkDeletable() {
        if (live) {
            throw Refusal.conflict(
                    "The allocation of machine '%s' is %s. Release it first.", machine, Spelling.of(status));
        }
    }
}

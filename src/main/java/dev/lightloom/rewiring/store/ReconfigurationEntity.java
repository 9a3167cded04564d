package dev.lightloom.rewiring.store;

import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.job.Job;
import dev.lightloom.platform.job.JobQueue;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.security.Caller;
import dev.lightloom.platform.security.Role;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.format.Acknowledgement;
import dev.lightloom.rewiring.format.Approval;
import dev.lightloom.rewiring.format.DifferenceView;
import dev.lightloom.rewiring.format.PlanSummary;
import dev.lightloom.rewiring.run.Phase;
import dev.lightloom.rewiring.run.Position;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A plan, and how far it has got. Its stages and its journal have tables of their own. */
@Entity
@DiscriminatorValue("reconfiguration")
@Table(name = "reconfigurations")
public class ReconfigurationEntity extends Job {
    private UUID clusterId;
    private int clusterRevision;
    private UUID topologyId;
    private @Nullable UUID fromTopologyId;

    /** The cluster's current topology when the plan was made. */
    private @Nullable UUID assumedTopologyId;

    private String plannedBy;

    @JdbcTypeCode(SqlTypes.ARRAY)
    private List<String> opticalSwitches;

    @JdbcTypeCode(SqlTypes.JSON)
    private PlanSummary summary;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable Approval approval;

    @JdbcTypeCode(SqlTypes.JSON)
    private Position position;

    /** Repeats what the position and the acknowledgement imply, for queries. */
    private boolean unresolved;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable DifferenceView difference;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable Acknowledgement acknowledgement;

    protected ReconfigurationEntity() {}

    public ReconfigurationEntity(
            Identity identity,
            TopologyEntity target,
            int clusterRevision,
            @Nullable UUID fromTopologyId,
            @Nullable UUID assumedTopologyId,
            List<String> opticalSwitches,
            PlanSummary summary,
            String plannedBy) {
        super(identity);
        this.clusterId = target.clusterId();
        this.clusterRevision = clusterRevision;
        this.topologyId = target.id();
        this.fromTopologyId = fromTopologyId;
        this.assumedTopologyId = assumedTopologyId;
        this.opticalSwitches = opticalSwitches;
        this.summary = summary;
        this.plannedBy = plannedBy;
        this.position = Position.START;
    }

    @Override
    public JobQueue queue() {
        return JobQueue.DEVICE;
    }

    public boolean assumes(@Nullable UUID currentTopologyId) {
        return Objects.equals(assumedTopologyId, currentTopologyId);
    }

    public void apply(Approval terms) {
        approval = terms;
    }

    public void moveTo(Position next, @Nullable DifferenceView left) {
        position = next;
        difference = left;
        unresolved = next.phase().isPartWay();
    }

    /** A job that ended without the executor's verdict, as after too many crashes, is no longer under way. */
    public Phase phase() {
        Phase last = position.phase();
        if (last.hasEnded() || !status().hasEnded()) {
            return last;
        }
        return last.isPartWay() ? Phase.HELD : Phase.DECLINED;
    }

    /** Whatever ended the job, be it the executor's verdict or its death. */
    public boolean needsOperator() {
        return unresolved && status().hasEnded();
    }

    public void acknowledge(Acknowledgement given) {
        acknowledgement = given;
        unresolved = false;
    }

    @Override
    protected void checkDeletable() {
        if (approval != null) {
            Caller.require(Role.OPERATOR, "Deleting a reconfiguration that was applied or confirmed");
        }
        super.checkDeletable();
        if (position.phase().mayHaveChangedSwitch() && !summary.byHand()) {
            throw Refusal.conflict(
                    "The reconfiguration %s has touched a switch, so it is kept as the record of that.", id());
        }
    }

    public UUID clusterId() {
        return clusterId;
    }

    public int clusterRevision() {
        return clusterRevision;
    }

    public UUID topologyId() {
        return topologyId;
    }

    public @Nullable UUID fromTopologyId() {
        return fromTopologyId;
    }

    public String plannedBy() {
        return plannedBy;
    }

    public List<String> opticalSwitches() {
        return opticalSwitches;
    }

    public PlanSummary summary() {
        return summary;
    }

    public @Nullable Approval approval() {
        return approval;
    }

    public Position position() {
        return position;
    }

    public @Nullable DifferenceView difference() {
        return difference;
    }

    public @Nullable Acknowledgement acknowledgement() {
        return acknowledgement;
    }
}

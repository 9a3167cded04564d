package dev.lightloom.rewiring.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.platform.job.JobInfo;
import dev.lightloom.rewiring.format.Acknowledgement;
import dev.lightloom.rewiring.format.Approval;
import dev.lightloom.rewiring.format.DifferenceView;
import dev.lightloom.rewiring.format.PlanSummary;
import dev.lightloom.rewiring.format.StageView;
import dev.lightloom.rewiring.run.Phase;
import dev.lightloom.rewiring.run.Position;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A plan, and what became of it.
 *
 * @param clusterId the cluster that it rewires
 * @param topologyId the topology that it leads to
 * @param fromTopologyId the topology that was current when it was planned; plan for that one to go back
 * @param opticalSwitches those that the cluster has ports on
 * @param plannedBy the caller's name
 * @param approval who applied or confirmed it, and on what terms
 * @param phase what the executor is doing, or how it ended
 * @param stage the one being done or undone, from 1
 * @param outcome absent while it runs, and if it was refused or is held
 * @param difference from the start, if it did not end at the target
 * @param connected whether the links with light joined all switches, if it did not end at the target
 * @param contactLost whether a switch was out of reach at the end, so that the difference is only the last one seen
 * @param needsOperator whether it stopped part-way, and blocks its switches until it is acknowledged
 * @param acknowledgement who lifted that block
 * @param stages left out of lists
 */
record ReconfigurationView(
        @JsonUnwrapped JobInfo job,
        UUID clusterId,
        UUID topologyId,
        @Nullable UUID fromTopologyId,
        List<String> opticalSwitches,
        String plannedBy,
        @JsonUnwrapped PlanSummary summary,
        @Nullable Approval approval,
        @Nullable Phase phase,
        @Nullable Integer stage,
        @Nullable Outcome outcome,
        @Nullable DifferenceView difference,
        @Nullable Boolean connected,
        boolean contactLost,
        boolean needsOperator,
        @Nullable Acknowledgement acknowledgement,
        @Nullable List<StageView> stages) {

    /** Where the switch ended up. */
    enum Outcome {
        APPLIED,
        UNCHANGED,
        ROLLED_BACK,
        ROLLBACK_FAILED
    }

    static ReconfigurationView brief(ReconfigurationEntity entity) {
        return of(entity, null);
    }

    static ReconfigurationView of(ReconfigurationEntity entity, @Nullable List<StageView> stages) {
        Position position = entity.position();
        return new ReconfigurationView(
                entity.jobInfo(),
                entity.clusterId(),
                entity.topologyId(),
                entity.fromTopologyId(),
                entity.opticalSwitches(),
                entity.plannedBy(),
                entity.summary(),
                entity.approval(),
                entity.jobInfo().attempts() == 0 ? null : entity.phase(),
                position.stage() == 0 ? null : position.stage(),
                outcome(position.phase()),
                entity.difference(),
                position.connected(),
                position.contactLost(),
                entity.needsOperator(),
                entity.acknowledgement(),
                stages);
    }

    private static @Nullable Outcome outcome(Phase phase) {
        return switch (phase) {
            case APPLIED -> Outcome.APPLIED;
            case UNCHANGED -> Outcome.UNCHANGED;
            case ROLLED_BACK -> Outcome.ROLLED_BACK;
            case ROLLBACK_FAILED -> Outcome.ROLLBACK_FAILED;
            case CHECKING, ADVANCING, REVERTING, DECLINED, HELD -> null;
        };
    }
}

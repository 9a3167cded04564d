package dev.lightloom.rewiring.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.optical.Pacer;
import dev.lightloom.platform.job.JobHandler;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Difference;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.run.Journal;
import dev.lightloom.rewiring.run.Orders;
import dev.lightloom.rewiring.run.Phase;
import dev.lightloom.rewiring.run.Position;
import dev.lightloom.rewiring.run.Rewirer;
import dev.lightloom.rewiring.run.Sessions;
import dev.lightloom.rewiring.store.JournalLines;
import dev.lightloom.rewiring.store.PortClaims;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import dev.lightloom.rewiring.store.StoredPlans;
import java.time.Clock;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Runs the executor as a job, and turns its end into the job's. */
@Component
final class ReconfigurationHandler implements JobHandler<ReconfigurationEntity> {
    /** How often a job is passed on in search of a replica that knows its switches. That takes under ten seconds. */
    private static final int MOST_HANDOVERS = 30;

    /** Each handover waits so much longer than the last, or it would keep falling just before this replica's next poll. */
    private static final double HANDOVER_SECONDS = 0.01;

    private static final int LONGEST_WAIT_STEPS = 200;

    private final Resources resources;
    private final Clusters clusters;
    private final OpticalPorts ports;
    private final StoredPlans plans;
    private final JournalLines lines;
    private final PortClaims claims;
    private final Clock clock;

    ReconfigurationHandler(
            Resources resources,
            Clusters clusters,
            OpticalPorts ports,
            StoredPlans plans,
            JournalLines lines,
            PortClaims claims,
            Clock clock) {
        this.resources = resources;
        this.clusters = clusters;
        this.ports = ports;
        this.plans = plans;
        this.lines = lines;
        this.claims = claims;
        this.clock = clock;
    }

    @Override
    public Class<ReconfigurationEntity> type() {
        return ReconfigurationEntity.class;
    }

    @Override
    public void run(ReconfigurationEntity job, JobRun<ReconfigurationEntity> run) {
        if (job.summary().byHand()) {
            run.finish(entity -> {
                entity.moveTo(Position.DONE_BY_HAND, null);
                makeCurrent(entity);
            });
            return;
        }
        // Replicas differ while new settings are rolled out, and only one has the demo's switch.
        if (!ports.areConfigured(job.opticalSwitches()) && mayWaitForAnother(job, run)) {
            Pacer.REAL.sleep(HANDOVER_SECONDS * (run.attemptNumber() % LONGEST_WAIT_STEPS));
            run.handOver();
            return;
        }
        Patchboard board = ports.patchboard(clusters.revision(job.clusterId(), job.clusterRevision()));
        Journal journal = new StoredJournal(job, run, board.cluster(), lines, claims);
        Orders orders = new JobOrders(run, requireNonNull(job.approval()).notAfter(), clock);
        Position end;
        try (Sessions sessions = ports.sessions(board, journal::note)) {
            end = new Rewirer(board, plans.plan(job.id()), sessions, journal, orders, Pacer.REAL).run();
        }
        if (!end.phase().hasEnded()) {
            run.handOver();
        } else if (end.phase() == Phase.APPLIED || end.phase() == Phase.UNCHANGED) {
            run.finish(this::makeCurrent);
        } else if (end.phase().isPartWay() || !run.cancelled()) {
            throw Refusal.conflict("%s", explain(end, board.cluster()));
        }
    }

    /** A fabric that is part-way waits until its deadline, since the replica that knows it may only be restarting. */
    private boolean mayWaitForAnother(ReconfigurationEntity job, JobRun<ReconfigurationEntity> run) {
        return run.attemptNumber() <= MOST_HANDOVERS
                || (job.position().phase().isPartWay()
                        && clock.instant()
                                .isBefore(requireNonNull(job.approval()).notAfter())
                        && !run.cancelled());
    }

    private void makeCurrent(ReconfigurationEntity job) {
        clusters.makeCurrent(resources.get(TopologyEntity.class, job.topologyId()));
        claims.releaseRetired(job.clusterId());
    }

    /** What happened and why, what state the fabric is in, and what to do. */
    private static String explain(Position end, Cluster cluster) {
        return switch (end.phase()) {
            case DECLINED -> "Nothing was changed: " + end.reason() + ". Plan again.";
            case ROLLED_BACK ->
                "The rewiring was rolled back: " + end.reason() + ". " + state(end, cluster)
                        + " Mend the cause, and plan again.";
            default ->
                "The rewiring stopped part-way: " + end.reason() + ". " + state(end, cluster)
                        + " Mend the cause, acknowledge this reconfiguration, and plan again.";
        };
    }

    private static String state(Position end, Cluster cluster) {
        Boolean connected = end.connected();
        if (connected == null) {
            return "What the switch holds is not known.";
        }
        Difference left = end.difference();
        return (end.contactLost() ? "As last seen, the fabric is " : "The fabric is ")
                + (connected ? "connected" : "split")
                + (left == null || left.isNone()
                        ? ", and cabled as at the start."
                        : ", and differs from the start (" + left.describe(cluster) + ").");
    }

    private record JobOrders(JobRun<ReconfigurationEntity> run, Instant notAfter, Clock clock) implements Orders {
        @Override
        public boolean cancelled() {
            return run.cancelled();
        }

        @Override
        public boolean suspended() {
            return run.mustMove();
        }

        @Override
        public boolean isPastDeadline() {
            return clock.instant().isAfter(notAfter);
        }
    }
}

package dev.lightloom.rewiring.service;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.job.JobStatus;
import dev.lightloom.platform.job.Jobs;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Traffic;
import dev.lightloom.rewiring.format.Acknowledgement;
import dev.lightloom.rewiring.format.Approval;
import dev.lightloom.rewiring.format.TranscriptLine;
import dev.lightloom.rewiring.store.JournalLines;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import dev.lightloom.rewiring.store.SwitchLocks;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Decides whether a plan may start, and takes an operator's word. Locks go in the order job, cluster, switches. */
@Service
public class Reconfigurations {
    /** Without a notAfter, the window is this and twice the estimate: a promise of no traffic does not hold for ever. */
    private static final Duration USUAL_WINDOW = Duration.ofHours(1);

    private final Resources resources;
    private final Jobs jobs;
    private final Clusters clusters;
    private final SwitchLocks locks;
    private final JournalLines journal;
    private final Clock clock;

    Reconfigurations(
            Resources resources, Jobs jobs, Clusters clusters, SwitchLocks locks, JournalLines journal, Clock clock) {
        this.resources = resources;
        this.jobs = jobs;
        this.clusters = clusters;
        this.locks = locks;
        this.journal = journal;
        this.clock = clock;
    }

    @Transactional
    public ReconfigurationEntity apply(UUID id, Traffic traffic, @Nullable Instant notAfter, String who) {
        ReconfigurationEntity plan = resources.lock(ReconfigurationEntity.class, id);
        if (plan.summary().byHand()) {
            throw Refusal.conflict(
                    "The reconfiguration %s is a checklist for cables that are moved by hand. Work through it, and then "
                            + "POST to its /confirm.",
                    id);
        }
        if (notAfter != null && !notAfter.isAfter(clock.instant())) {
            throw Refusal.impossible("notAfter is %s, which has passed. Give a later time, or leave it out.", notAfter);
        }
        return start(plan, traffic, notAfter, who);
    }

    /** Records that a checklist has been worked through. */
    @Transactional
    public ReconfigurationEntity confirm(UUID id, String who) {
        ReconfigurationEntity plan = resources.lock(ReconfigurationEntity.class, id);
        if (!plan.summary().byHand()) {
            throw Refusal.conflict("The reconfiguration %s is for an optical switch. POST to its /apply.", id);
        }
        return start(plan, null, null, who);
    }

    private ReconfigurationEntity start(
            ReconfigurationEntity plan, @Nullable Traffic traffic, @Nullable Instant notAfter, String who) {
        if (plan.status() == JobStatus.PLANNED) {
            checkFits(plan, traffic);
            checkUnlocked(plan);
            Instant now = clock.instant();
            Instant usual = now.plus(USUAL_WINDOW)
                    .plusSeconds(Math.round(2 * plan.summary().estimatedSeconds()));
            plan.apply(new Approval(who, now, traffic, requireNonNullElse(notAfter, usual)));
        }
        return jobs.start(ReconfigurationEntity.class, plan.id());
    }

    private void checkFits(ReconfigurationEntity plan, @Nullable Traffic traffic) {
        ClusterEntity cluster = resources.lock(ClusterEntity.class, plan.clusterId());
        if (cluster.revision() != plan.clusterRevision()) {
            throw Refusal.conflict(
                    "The plan is stale: it is for revision %d of the cluster, which is now at %d. Plan again.",
                    plan.clusterRevision(), cluster.revision());
        }
        Cluster hardware = clusters.newest(cluster).cluster();
        // Optical links are read again before anything changes. Cables that are moved by hand cannot be.
        boolean anyByHand = hardware.switches().stream()
                .flatMap(each -> each.uplinks().stream())
                .anyMatch(uplink -> uplink.opticalPort() == null);
        if (anyByHand && !plan.assumes(cluster.currentTopologyId())) {
            throw Refusal.conflict(
                    "The plan is stale: the cluster has been recabled since it was made, and some of its cables are moved by hand. Plan again.");
        }
        routingMismatch(resources.get(TopologyEntity.class, plan.topologyId()), hardware)
                .ifPresent(mismatch -> {
                    throw Refusal.conflict("%s", mismatch);
                });
        if (traffic == Traffic.LIVE && !plan.summary().allowsLiveTraffic()) {
            throw Refusal.conflict(
                    "traffic is live, but this plan cannot run under jobs: %s. Drain the cluster, and apply it as drained.",
                    plan.summary().whyNotLive());
        }
    }

    static Optional<String> routingMismatch(TopologyEntity topology, Cluster cluster) {
        return topology.routing() == cluster.routing()
                ? Optional.empty()
                : Optional.of("The topology was made for the routing " + topology.routing() + ", but the cluster runs "
                        + cluster.routing()
                        + ", so it cannot be applied. Search under the cluster's routing, or revise that.");
    }

    private void checkUnlocked(ReconfigurationEntity plan) {
        locks.lock(plan.opticalSwitches());
        locks.holder(plan.clusterId(), plan.opticalSwitches()).ifPresent(holder -> {
            throw holder.active()
                    ? Refusal.conflict(
                            "The reconfiguration %s is at work on the same switch, which takes one writer. Wait until it "
                                    + "has ended.",
                            holder.id())
                    : Refusal.conflict(
                            "The reconfiguration %s stopped part-way on the same switch. Look at its difference, and POST "
                                    + "to its /acknowledge.",
                            holder.id());
        });
    }

    @Transactional
    public ReconfigurationEntity acknowledge(UUID id, String who) {
        ReconfigurationEntity stopped = resources.lock(ReconfigurationEntity.class, id);
        if (stopped.needsOperator()) {
            stopped.acknowledge(new Acknowledgement(who, clock.instant()));
            journal.add(id, TranscriptLine.Kind.NOTE, "acknowledged by " + who, null);
        } else if (stopped.acknowledgement() == null) {
            throw Refusal.conflict(
                    "The reconfiguration %s has not stopped part-way, so there is nothing to acknowledge.", id);
        }
        return stopped;
    }
}

package dev.lightloom.rehearsal.service;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.graph.store.GraphEntity;
import dev.lightloom.partition.service.Partitions;
import dev.lightloom.partition.store.PartitionEntity;
import dev.lightloom.platform.job.Jobs;
import dev.lightloom.platform.job.WorkerHeaps;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rehearsal.Rehearsal;
import dev.lightloom.rehearsal.RehearsalSettings;
import dev.lightloom.rehearsal.store.RehearsalEntity;
import dev.lightloom.rehearsal.store.RehearsalSteps;
import dev.lightloom.rehearsal.store.StoredSteps;
import dev.lightloom.routing.Footprint;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Accepts rehearsals, and finds what they refer to. */
@Service
public final class Rehearsals {
    static final String HEAP_SUBJECT = "Rehearsing this graph";

    private final Resources resources;
    private final Jobs jobs;
    private final Graphs graphs;
    private final Partitions partitions;
    private final Clusters clusters;
    private final StoredSteps steps;
    private final WorkerHeaps workers;

    Rehearsals(
            Resources resources,
            Jobs jobs,
            Graphs graphs,
            Partitions partitions,
            Clusters clusters,
            StoredSteps steps,
            WorkerHeaps workers) {
        this.resources = resources;
        this.jobs = jobs;
        this.graphs = graphs;
        this.partitions = partitions;
        this.clusters = clusters;
        this.steps = steps;
        this.workers = workers;
    }

    /**
     * What a rehearsal refers to.
     *
     * @param designBytes the heap that all topologies take once they are loaded and routed
     * @param pricingBytes the heap that a thread takes to price one step
     */
    record Inputs(
            GraphEntity graph,
            PartitionEntity partition,
            List<TopologyEntity> topologies,
            long designBytes,
            long pricingBytes) {}

    /** Refuses a request that could only fail, before it is queued. */
    public RehearsalEntity submit(Identity identity, RehearsalSettings settings) {
        Inputs inputs = inputs(settings);
        Rehearsal.check(graphs.edges(inputs.graph()));
        workers.budget().expect(HEAP_SUBJECT, heapBytes(inputs, 1));
        return jobs.submit(new RehearsalEntity(identity, settings));
    }

    Inputs inputs(RehearsalSettings settings) {
        PartitionEntity partition = partitions.referenced(settings.partitionId());
        GraphEntity graph = graphs.referenced(partition.graphId());
        int parts = partition.settings().parts();
        long flows = partitions.traffic(partition).flows();
        List<TopologyEntity> topologies = new ArrayList<>();
        long designBytes = 0;
        long pricingBytes = 0;
        for (UUID id : settings.topologyIds()) {
            TopologyEntity topology = resources.referenced(TopologyEntity.class, "topologyIds", id);
            Cluster cluster = clusters.hardware(topology);
            checkRows(topology, cluster, parts);
            Footprint footprint = new Footprint(cluster);
            long routes = footprint.routes(topology.routing());
            topologies.add(topology);
            designBytes += topology.heapBytes() + cluster.heapBytes() + 2 * routes;
            pricingBytes = Math.max(pricingBytes, footprint.cost(topology.routing(), 1, flows) - routes);
        }
        return new Inputs(
                graph, partition, topologies, designBytes, pricingBytes + TrafficMatrix.heapBytes(parts, flows));
    }

    private static void checkRows(TopologyEntity topology, Cluster cluster, int parts) {
        int rows = Designs.placement("placement", topology.placement(), cluster).rows();
        if (rows < parts) {
            throw Refusal.impossible(
                    "topologyIds names %s, which has servers for %d parts, but the partition has %d. Use a larger"
                            + " topology, or a partition of fewer parts.",
                    topology.id(), rows, parts);
        }
    }

    long heapBytes(Inputs inputs, int threads) {
        return inputs.graph().nameBytes()
                + inputs.designBytes()
                + threads * inputs.pricingBytes()
                + Rehearsal.heapBytes(
                        graphs.edges(inputs.graph()),
                        inputs.partition().settings().parts(),
                        threads);
    }

    public RehearsalSteps steps(RehearsalEntity rehearsal) {
        return steps.find(rehearsal.id())
                .orElseThrow(() -> Refusal.conflict(
                        "The rehearsal %s has no steps: its status is %s. They are there once it has succeeded.",
                        rehearsal.id(), Spelling.of(rehearsal.status())));
    }
}

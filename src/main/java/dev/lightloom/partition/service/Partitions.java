package dev.lightloom.partition.service;

import dev.lightloom.graph.service.Graphs;
import dev.lightloom.graph.store.GraphEntity;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Partition;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.partition.PartitionSummary;
import dev.lightloom.partition.format.AssignmentReader;
import dev.lightloom.partition.store.Assignments;
import dev.lightloom.partition.store.PartitionEntity;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.platform.job.Jobs;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.service.TrafficMatrices;
import dev.lightloom.traffic.store.TrafficMatrixEntity;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Accepts, stores and loads partitions. Each method joins the caller's transaction, if any. */
@Service
public final class Partitions {
    private final Resources resources;
    private final Jobs jobs;
    private final Graphs graphs;
    private final TrafficMatrices matrices;
    private final Assignments assignments;
    private final Partitioning partitioning;
    private final TransactionTemplate transaction;
    private final RequestBudget budget;

    Partitions(
            Resources resources,
            Jobs jobs,
            Graphs graphs,
            TrafficMatrices matrices,
            Assignments assignments,
            Partitioning partitioning,
            TransactionTemplate transaction,
            RequestBudget budget) {
        this.resources = resources;
        this.jobs = jobs;
        this.graphs = graphs;
        this.matrices = matrices;
        this.assignments = assignments;
        this.partitioning = partitioning;
        this.transaction = transaction;
        this.budget = budget;
    }

    public PartitionEntity submit(Identity identity, UUID graphId, PartitionSettings settings) {
        partitioning.check(graphs.edges(graphs.referenced(graphId)), settings);
        return jobs.submit(new PartitionEntity(identity, graphId, settings, false));
    }

    /**
     * Reads and stores a user's own assignment, and queues the counting of its traffic.
     *
     * @param parts if null, one more than the highest part in the file
     */
    public PartitionEntity upload(
            Identity identity,
            UUID graphId,
            InputStream content,
            @Nullable Integer parts,
            @Nullable Double bytesPerEdge)
            throws IOException {
        GraphEntity graph = graphs.referenced(graphId);
        PartitionSettings stated =
                PartitionSettings.withDefaults(Objects.requireNonNullElse(parts, 1), null, bytesPerEdge, null, null);
        try (HeapBudget.Claim claim = budget.open("The partition")) {
            Assignment assignment = new AssignmentReader(
                            graph.vertices(), graphs.names(graph), CsvRows::original, claim)
                    .read(content, parts);
            PartitionSettings settings = stated.withParts(assignment.parts());
            partitioning.checkUpload(graphs.edges(graph), settings.parts());
            return transaction.execute(status -> {
                PartitionEntity entity = jobs.submit(new PartitionEntity(identity, graphId, settings, true));
                assignments.write(entity, assignment);
                return entity;
            });
        }
    }

    /** Stores a partition that another job has computed, together with its matrix. It has succeeded from the start. */
    public PartitionEntity store(Identity identity, UUID graphId, PartitionSettings settings, Partition partition) {
        return transaction.execute(status -> {
            PartitionEntity entity = jobs.addSucceeded(new PartitionEntity(
                    identity, graphId, settings.withParts(partition.assignment().parts()), false));
            recordResult(entity, partition);
            return entity;
        });
    }

    /** In the transaction that holds the entity. */
    void recordResult(PartitionEntity entity, Partition partition) {
        UUID matrixId = matrices.store(entity.identity().derive("traffic"), partition.traffic())
                .id();
        if (!entity.uploaded()) {
            assignments.write(entity, partition.assignment());
        }
        entity.recordResult(matrixId, partition.summary());
    }

    /** The partition that a request's {@code partitionId} names; 422 if there is none, 409 unless it has succeeded. */
    public PartitionEntity referenced(UUID partitionId) {
        PartitionEntity entity = resources.referenced(PartitionEntity.class, "partitionId", partitionId);
        summaryOf(entity);
        return entity;
    }

    public Partition load(PartitionEntity entity) {
        return new Partition(assignment(entity), matrices.load(traffic(entity)), summaryOf(entity));
    }

    public TrafficMatrixEntity traffic(PartitionEntity entity) {
        return matrices.referenced("trafficMatrixId", Objects.requireNonNull(entity.trafficMatrixId()));
    }

    public Assignment assignment(PartitionEntity entity) {
        summaryOf(entity);
        long vertices = graphs.referenced(entity.graphId()).vertices();
        budget.hold("The partition", assignmentBytes(entity, vertices));
        return assignments.read(entity, vertices);
    }

    public long assignmentBytes(PartitionEntity entity, long vertices) {
        return assignments.heapBytes(entity, vertices);
    }

    private static PartitionSummary summaryOf(PartitionEntity entity) {
        PartitionSummary summary = entity.summary();
        if (summary == null) {
            throw Refusal.conflict(
                    "The partition %s has no result: its status is %s. %s",
                    entity.id(),
                    Spelling.of(entity.status()),
                    entity.status().isActive() ? "Wait until it has succeeded." : "Create a new one.");
        }
        return summary;
    }
}

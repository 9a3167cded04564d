package dev.lightloom.partition.service;

import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.partition.Partition;
import dev.lightloom.partition.store.Assignments;
import dev.lightloom.partition.store.PartitionEntity;
import dev.lightloom.platform.job.JobHandler;
import dev.lightloom.platform.job.JobRun;
import java.util.List;
import org.springframework.stereotype.Component;

/** Runs a partition. Half of one is of no use, so one that is stopped keeps nothing and a new attempt starts over. */
@Component
final class PartitionHandler implements JobHandler<PartitionEntity> {
    private final Graphs graphs;
    private final Assignments assignments;
    private final Partitioning partitioning;
    private final Partitions partitions;

    PartitionHandler(Graphs graphs, Assignments assignments, Partitioning partitioning, Partitions partitions) {
        this.graphs = graphs;
        this.assignments = assignments;
        this.partitioning = partitioning;
        this.partitions = partitions;
    }

    @Override
    public Class<PartitionEntity> type() {
        return PartitionEntity.class;
    }

    @Override
    public void run(PartitionEntity job, JobRun<PartitionEntity> run) {
        EdgeSource graph = graphs.edges(graphs.referenced(job.graphId()));
        Partition partition;
        if (job.uploaded()) {
            partition = partitioning.measure(
                    graph,
                    () -> assignments.read(job, graph.vertices()),
                    job.settings(),
                    null,
                    List.of(),
                    run,
                    run::report);
        } else {
            partition = partitioning.partition(graph, job.settings(), run, run::report);
        }
        run.finish(entity -> partitions.recordResult(entity, partition));
    }
}

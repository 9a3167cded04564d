package dev.lightloom.search.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.UniformCluster;
import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Cut;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.partition.Partition;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Workload;
import dev.lightloom.search.Algorithm;
import dev.lightloom.search.Budget;
import dev.lightloom.search.Problem;
import dev.lightloom.search.Progress;
import dev.lightloom.search.SearchMonitor;
import dev.lightloom.search.SearchSettings;
import dev.lightloom.search.Seats;
import dev.lightloom.search.joint.JointSearch;
import dev.lightloom.search.joint.MovableVertices;
import dev.lightloom.testing.SampleGraphs;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CheckpointTest {
    private static final Cluster CLUSTER = UniformCluster.of(6, 2, 3, 10).expand();
    private static final EdgeSource GRID = SampleGraphs.grid(24, 18);
    private static final PartitionSettings PARTS = PartitionSettings.withDefaults(12, null, null, null, null);
    private static final MovableVertices VERTICES = new MovableVertices(Adjacency.of(GRID), PARTS, 1);

    /** The second run is cancelled from the start, so whatever it returns it has inherited. */
    @ParameterizedTest
    @EnumSource(names = {"LASH", "TUNED"})
    void aResumedSearchHasTheVerticesPlacementCablesAndTablesOfTheFirst(RoutingEngine routing) {
        Recorder first = new Recorder();
        Partition scattered = measured(new CyclicAssignment(GRID.vertices(), 12, 1));
        JointSearch.run(
                problem(scattered, routing),
                scattered,
                VERTICES,
                SearchSettings.memetic(new Budget.Evaluations(8_000), 1),
                first,
                Workers.ALONE);

        Checkpoint stored = StoredJson.read(StoredJson.write(first.checkpoint), Checkpoint.class);
        Partition reached = measured(stored.assignment().orElseThrow());
        Problem problem = problem(reached, routing);
        assertThat(CostModel.cost(stored.design(problem), problem.workload()).seconds())
                .isCloseTo(first.seconds, withinPercentage(1e-6));
        SearchMonitor cancelled = new SearchMonitor() {
            @Override
            public boolean cancelled() {
                return true;
            }
        };
        SearchSettings resumed =
                new SearchSettings(Algorithm.MEMETIC, new Budget.Time(Duration.ofHours(1)), 2, stored.design(problem));
        assertThat(JointSearch.run(problem, reached, VERTICES, resumed, cancelled, Workers.ALONE)
                        .search()
                        .cost()
                        .seconds())
                .isLessThanOrEqualTo(first.seconds * (1 + 1e-9));
    }

    private static final class Recorder implements SearchMonitor {
        private Assignment assignment;
        private Checkpoint checkpoint;
        private double seconds;

        @Override
        public void partitioned(Assignment moved) {
            assignment = moved;
        }

        @Override
        public void progressed(Progress progress, Supplier<Design> best) {
            checkpoint = Checkpoint.of(progress, List.of(progress), best.get(), assignment);
            seconds = progress.seconds();
        }
    }

    private static Problem problem(Partition partition, RoutingEngine routing) {
        Seats seats = Seats.all(CLUSTER, 1);
        return new Problem(CLUSTER, Workload.of(partition.traffic()), routing, 8, seats.inBlocks(12), seats, null);
    }

    private static Partition measured(Assignment assignment) {
        Cut cut = Cut.of(GRID, assignment, Workers.ALONE, dev.lightloom.graph.Progress.IGNORED);
        return Partition.of(assignment, cut, PARTS, null, List.of());
    }
}

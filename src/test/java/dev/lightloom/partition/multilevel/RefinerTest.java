package dev.lightloom.partition.multilevel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Cut;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.testing.SampleGraphs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefinerTest {
    private static final EdgeSource GRID = SampleGraphs.grid(24, 18);

    @Test
    void snapshotsKeepTheBalanceRuleAndShowTheRunsProgress() {
        Assignment scattered = new CyclicAssignment(GRID.vertices(), 6, 1);
        Refiner refiner = new Refiner(Adjacency.of(GRID), scattered, 0.05);
        List<Assignment> taken = new ArrayList<>();
        Snapshots snapshots = new Snapshots(Duration.ZERO, taken::add);

        // The run goes on until it has handed in three, however fast the machine is.
        refiner.anneal(
                scattered,
                Network.ofServers(6),
                new Schedule(1000 * refiner.sweepSteps(), steps -> taken.size() < 3 ? 0.5 : 1, 1, 0.1),
                1,
                snapshots);

        assertThat(taken).allSatisfy(each -> assertThat(cut(each).balance(each)).isLessThanOrEqualTo(1.05));
        assertThat(cut(taken.get(2)).cutEdges()).isLessThan(cut(scattered).cutEdges() / 3);
    }

    private static Cut cut(Assignment assignment) {
        return Cut.of(GRID, assignment, Workers.ALONE, Progress.IGNORED);
    }
}

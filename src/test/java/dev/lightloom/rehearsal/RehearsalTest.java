package dev.lightloom.rehearsal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.UniformCluster;
import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeArray;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.testing.SampleGraphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RehearsalTest {
    /** At 8 Gbps, a message of so many bytes takes one second on one cable. */
    private static final double BYTES = 1e9;

    /** Two switches with two servers each, and one cable between them. */
    private static final Topology PAIR =
            new Topology(UniformCluster.of(2, 2, 1, 8).expand(), List.of(new Link(new Port(0, 3), new Port(1, 3))));

    private static final List<Design> DESIGNS = List.of(
            new Design(PAIR, RoutingEngine.LASH, Placement.inOrder(4), null),
            new Design(PAIR, RoutingEngine.LASH, new Placement(new int[] {0, 2, 1, 3}), null));

    @Test
    void timesEachStepByItsSlowestCable() {
        // Vertex v is in part v. The second placement puts both 0 to 1 and 2 to 3 on the one cable.
        EdgeSource graph = new EdgeArray(4, true, 3, 0, 3, 2, 0, 1, 2, 3);
        RehearsalResult result = rehearse(graph, new ExplicitAssignment(new int[] {0, 1, 2, 3}, 4), 64, 1);

        assertThat(result.traversals()).extracting(Traversal::root).containsExactlyInAnyOrder(0, 2, 3);
        assertThat(result.traversals().stream().filter(each -> each.root() == 3).flatMap(each -> each.steps().stream()))
                .containsExactly(
                        new Step(0, 0, 1, 2, List.of(2.0, 2.0)),
                        new Step(1, 1, 2, 2, List.of(1.0, 2.0)),
                        new Step(2, 2, 1, 0, List.of(0.0, 0.0)));
        assertThat(result.timings()).containsExactly(new Timing(2, 8.0 / 3, 8), new Timing(2, 3, 9));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void stepsMatchDistancesFoundByRelaxingEveryEdge(long seed) {
        EdgeSource graph = SampleGraphs.random(60, 90, seed % 2 == 0, seed);
        Assignment parts = new CyclicAssignment(60, 4, seed);
        List<int[]> sends = new ArrayList<>();
        graph.readAll((sources, targets, count) -> IntStream.range(0, count).forEach(edge -> {
            sends.add(new int[] {(int) sources[edge], (int) targets[edge]});
            if (!graph.directed()) {
                sends.add(new int[] {(int) targets[edge], (int) sources[edge]});
            }
        }));
        for (Traversal traversal : rehearse(graph, parts, 5, seed).traversals()) {
            int[] distance = new int[60];
            Arrays.fill(distance, 1000);
            distance[traversal.root()] = 0;
            for (int round = 0; round < 60; round++) {
                sends.forEach(send -> distance[send[1]] = Math.min(distance[send[1]], distance[send[0]] + 1));
            }
            assertThat(traversal.total().frontierVertices())
                    .isEqualTo(
                            Arrays.stream(distance).filter(each -> each < 1000).count());
            assertThat(traversal.steps())
                    .allSatisfy(step -> assertThat(step.messages())
                            .isEqualTo(sends.stream()
                                    .filter(send -> distance[send[0]] == step.firstDistance())
                                    .filter(send -> parts.partOf(send[0]) != parts.partOf(send[1]))
                                    .count()));
        }
    }

    @Test
    void aLongSearchIsListedInFewerRowsWithNothingLost() {
        int length = 3 * Rehearsal.MOST_ROWS;
        Assignment alternating = new ExplicitAssignment(
                IntStream.range(0, length).map(v -> v % 2).toArray(), 2);
        RehearsalResult result = rehearse(SampleGraphs.grid(length, 1), alternating, 2, 1);
        for (Traversal traversal : result.traversals()) {
            assertThat(traversal.steps()).hasSizeBetween(Rehearsal.MOST_ROWS / 4, Rehearsal.MOST_ROWS / 2);
            assertThat(traversal.total().lastDistance())
                    .isEqualTo(Math.max(traversal.root(), length - 1 - traversal.root()));
            assertThat(traversal.total().messages()).isEqualTo(2L * (length - 1));
        }
        // The two directions never overlap in a step, though the single estimate has them do so.
        Timing timing = result.timings().get(0);
        assertThat(timing.meanSeconds()).isCloseTo(2 * timing.estimateSeconds(), withinPercentage(1e-6));
    }

    @Test
    void refusesAGraphWithoutEdges() {
        assertThatThrownBy(() -> rehearse(new EdgeArray(4, false), new CyclicAssignment(4, 4, 1), 1, 1))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("no edges");
    }

    private static RehearsalResult rehearse(EdgeSource graph, Assignment parts, int roots, long seed) {
        return new Rehearsal(Adjacency.of(graph), parts, BYTES, DESIGNS)
                .run(roots, seed, Workers.ALONE, Progress.IGNORED);
    }
}

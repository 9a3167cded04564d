package dev.lightloom.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Recipe;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.graph.format.GraphFile;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Cut;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.partition.Partition;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.traffic.TrafficMatrix;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.DoubleStream;

/** A graph as the service holds it, to which the job's output is compared. */
record Reference(EdgeSource edges, VertexNames names) {
    static Reference of(String file, boolean directed) throws IOException {
        GraphFile read = GraphFile.read(
                new ByteArrayInputStream(file.getBytes(UTF_8)),
                -1,
                GraphOptions.of(null, directed),
                heap(),
                Workers.ALONE);
        return new Reference(read.graph(), read.names());
    }

    static Reference of(Recipe recipe) {
        return new Reference(recipe.graph(), new VertexNames.Consecutive(0));
    }

    static HeapBudget.Claim heap() {
        return HeapBudget.ofThisHeap().open("The test");
    }

    Assignment cyclic(int parts, long seed) {
        return new CyclicAssignment(edges.vertices(), parts, seed);
    }

    Partition partition(Assignment assignment, double bytesPerEdge) {
        return Partition.of(
                assignment,
                Cut.of(edges, assignment, Workers.ALONE, Progress.IGNORED),
                PartitionSettings.withDefaults(assignment.parts(), null, bytesPerEdge, null, null),
                null,
                List.of());
    }

    /** The job must have written this assignment, and found all that the service finds for it. */
    void assertFoundBy(Written written, Assignment assignment, double bytesPerEdge) throws IOException {
        Partition expected = partition(assignment, bytesPerEdge);
        assertThat(ExplicitAssignment.toArray(written.assignment(this)))
                .isEqualTo(ExplicitAssignment.toArray(assignment));
        assertThat(written.matrix().endpoints()).isEqualTo(assignment.parts());
        assertThat(flows(written.matrix())).isEqualTo(flows(expected.traffic()));
        JsonNode summary = written.summary();
        assertThat(summary.get("vertices").asLong()).isEqualTo(edges.vertices());
        assertThat(summary.get("flows").asLong()).isEqualTo(expected.traffic().flowCount());
        assertThat(summary.get("cutEdges").asLong())
                .isEqualTo(expected.summary().cutEdges());
        assertThat(summary.get("busiestPartBytes").asDouble())
                .isEqualTo(expected.summary().busiestPartBytes());
        assertThat(summary.get("balance").asDouble())
                .isEqualTo(expected.summary().balance());
    }

    static double[] flows(TrafficMatrix matrix) {
        DoubleStream.Builder flows = DoubleStream.builder();
        matrix.forEachFlow(
                (source, target, bytes) -> flows.add(source).add(target).add(bytes));
        return flows.build().toArray();
    }
}

package dev.lightloom.partition.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.graph.format.GraphFile;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.refusal.HeapBudget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** NumPy, pandas and R save whole numbers as floats. */
class FloatsAsWholeNumbersTest {
    private final HeapBudget.Claim heap = new HeapBudget(1 << 24).open("The file");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.000000000000000000e+00\n1.000000000000000000e+01\n",
                "vertex,part\n1.0,10.0\n0.0,0.0\n",
                "0E+00 0E+00\n1E+00 1E+01\n"
            })
    void aPartitionIsReadAsIfTheyWereWhole(String file) throws IOException {
        assertThat(ExplicitAssignment.toArray(partition(file))).containsExactly(0, 10);
    }

    @Test
    void aFractionIsNoPart() {
        assertThatThrownBy(() -> partition("0\n1.5e+00\n")).hasMessageContaining("must be a whole number");
    }

    @Test
    void aGraphWithBothSpellingsOfAVertexIsRefused() {
        assertThatThrownBy(() -> GraphFile.read(
                        stream("1 100000\n1e+05 2\n"), -1, GraphOptions.of(null, false), heap, Workers.ALONE))
                .hasMessageContaining("both \"100000\" and \"1e+05\"");
    }

    private Assignment partition(String file) throws IOException {
        return new AssignmentReader(2, new VertexNames.Consecutive(0), cell -> cell, heap).read(stream(file), null);
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}

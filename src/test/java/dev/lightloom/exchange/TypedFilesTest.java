package dev.lightloom.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.exchange.format.CablingSheet;
import dev.lightloom.exchange.format.Sheet;
import dev.lightloom.exchange.format.TextLines;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.UniformCluster;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.format.LftDump;
import dev.lightloom.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Forms that a spreadsheet or a web page gives to a tool's output. */
class TypedFilesTest {
    private static final Cluster CLUSTER = UniformCluster.of(3, 1, 2, 100).expand();

    @ParameterizedTest
    @ValueSource(strings = {"1.600", "1,600", "12.800"})
    void aSpeedThatMayHaveItsThousandsGroupedIsRefused(String gbps) {
        assertThatThrownBy(() -> speed(gbps)).isInstanceOf(Refusal.class).hasMessageContaining("without grouping");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3.125|3.125", "0.500|0.5", "54,5|54.5", "1600|1600"})
    void anyOtherSpeedIsRead(String gbps, double expected) throws IOException {
        assertThat(speed(gbps)).isEqualTo(expected);
    }

    private static Double speed(String gbps) throws IOException {
        Sheet sheet = Sheet.read(
                stream("switch;port;gbps\ns0;2;" + gbps), new HeapBudget(1 << 20).open("The sheet"), cell -> cell);
        return CablingSheet.read(sheet, CLUSTER).get(0).gbps();
    }

    @Test
    void aTableDumpMayHaveNoBreakSpaces() throws IOException {
        Topology ring = NamedLink.resolve(Samples.ring(3, 2), CLUSTER);
        StringBuilder dump = new StringBuilder();
        LftDump.write(Routes.of(Wiring.of(ring), RoutingEngine.MINHOP), dump);

        LftDump read = LftDump.read(TextLines.of(stream(dump.toString().replace(' ', '\u00a0'))), CLUSTER);

        assertThat(read.port(0, 1)).hasValue(2);
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}

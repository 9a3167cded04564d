package dev.lightloom.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.lightloom.exchange.PortMarking;
import dev.lightloom.exchange.SampleFabric;
import dev.lightloom.exchange.Scan;
import dev.lightloom.exchange.ScannedCluster;
import dev.lightloom.exchange.ServerNaming;
import dev.lightloom.exchange.format.CablingSheet;
import dev.lightloom.exchange.format.HostnameMap;
import dev.lightloom.exchange.format.Ibnetdiscover;
import dev.lightloom.exchange.format.Sheet;
import dev.lightloom.exchange.format.SwitchEdgeList;
import dev.lightloom.exchange.format.TextLines;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.UniformCluster;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.format.HostList;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.gpu.format.FittedCurve;
import dev.lightloom.gpu.format.GpuInventory;
import dev.lightloom.gpu.format.NsysReport;
import dev.lightloom.graph.NameList;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.graph.format.GraphFile;
import dev.lightloom.graph.format.GraphFormat;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Command;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Driver;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Recording;
import dev.lightloom.partition.format.AssignmentReader;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.platform.resource.Cursors;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.DumpedTables;
import dev.lightloom.routing.format.LftDump;
import dev.lightloom.testing.Samples;
import dev.lightloom.traffic.TrafficMatrix;
import dev.lightloom.traffic.format.DecimalMark;
import dev.lightloom.traffic.format.TrafficFile;
import dev.lightloom.traffic.format.TrafficOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Every reader of outside text, with what the service does next with its result. */
@SuppressWarnings("ImmutableEnumChecker") // Its functions hold no state.
enum Parser {
    GRAPH(Seeds::graphs, Parser::graph),
    MATRIX(Seeds::matrices, Parser::matrix),
    PARTITION(
            () -> Seeds.texts("0\n1\n1\n", "vertex,part\n2,0\n1,1\n3,1\n", "part;node\n0;a\n1;\"b c\"\n0;'=d\n"),
            Parser::partition),
    SCAN(() -> Seeds.texts(SampleFabric.records(), SampleFabric.portReport()), Parser::scan),
    TABLE_DUMP(
            () -> Seeds.tableDumps(Fabric.RING),
            input -> DumpedTables.of(Fabric.RING, LftDump.read(TextLines.of(input.stream()), Fabric.CLUSTER)::port)),
    HOSTNAMES(
            () -> Seeds.texts(
                    "guid,hostname\n0x0600000000000001,node1\n0600:0000:0000:0003,node1\n", "n2 0x0600000000000005\n"),
            input -> ServerNaming.apply(Fabric.CLUSTER, HostnameMap.read(input.sheet()))),
    CABLING(
            () -> Seeds.texts(
                    "switch,port,gbps,opticalSwitch,opticalPort\ns0,2,100,lab,1\ns1,3,100,lab,2\n",
                    "switch,port,peerSwitch,peerPort,movable\ns0,2,s1,3,no\ns1,2,s2,3,yes\n"),
            input -> PortMarking.apply(
                    Fabric.CLUSTER, Fabric.RING.links(), CablingSheet.read(input.sheet(), Fabric.CLUSTER))),
    EDGE_LIST(
            () -> Seeds.texts(
                    "from,to\n0,1\n1,2\n",
                    "s0 s1 1\nS1 s2 spare\n",
                    "switch,port,peerSwitch,peerPort\ns0,2,s1,3\ns1,2,s2,3\n"),
            input -> SwitchEdgeList.read(input.sheet(), Fabric.CLUSTER)),
    HOST_LIST(() -> Seeds.texts("node[01-04,09],login r[1-2]n[3-4]"), input -> HostList.expand(input.text())),
    CURSOR(() -> Seeds.texts(Cursors.sample()), input -> Cursors.parse(input.text())),
    GPU_TOOL(Seeds::gpuTools, Parser::gpuTool),
    POLATIS(Dialect.POLATIS_TL1),
    CALIENT(Dialect.CALIENT_TL1),
    ROME(Dialect.ROME),
    SONIC(Dialect.SONIC);

    static final int SWITCH_PORTS = 4;

    private static final long BUDGET_BYTES = 16 << 20;

    /** Garbage counts, and a reader may make a few objects for each character. */
    private static final long ALLOCATION_PER_BYTE = 2000;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Supplier<List<byte[]>> seeds;
    private final Reader reader;

    private interface Reader {
        void read(Input input) throws IOException;
    }

    private static final class Fabric {
        static final Cluster CLUSTER = UniformCluster.of(3, 1, 2, 100).expand();
        static final Topology RING = NamedLink.resolve(Samples.ring(3, 2), CLUSTER);
    }

    /** The options are what a query would say about the file. With 0 it says nothing. */
    private static final class Input {
        final byte[] bytes;
        final int options;
        final HeapBudget.Claim heap;

        Input(byte[] bytes, int options, HeapBudget.Claim heap) {
            this.bytes = bytes;
            this.options = options;
            this.heap = heap;
        }

        InputStream stream() {
            return new ByteArrayInputStream(bytes);
        }

        String text() {
            return new String(bytes, UTF_8);
        }

        Sheet sheet() throws IOException {
            return Sheet.read(stream(), heap, CsvRows::original);
        }

        /** Each option takes another digit of the number, starting at this place value. */
        <T> T choose(int place, List<T> choices) {
            return choices.get(options / place % choices.size());
        }
    }

    Parser(Supplier<List<byte[]>> seeds, Reader reader) {
        this.seeds = seeds;
        this.reader = reader;
    }

    Parser(Dialect dialect) {
        this(() -> Seeds.replies(dialect), input -> replies(dialect, input));
    }

    List<byte[]> seeds() {
        return seeds.get();
    }

    /**
     * Returns whether the input was accepted. Throws if anything but a refusal comes out, or if reading allocates out of
     * proportion to the input and to the memory that it may claim.
     */
    boolean accepts(byte[] bytes, int options) throws IOException {
        long mostBytes = 8 * BUDGET_BYTES + ALLOCATION_PER_BYTE * bytes.length;
        Outcome outcome = read(bytes, options);
        // The first to take a path also pays for loading its classes.
        if (outcome.allocatedBytes() > mostBytes) {
            assertThat(read(bytes, options).allocatedBytes())
                    .as("bytes allocated for an input of %d", bytes.length)
                    .isLessThan(mostBytes);
        }
        return outcome.accepted();
    }

    private record Outcome(boolean accepted, long allocatedBytes) {}

    private Outcome read(byte[] bytes, int options) throws IOException {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        boolean accepted = true;
        try (HeapBudget.Claim heap = new HeapBudget(BUDGET_BYTES).open("The input")) {
            reader.read(new Input(bytes, options, heap));
        } catch (Refusal refusal) {
            accepted = false;
        }
        return new Outcome(accepted, THREADS.getCurrentThreadAllocatedBytes() - before);
    }

    private static void graph(Input input) throws IOException {
        List<GraphFormat> formats = new ArrayList<>(List.of(GraphFormat.values()));
        formats.add(0, null);
        GraphOptions options = new GraphOptions(
                input.choose(1, formats),
                input.choose(6, List.of(false, true)),
                input.choose(12, Arrays.asList(null, false, true)),
                input.choose(36, List.of(false, true)),
                input.choose(72, Arrays.asList(null, 12, 16)));
        GraphFile file = GraphFile.read(input.stream(), input.bytes.length, options, input.heap, Workers.ALONE);
        assertThat(file.names().name(file.graph().vertices() - 1)).isNotEmpty();
    }

    private static void matrix(Input input) throws IOException {
        TrafficOptions options = new TrafficOptions(
                input.choose(1, Arrays.asList(null, DecimalMark.POINT, DecimalMark.COMMA)),
                input.choose(3, Arrays.asList(null, null, null, "1", "mean", "peak")));
        TrafficMatrix matrix =
                TrafficFile.read(input.stream(), options, input.heap).matrix();
        assertThat(matrix.totalBytes()).isFinite().isNotNegative();
        matrix.forEachFlow((source, target, bytes) -> Objects.checkIndex(target, matrix.endpoints()));
    }

    private static void partition(Input input) throws IOException {
        NameList named = new NameList();
        List.of("a", "b c", "=d").forEach(named::add);
        VertexNames names = input.choose(1, List.of(new VertexNames.Consecutive(1), named));
        new AssignmentReader(3, names, CsvRows::original, input.heap)
                .read(input.stream(), input.choose(2, Arrays.asList(null, 2)));
    }

    private static void scan(Input input) throws IOException {
        Scan scan = Ibnetdiscover.read(input.stream(), input.choose(1, Arrays.asList(null, 100.0)));
        ClusterDescription.of(ScannedCluster.of(scan, RoutingEngine.MINHOP).cluster())
                .toCluster();
    }

    private static void gpuTool(Input input) {
        input.choose(
                        1,
                        List.<Runnable>of(
                                () -> NsysReport.read(input.bytes, 10),
                                () -> GpuInventory.read(input.bytes, null, null),
                                () -> FittedCurve.read(input.bytes, 10.0),
                                () -> GpuInventory.read(input.bytes, "rack", List.of("index", "name"))))
                .run();
    }

    /** A dialect fails by an {@link IOException}, which counts as its refusal. */
    private static void replies(Dialect dialect, Input input) {
        Recording line = new Recording(List.of(new String(input.bytes, ISO_8859_1).split("\f", -1)));
        try {
            converse(line.open(dialect, "1-" + SWITCH_PORTS, null));
        } catch (IOException failure) {
            throw Refusal.unreadable("%s", failure.getMessage());
        }
    }

    /** Reads the switch, makes a link, reads again, and removes whatever is there. */
    static void converse(Driver session) throws IOException {
        try (Driver driver = session) {
            driver.read();
            for (Command command : driver.connect(List.of(new Circuit(Bench.NAME, 1, 3)))) {
                driver.send(command);
            }
            List<Patch> ours = driver.read().patches().stream()
                    .filter(patch -> patch.from() != Patch.OUTSIDE && patch.to() != Patch.OUTSIDE)
                    .sorted()
                    .toList();
            for (Command command : driver.disconnect(ours)) {
                driver.send(command);
            }
        }
    }
}

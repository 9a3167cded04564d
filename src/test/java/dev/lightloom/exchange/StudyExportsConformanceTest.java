package dev.lightloom.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lightloom.testing.Commands;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real SimGrid and Graphviz on the files that the service serves. */
@Tag("conformance")
class StudyExportsConformanceTest extends ServiceTest {
    private static final int RANKS = 32;

    @TempDir
    private static Path folder;

    private record Replay(String design, double modelled, double simulated) {}

    @BeforeAll
    static void compileTheReplay() throws Exception {
        Commands.run(
                folder,
                Map.of(),
                "smpicc",
                Path.of("src/test/resources/simgrid/replay.c").toAbsolutePath().toString(),
                "-o",
                "replay");
    }

    private void save(String topology, String format, String file) throws Exception {
        Files.writeString(
                folder.resolve(file),
                api.get("/topologies/" + topology + "/exports/" + format).text());
    }

    private static String traffic(IntSupplier bytes) {
        return IntStream.range(0, RANKS * RANKS)
                .mapToObj(pair -> pair / RANKS + "," + pair % RANKS + "," + bytes.getAsInt())
                .collect(Collectors.joining("\n", "source,target,bytes\n", "\n"));
    }

    private double simulate(String topology, int ranks, String traffic) throws Exception {
        save(topology, "simgrid", "platform.xml");
        Files.writeString(folder.resolve("flows.csv"), traffic);
        String printed = Commands.run(
                folder,
                Map.of(),
                "smpirun",
                "-np",
                Integer.toString(ranks),
                "-platform",
                "platform.xml",
                "-hostfile",
                "hosts",
                "--cfg=network/model:CM02",
                "--cfg=network/crosstraffic:0",
                "--cfg=smpi/simulate-computation:no",
                "./replay",
                "flows.csv");
        return Double.parseDouble(printed.replaceFirst("(?s).*\\nseconds (\\S+).*", "$1"));
    }

    /** A search's result and each of its baselines. */
    private List<Replay> replays(String routing, double serverGbps, String traffic) throws Exception {
        Map<String, Object> cluster = Samples.cluster(16, 2, 4);
        cluster.put("serverGbps", serverGbps);
        JsonNode result = api.run(
                        "/searches",
                        Map.of(
                                "clusterId",
                                api.post("/clusters", cluster).id(),
                                "trafficMatrixId",
                                api.post("/traffic-matrices", traffic).id(),
                                "routing",
                                routing,
                                "placement",
                                "optimize",
                                "maxEvaluations",
                                20_000))
                .get("result");
        List<JsonNode> designs = new ArrayList<>(List.of(result));
        result.get("baselines").forEach(designs::add);
        List<Replay> replays = new ArrayList<>();
        for (JsonNode design : designs) {
            String topology = design.get("topologyId").asString();
            save(topology, "slurm-hosts", "hosts");
            replays.add(new Replay(
                    design.path("name").asString("result"),
                    design.get("seconds").asDouble(),
                    simulate(topology, RANKS, traffic)));
        }
        replays.forEach(replay -> System.out.printf(
                "%s %s: %+.4f%%%n", routing, replay, 100 * (replay.simulated() / replay.modelled() - 1)));
        return replays;
    }

    @ParameterizedTest
    @ValueSource(strings = {"lash", "tuned"})
    void simGridAgreesOnAllToAllTraffic(String routing) throws Exception {
        assertThat(replays(routing, 8, traffic(() -> 1 << 20)))
                .allSatisfy(replay -> assertThat(replay.simulated()).isCloseTo(replay.modelled(), withinPercentage(1)));
    }

    /** Fair sharing can leave the busiest cable idle for a while, so the model is a lower bound here, and close
     * designs may change places. Server cables are fast, or most designs would tie. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void onSkewedTrafficSimGridIsNoFasterAndConfirmsTheGain(int seed) throws Exception {
        SplittableRandom random = new SplittableRandom(seed);

        List<Replay> replays =
                replays("lash", 80, traffic(() -> (int) Math.min(6e7, 1e5 * Math.exp(1.5 * random.nextGaussian()))));

        assertThat(replays)
                .allSatisfy(replay -> assertThat(replay.simulated()).isGreaterThan(0.999 * replay.modelled()));
        Replay worst = Collections.max(replays, Comparator.comparingDouble(Replay::modelled));
        assertThat(replays.get(0).simulated()).isLessThan(worst.simulated());
    }

    @Test
    void simGridReadsAwkwardNames() throws Exception {
        Files.write(folder.resolve("hosts"), List.of("a<&>\"b", "c'd"));

        assertThat(simulate(
                        AwkwardNames.topology(api, List.of("a<&>\"b", "c'd")),
                        2,
                        "source,target,bytes\n0,1,10000000\n"))
                .isCloseTo(0.01, withinPercentage(1));
    }

    @Test
    void graphvizDrawsEveryCableAndEveryNameAsItIs() throws Exception {
        save(AwkwardNames.topology(api, AwkwardNames.SERVERS), "dot", "names.dot");
        save(SampleFabric.importAs(api, "minhop").get("topologyId").asString(), "dot", "fabric.dot");

        JsonNode names =
                JsonMapper.shared().readTree(Commands.run(folder, Map.of(), "dot", "-q", "-Tjson", "names.dot"));
        JsonNode fabric =
                JsonMapper.shared().readTree(Commands.run(folder, Map.of(), "dot", "-q", "-Tjson", "fabric.dot"));

        assertThat(names.get("objects").findValuesAsString("text"))
                .containsAll(AwkwardNames.SWITCHES)
                .containsAll(AwkwardNames.SERVERS);
        assertThat(fabric.get("objects")).hasSize(6 + 16);
        assertThat(fabric.get("edges")).hasSize(9 + 17);
    }
}

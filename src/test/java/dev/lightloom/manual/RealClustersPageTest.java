package dev.lightloom.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.exchange.SampleFabric;
import dev.lightloom.testing.PageTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RealClustersPageTest extends PageTest {
    private static final int RANKS = 32;

    @Test
    void ranksRoutesAndCablesEachMakeTheJobFaster() throws Exception {
        Files.writeString(folder.resolve("fabric.txt"), SampleFabric.records());
        Files.writeString(folder.resolve("traffic.csv"), allToAllWithHeavyPairs());

        List<JsonNode> fits = follow("real-clusters.md", Map.of("SLURM_JOB_NODELIST", "node[9-16]"))
                .lines()
                .filter(line -> line.startsWith("{\"before\""))
                .map(JsonMapper.shared()::readTree)
                .toList();

        assertThat(fits)
                .hasSize(3)
                .allMatch(fit -> after(fit) < fit.get("before").asDouble());
        assertThat(after(fits.get(1))).isLessThan(after(fits.get(0)));
        assertThat(after(fits.get(2))).isLessThan(after(fits.get(0)));
        assertThat(lines("rankfile"))
                .hasSize(RANKS)
                .allMatch(line -> line.matches("rank \\d+=node(9|1[0-6]) slot=(0-7|8-15|16-23|24-31)"));
        assertThat(lines("rankfile")).map(line -> line.split("[= ]", -1)[2]).isEqualTo(lines("hosts"));
        assertThat(lines("lightloom.lfts")).hasSize(6 * (1 + 6 + 20));
        assertThat(lines("opensm.conf")).contains("routing_engine file", "lfts_file /etc/opensm/lightloom.lfts");

        JsonNode plan = JsonMapper.shared().readTree(folder.resolve("plan.json"));
        api.awaitEnd("/reconfigurations/" + plan.get("id").asString());
        assertThat(plan.get("linksAdded").asInt()).isBetween(1, 4);
        assertThat(api.get("/clusters/" + plan.get("clusterId").asString())
                        .json()
                        .get("currentTopologyId"))
                .isEqualTo(plan.get("topologyId"));
    }

    /** In blocks, the two ranks of each heavy pair are on different leaves. */
    private static String allToAllWithHeavyPairs() {
        return IntStream.range(0, RANKS)
                .mapToObj(source -> IntStream.range(0, RANKS)
                        .mapToObj(target -> Math.abs(source - target) == RANKS / 2 ? "1e9" : "1e8")
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
    }

    private static double after(JsonNode fit) {
        return fit.get("after").asDouble();
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }
}

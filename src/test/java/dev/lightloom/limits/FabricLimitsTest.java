package dev.lightloom.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.exchange.format.ExportFormat;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.format.NamedPort;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FabricLimitsTest extends SmallHeapTest {
    private static final int SERVERS_PER_SWITCH = 8;

    @Test
    void theSizeOfACluster() {
        API.post("/clusters", Samples.cluster(2048, 8, 64)).expect(201);
        API.post("/clusters", Samples.cluster(2049, 1, 2)).expectProblem(413, "2048");
        API.post("/clusters", Samples.cluster(2048, 9, 2)).expectProblem(413, "16384");
        API.post("/clusters", Samples.cluster(2048, 8, 65)).expectProblem(413, "131072");
        API.post("/clusters", Samples.cluster(2, 1, 254)).expectProblem(422, "254");
        atOnce(16, () -> API.post("/clusters", Samples.cluster(2048, 8, 64)));
    }

    @Test
    void aPageOfLargeTopologiesEndsEarly() {
        Map<String, Object> request = topology(cluster(2048, 64, "ecmp"), 2048, 64, 1);
        List<String> stored = Stream.generate(
                        () -> API.post("/topologies", request).id())
                .limit(3)
                .toList();

        JsonNode first = API.get("/topologies?limit=500").expect(200);
        JsonNode second = API.get(
                        "/topologies?cursor=" + first.get("nextCursor").asString())
                .expect(200);
        assertThat(Stream.of(first, second)
                        .flatMap(page -> page.get("items").valueStream())
                        .map(item -> item.get("id").asString()))
                .containsExactly(stored.get(2), stored.get(1));
        atOnce(16, () -> API.get("/topologies/" + stored.get(0)));
    }

    @Test
    void countingLanesEndsAtTheLimitOnTime() {
        API.post("/topologies", topology(cluster(2048, 16, "lash"), 2048, 16, 1))
                .expectProblem(413, "routing-time");
    }

    /** The largest cluster, and under each routing that this heap cannot take it, about the largest that it can. */
    @ParameterizedTest
    @CsvSource({
        "2048, 64, ecmp",
        "2048, 8, ecmp",
        "2048, 8, minhop",
        "2048, 8, dfsssp",
        "2048, 8, tuned",
        "768, 8, minhop",
        "512, 8, dfsssp",
        "512, 8, tuned"
    })
    void everyOperationWorksOrSaysWhatItNeeds(int switches, int uplinks, String routing) throws IOException {
        String cluster = cluster(switches, uplinks, routing);
        int servers = switches * SERVERS_PER_SWITCH;
        String matrix = API.post(
                        "/traffic-matrices",
                        "source,target,bytes\n"
                                + lines(4 * servers, flow -> flow / 4 + "," + flow * 7919L % servers + ",1e6"))
                .id();
        Map<String, Object> search = Map.of("clusterId", cluster, "trafficMatrixId", matrix, "timeLimitSeconds", 1);
        Api.Reply submitted = API.post("/searches", search);
        if (worksOrSaysWhatItNeeds(submitted)) {
            // It may find no design that fits the lanes.
            assertThat(API.awaitEnd("/searches/" + submitted.id())
                            .at("/problem/status")
                            .asInt(422))
                    .isEqualTo(422);
        }

        Api.Reply created = API.post("/topologies", topology(cluster, switches, uplinks, 1));
        if (created.status() == 422 || !worksOrSaysWhatItNeeds(created)) {
            assertThat(routing).isIn("lash", "dfsssp", "tuned");
            return;
        }
        String id = created.id();
        worksOrSaysWhatItNeeds(
                API.post("/evaluations", Map.of("topologyId", id, "trafficMatrixId", matrix, "explain", true)));
        atOnce(3, () -> API.post("/evaluations", Map.of("topologyId", id, "trafficMatrixId", matrix)));
        for (String part : List.of(
                "routes",
                "drawing",
                "loads?trafficMatrixId=" + matrix,
                "flows?switch=s0&port=9&trafficMatrixId=" + matrix)) {
            startDownload("/topologies/" + id + "/" + part);
        }
        startDownload("/traffic-matrices/" + matrix + "/heat-map?bins=256&topologyId=" + id);
        for (ExportFormat format : ExportFormat.values()) {
            startDownload("/topologies/" + id + "/exports/" + Spelling.of(format) + "?trafficMatrixId=" + matrix);
        }
        String partition = API.run(
                        "/partitions", Map.of("graphId", graph500(10), "parts", servers, "partitioner", "cyclic"))
                .get("id")
                .asString();
        runsOrSaysWhatItNeeds("/rehearsals", Map.of("partitionId", partition, "topologyIds", List.of(id), "roots", 1));

        Api.Reply other = API.post("/topologies", topology(cluster, switches, uplinks, 2));
        if (worksOrSaysWhatItNeeds(other)) {
            worksOrSaysWhatItNeeds(
                    API.post("/reconfigurations", Map.of("topologyId", other.id(), "fromTopologyId", id)));
        }
    }

    private static String cluster(int switches, int uplinks, String routing) {
        Map<String, Object> request = Samples.cluster(switches, SERVERS_PER_SWITCH, uplinks);
        request.put("routing", routing);
        return API.post("/clusters", request).id();
    }

    /** Each pair of uplinks makes a ring through all switches, in a random order. */
    private static Map<String, Object> topology(String cluster, int switches, int uplinks, long seed) {
        Random random = new Random(seed);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, switches).boxed().toList());
        List<NamedLink> links = new ArrayList<>();
        for (int port = SERVERS_PER_SWITCH + 1; port < SERVERS_PER_SWITCH + uplinks; port += 2) {
            Collections.shuffle(order, random);
            for (int at = 0; at < switches; at++) {
                links.add(new NamedLink(
                        new NamedPort("s" + order.get(at), port),
                        new NamedPort("s" + order.get((at + 1) % switches), port + 1)));
            }
        }
        return Map.of("clusterId", cluster, "links", links);
    }

    /** Some run to gigabytes, but all that they hold in memory is there by the first byte. */
    private static void startDownload(String path) throws IOException {
        HttpURLConnection download = (HttpURLConnection)
                URI.create(API.origin() + "/api/v1" + path).toURL().openConnection();
        download.setRequestProperty("Authorization", "Bearer " + ServiceTest.TOKEN);
        try {
            // The download before may not have noticed yet that its client has gone.
            assertThat(download.getResponseCode()).as(path).isIn(200, 413, 422, 429);
        } finally {
            download.disconnect();
        }
    }
}

package dev.lightloom.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** On a ring of five switches with two servers each, where a cable carries 10^9 bytes a second. */
class PictureApiTest extends ServiceTest {
    private String cluster;
    private String ring;
    private String matrix;

    @BeforeEach
    void store() {
        cluster = api.post("/clusters", Samples.cluster(5, 2, 3)).id();
        ring = api.post("/topologies", Map.of("clusterId", cluster, "links", Samples.ring(5, 3)))
                .id();
        matrix = api.post("/traffic-matrices", "source,target,bytes\n0,2,3e9\n1,4,2e9\n2,0,1e9\n")
                .id();
    }

    @Test
    void theSlowestLinkComesFirstAndShowsItsFlows() {
        JsonNode loads = api.get("/topologies/" + ring + "/loads?trafficMatrixId=" + matrix)
                .expect(200);
        String flows = "/topologies/" + ring + "/flows?switch=s0&port=3&trafficMatrixId=" + matrix;

        assertThat(loads.get("seconds").asDouble()).isEqualTo(5);
        assertThat(loads.get("links")
                        .valueStream()
                        .map(link -> link.get("seconds").asDouble()))
                .containsExactly(5.0, 2.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
        assertThat(loads.at("/links/0/from").toString()).isEqualTo("{\"switch\":\"s0\",\"port\":3}");
        assertThat(api.get(flows)
                        .expect(200)
                        .get("flows")
                        .valueStream()
                        .map(flow -> flow.get("source").asString() + ">"
                                + flow.get("target").asString()))
                .containsExactly("h0>h2", "h1>h4");
        assertThat(api.get(flows + "&limit=1").expect(200).get("flows")).hasSize(1);
    }

    @Test
    void whatCannotBeShownIsRefused() {
        String flows = "/topologies/" + ring + "/flows?trafficMatrixId=" + matrix;

        api.get("/topologies/" + ring + "/loads").expectProblem(422, "trafficMatrixId");
        api.get(flows + "&switch=s0&port=5").expectProblem(422, "no cable");
        api.get(flows + "&switch=s0&port=-1").expectProblem(422, "no cable");
        api.get(flows + "&switch=s9&port=3").expectProblem(422, "'s9'");
        api.get(flows + "&switch=s0&port=3&limit=0").expectProblem(422, "limit");
        api.get("/traffic-matrices/" + matrix + "/heat-map?bins=257").expectProblem(422, "bins");
    }

    @Test
    void aHeatMapFollowsThePlacement() {
        List<String> placement = List.of("h0", "h8", "h1", "h4", "h9");
        String placed = api.post(
                        "/topologies",
                        Map.of("clusterId", cluster, "links", Samples.ring(5, 3), "placement", placement))
                .id();
        String path = "/traffic-matrices/" + matrix + "/heat-map?bins=3";
        JsonNode after = api.get(path + "&topologyId=" + placed).expect(200);

        assertThat(api.get(path).expect(200).get("bytes").toString())
                .isEqualTo("[[0.0,3.0E9,2.0E9],[1.0E9,0.0,0.0],[0.0,0.0,0.0]]");
        assertThat(after.get("bytes").toString()).isEqualTo("[[4.0E9,0.0,0.0],[0.0,0.0,2.0E9],[0.0,0.0,0.0]]");
        assertThat(after.at("/bins/1").toString()).isEqualTo("{\"first\":\"h4\",\"last\":\"h8\",\"switch\":\"s2\"}");
    }

    @Test
    void theTradeOffHoldsOnlySearchesOfTheSameProblem() {
        JsonNode free = search(Map.of());
        JsonNode capped = search(Map.of("maxLinkChanges", 0, "seed", 2));
        search(Map.of("routing", "ecmp"));
        JsonNode points = api.get("/searches/" + free.get("id").asString() + "/trade-off")
                .expect(200)
                .get("searches");
        JsonNode drawing = api.get(
                        "/topologies/" + free.at("/result/topologyId").asString() + "/drawing")
                .expect(200);

        assertThat(points.findValues("searchId")).containsExactly(free.get("id"), capped.get("id"));
        assertThat(points.at("/1/rewiring/linksAdded").asInt()).isZero();
        assertThat(points.at("/0/seconds").asDouble())
                .isLessThan(points.at("/1/seconds").asDouble());
        assertThat(drawing.get("searchId")).isEqualTo(free.get("id"));
        assertThat(drawing.get("switches")).hasSize(5);
        assertThat(api.get("/clusters/" + cluster + "/searches").expect(200).get("items"))
                .hasSize(3);
        assertThat(api.get("/clusters/" + cluster + "/topologies").expect(200).findValuesAsString("id"))
                .endsWith(ring);
        api.get("/clusters/" + ring + "/topologies").expectProblem(404, "No cluster");
    }

    private JsonNode search(Map<String, Object> more) {
        Map<String, Object> request = new HashMap<>(more);
        request.putAll(Map.of(
                "clusterId", cluster, "trafficMatrixId", matrix, "fromTopologyId", ring, "maxEvaluations", 2000));
        return api.run("/searches", request);
    }
}

package dev.lightloom.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.format.LftDump;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ImportApiTest extends ServiceTest {
    private static String text(JsonNode node, String field) {
        return node.get(field).asString();
    }

    private String matrix() {
        return api.post("/traffic-matrices", SampleFabric.stridedTraffic()).id();
    }

    private Api.Reply evaluate(JsonNode withTopology, String matrix) {
        return api.post(
                "/evaluations", Map.of("topologyId", text(withTopology, "topologyId"), "trafficMatrixId", matrix));
    }

    private Map<String, Object> placing(JsonNode imported, String matrix) {
        return Map.of(
                "clusterId",
                text(imported, "clusterId"),
                "trafficMatrixId",
                matrix,
                "placement",
                "optimize",
                "maxEvaluations",
                3000);
    }

    private Api.Reply revise(JsonNode imported, String what, String file) {
        return api.post("/clusters/" + text(imported, "clusterId") + "/" + what, file);
    }

    private String cabling(JsonNode withTopology) {
        return api.get("/topologies/" + text(withTopology, "topologyId") + "/exports/cabling")
                .text();
    }

    private static String minhopDump() throws IOException {
        StringBuilder dump = new StringBuilder();
        LftDump.write(
                Routes.of(new Wiring(IbnetdiscoverTest.read(SampleFabric.records())), RoutingEngine.MINHOP), dump);
        return dump.toString();
    }

    @Test
    void anImportIsTheStartOfASearchThatMovesNoCable() {
        JsonNode imported = SampleFabric.importAs(api, "minhop");
        String matrix = matrix();

        JsonNode cluster = api.get("/clusters/" + text(imported, "clusterId")).expect(200);
        JsonNode result = api.run("/searches", placing(imported, matrix)).get("result");

        assertThat(cluster.get("currentTopologyId")).isEqualTo(imported.get("topologyId"));
        assertThat(cluster.get("lanes").asInt()).isOne();
        assertThat(result.at("/baselines/0/seconds"))
                .isEqualTo(evaluate(imported, matrix).expect(200).get("seconds"));
        assertThat(result.get("seconds").asDouble())
                .isLessThan(result.at("/baselines/0/seconds").asDouble() / 2);
        assertThat(cabling(result)).isEqualTo(cabling(imported));
        assertThat(api.get("/topologies/" + text(result, "topologyId"))
                        .json()
                        .get("placement")
                        .toString())
                .doesNotContain("unnamed", "aggregation");
    }

    @Test
    void anUnknownServerIsAnsweredWithTheOneMostAlike() {
        Map<String, Object> request = new HashMap<>(placing(SampleFabric.importAs(api, "minhop"), matrix()));
        request.put("servers", "NODE12.cluster");

        api.post("/searches", request).expectProblem(422, "'NODE12.cluster'", "'node12'");
    }

    @Test
    void theRoutingMustBeGiven() {
        api.post("/clusters/imports?format=ibnetdiscover", SampleFabric.records())
                .expectProblem(400, "routing");
        api.post("/clusters/imports?routing=lash", SampleFabric.records().replace("\n", ""))
                .expectProblem(413, "--data-binary");
    }

    @Test
    void anEngineThatIsNotModelledIsScoredFromItsDumpAndMovesOnlyRanks() throws IOException {
        JsonNode imported = SampleFabric.importAs(api, "ftree");
        String matrix = matrix();
        evaluate(imported, matrix).expectProblem(422, "ftree", "table-dumps");
        api.post("/searches", placing(imported, matrix)).expectProblem(422, "table-dumps");

        String withoutSwitches = minhopDump().replaceAll("(?m)^.*# Switch portguid.*\n", "");
        JsonNode routed = api.post("/topologies/" + text(imported, "topologyId") + "/table-dumps", withoutSwitches)
                .expect(201);
        revise(imported, "cabling", cabling(imported).replace(",no,", ",yes,")).expect(200);
        JsonNode named =
                revise(imported, "hostnames", "0xe09d730300000f01 node99").expect(200);
        JsonNode result = api.run("/searches", placing(imported, matrix)).get("result");

        JsonNode today = evaluate(SampleFabric.importAs(api, "minhop"), matrix)
                .expect(200)
                .get("seconds");
        assertThat(evaluate(routed, matrix).expect(200).get("seconds")).isEqualTo(today);
        assertThat(evaluate(named, matrix).expect(200).get("seconds")).isEqualTo(today);
        assertThat(result.get("seconds").asDouble()).isLessThan(today.asDouble() / 2);
        assertThat(evaluate(result, matrix).expect(200).get("seconds")).isEqualTo(result.get("seconds"));
        assertThat(cabling(result)).isEqualTo(cabling(named));
    }

    @Test
    void aDumpKeepsWhereNamedRowsWerePlaced() throws IOException {
        JsonNode imported = SampleFabric.importAs(api, "minhop");
        String matrix = api.post("/traffic-matrices", "source,target,bytes\na,b,1e9\nb,c,1\n")
                .id();
        String placed = text(api.run("/searches", placing(imported, matrix)).get("result"), "topologyId");

        JsonNode routed =
                api.post("/topologies/" + placed + "/table-dumps", minhopDump()).expect(201);

        evaluate(
                        routed,
                        api.post("/traffic-matrices", "source,target,bytes\nb,x,1\n")
                                .id())
                .expectProblem(422, "'x'", "does not place");
    }

    @Test
    void aDumpWithAGapOrALoopIsRefused() throws IOException {
        String path = "/topologies/" + text(SampleFabric.importAs(api, "updn"), "topologyId") + "/table-dumps";

        api.post(path, minhopDump().replaceFirst("(?m)^.*'node16'\n", ""))
                .expectProblem(422, "leaf1 no route to node16");
        api.post(path, minhopDump().replaceAll(" 004( #.*'node16')", " 011$1"))
                .expectProblem(422, "node16", "never arrives");
    }

    @Test
    void aMapNamesAdaptersButNoAggregationNode() {
        JsonNode named =
                revise(SampleFabric.importAs(api, "minhop"), "hostnames", """
                        Rack 7;
                        Host name;GUID
                        node17;0xe09d730300000f01
                        node17;e09d:7303:0000:0f02
                        sharp;0x2c5eab0300000910
                        """).expect(200);

        JsonNode layout =
                api.get("/clusters/" + text(named, "clusterId")).json().get("layout");
        assertThat(layout.get("servers")).hasSize(17);
        assertThat(layout.at("/servers/16/adapters")).hasSize(2);
        assertThat(layout.get("otherAdapters")).hasSize(1);
        revise(named, "hostnames", "1.6E+19,node1\n0xe09d730300000f01,node2").expectProblem(400, "Line 1");
        revise(named, "hostnames", "0x1,node1").expectProblem(422, "port GUIDs");
        revise(named, "hostnames", "0xe09d730300000f01,=cmd()").expectProblem(400, "Line 1", "hostname");
    }

    @Test
    void aCablingFileFreesCablesAndFixesThemAgain() {
        JsonNode imported = SampleFabric.importAs(api, "minhop");

        JsonNode freed = revise(imported, "cabling", "Switch;Port;Gbps\nLEAF1;11;\nspine2;2;\nleaf3;20;100\n")
                .expect(200);

        assertThat(freed.get("revision").asInt()).isEqualTo(2);
        assertThat(freed.at("/size/uplinks").asInt()).isEqualTo(5);
        assertThat(cabling(freed))
                .contains("leaf1,11,spine1,1,100,yes", "leaf2,12,spine2,2,100,yes", "leaf4,12,spine2,4,32,no");
        assertThat(revise(imported, "cabling", cabling(freed)).expect(200)).isEqualTo(freed);
        assertThat(cabling(revise(imported, "cabling", cabling(imported)).expect(200)))
                .isEqualTo(cabling(imported));
    }

    @Test
    void aCablingFileThatContradictsTheFabricIsRefused() {
        JsonNode imported = SampleFabric.importAs(api, "minhop");

        revise(imported, "cabling", "switch,port\nleaf9,11").expectProblem(422, "Line 2", "leaf9");
        revise(imported, "cabling", "switch,port\nleaf1,1").expectProblem(422, "Line 2", "no cable to another switch");
        revise(imported, "cabling", "switch,port,peerSwitch,peerPort\nleaf1,11,spine2,1")
                .expectProblem(422, "spine1 port 1");
        revise(imported, "cabling", "switch,port,movable\nleaf1,11,yes\nspine1,1,no")
                .expectProblem(422, "Lines 2 and 3");
        revise(imported, "cabling", "switch,port,opticalSwitch,opticalPort\nleaf1,11,ocs,1")
                .expectProblem(422, "spine1 port 1");
        assertThat(api.get("/clusters/" + text(imported, "clusterId"))
                        .json()
                        .get("revision")
                        .asInt())
                .isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1\n1 2\n2 3\n",
                "# a path\n1\t2\n2\t3\n3\t4\n",
                "source,target\r\ns0,s1\r\nS1,S2\r\n\r\ns2,s3",
                "0 1 {}\n1 2 {}\n2 3 {}",
                "switch,port,peerSwitch,peerPort\ns0,2,s1,2\ns1,3,s2,2\ns2,3,s3,2"
            })
    void anEdgeListTakesTheLowestFreeUplinks(String edges) {
        String path = "/topologies/imports?format=edge-list&clusterId="
                + api.post("/clusters", Samples.cluster(4, 1, 2)).id();

        assertThat(cabling(api.post(path, edges).expect(201)))
                .contains("s0,2,s1,2,", "s1,3,s2,2,", "s2,3,s3,2,")
                .hasLineCount(4);
    }

    @Test
    void anEdgeListThatDoesNotFitIsRefused() {
        String path = "/topologies/imports?clusterId="
                + api.post("/clusters", Samples.cluster(4, 1, 2)).id();

        api.post(path, "0 1\n1 0\n1 2\n").expectProblem(422, "Line 3", "once");
        api.post(path, "0 1\n1 4\n").expectProblem(422, "Line 2");
        api.post(path, "n/a 1\n1 2\n2 3\n3 0\n").expectProblem(422, "Line 1");
        api.post(path, "0 1\n2 3\n").expectProblem(422, "separate groups");
        api.post(path, "0 2 1 2\n").expectProblem(400, "peerSwitch");
    }
}

package dev.lightloom.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;

class ExportApiTest extends ServiceTest {
    private Api.Reply export(String topology, String format) {
        return api.get("/topologies/" + topology + "/exports/" + format);
    }

    private static Document xml(Api.Reply reply) throws Exception {
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
        parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        return parsers.newDocumentBuilder().parse(new InputSource(new StringReader(reply.text())));
    }

    private String ring(int switches, Map<String, Object> more) {
        Map<String, Object> request = new HashMap<>(more);
        request.put(
                "clusterId",
                api.post("/clusters", Samples.cluster(switches, 1, 2)).id());
        request.put("links", Samples.ring(switches, 2));
        return api.post("/topologies", request).id();
    }

    @Test
    void jobFilesFollowThePlacement() {
        String topology = ring(4, Map.of("placement", List.of("h2", "h0", "h2")));

        assertThat(export(topology, "slurm-hosts").text()).isEqualTo("h2\nh0\nh2\n");
        assertThat(export(topology, "rankfile").text())
                .isEqualTo("rank 0=h2 slot=0\nrank 1=h0 slot=0\nrank 2=h2 slot=1\n");
        assertThat(export(topology, "rankfile?coresPerRank=4").text()).endsWith("rank 2=h2 slot=4-7\n");
    }

    @Test
    void aSearchsResultKnowsItsRanksAndItsLoads() throws Exception {
        String cluster = api.post("/clusters", Samples.cluster(4, 2, 2)).id();
        String matrix =
                api.post("/traffic-matrices", Samples.randomTraffic(5, 1)).id();
        JsonNode result = api.run(
                        "/searches", Map.of("clusterId", cluster, "trafficMatrixId", matrix, "maxEvaluations", 200))
                .get("result");
        String topology = result.get("topologyId").asString();

        Api.Reply picture = export(topology, "svg");

        assertThat(export(topology, "slurm-hosts").text()).isEqualTo("h0\nh1\nh2\nh3\nh4\n");
        assertThat(picture.header("Content-Type")).startsWith("image/svg+xml");
        JsonNode from = result.at("/explanation/busiestLinks/0/from");
        assertThat(xml(picture).getDocumentElement().getTextContent())
                .contains("Slowest cable: " + from.get("switch").asString() + " port "
                        + from.get("port").asInt());
        assertThat(export(ring(4, Map.of()), "svg").text()).contains(">s3<").doesNotContain("bottleneck");
    }

    @Test
    void slurmGetsTheTreeThatThereIsOrOneRoot() {
        String tree = SampleFabric.importAs(api, "minhop").get("topologyId").asString();

        assertThat(export(tree, "slurm-topology").text())
                .contains("SwitchName=leaf2 Nodes=node5,node6,node7,node8\n")
                .endsWith("node16\nSwitchName=spine1 Switches=leaf1,leaf2,leaf3,leaf4\n");
        assertThat(export(ring(3, Map.of()), "slurm-topology").text()).endsWith("SwitchName=root Switches=s0,s1,s2\n");
    }

    @Test
    void whatOpenSmWouldNotRouteAsDesignedIsRefused() {
        String lash = ring(6, Map.of());
        String tooFewLanes = api.post(
                        "/clusters/imports?routing=lash&linkGbps=8",
                        export(lash, "ibsim").text())
                .expect(201)
                .get("topologyId")
                .asString();

        assertThat(export(lash, "opensm-options").text()).contains("routing_engine lash\nqos TRUE\n");
        export(tooFewLanes, "opensm-options").expectProblem(422, "minhop");
        export(lash, "opensm-tables").expectProblem(422, "tuned");
        export(lash, "opensm-options?directory=/etc%0Aqos").expectProblem(400, "directory");
        export(ring(4, Map.of("routing", "ecmp")), "simgrid").expectProblem(422, "ecmp");
        export(lash, "png").expectProblem(404, "svg");
    }

    @Test
    void namesStayText() throws Exception {
        String topology = AwkwardNames.topology(api, AwkwardNames.SERVERS);
        String cluster =
                api.get("/topologies/" + topology).json().get("clusterId").asString();
        String cabling = export(topology, "cabling").text();

        assertThat(xml(export(topology, "svg")).getDocumentElement().getTextContent())
                .contains(AwkwardNames.SWITCHES)
                .contains("<script>&");
        assertThat(xml(export(topology, "simgrid"))
                        .getElementsByTagName("host")
                        .item(0)
                        .getAttributes()
                        .getNamedItem("id")
                        .getNodeValue())
                .isEqualTo(AwkwardNames.SERVERS.get(0));
        assertThat(cabling).contains("\n\"'=1+1");
        api.post("/topologies/imports?clusterId=" + cluster, cabling).expect(201);
        for (String format : List.of("rankfile", "slurm-hosts", "slurm-topology")) {
            export(topology, format).expectProblem(422, "hostname");
        }
        assertThat(export(AwkwardNames.topology(api, List.of("a", "b")), "slurm-topology")
                        .text()
                        .lines()
                        .skip(1))
                .hasSize(3)
                .allMatch(line -> line.matches("SwitchName=\\w+ (Nodes|Switches)=[\\w,]+"));
    }
}

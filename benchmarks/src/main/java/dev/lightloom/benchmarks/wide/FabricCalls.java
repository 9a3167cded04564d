package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.Requests;
import dev.lightloom.benchmarks.service.ServiceClient;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** Clusters, topologies under each routing engine, imports and exports. */
final class FabricCalls {
    private static final List<String> EXPORTS = List.of(
            "opensm-options",
            "ibsim",
            "guid2lid",
            "rankfile",
            "slurm-hosts",
            "slurm-topology",
            "simgrid",
            "dot",
            "cabling",
            "svg");
    private static final int MOST_SIMGRID_HOSTS = 1024;

    private final Timer timer;
    private final Size size;
    private final Torus torus;
    private final String matrix;
    private final AtomicInteger turn = new AtomicInteger();

    FabricCalls(Timer timer, Size size, String matrix) {
        this.timer = timer;
        this.size = size;
        this.matrix = matrix;
        torus = new Torus(size);
    }

    /** Returns the id of a cluster. */
    String time() {
        ServiceClient api = timer.api();
        Map<String, Object> description = with(Requests.cluster(size.switches()), "lanes", 15);
        String cluster = timer.create("create cluster", "/clusters", description);
        timer.collection("cluster", "/clusters", () -> api.create("/clusters", description));
        String revised = "/clusters/" + api.create("/clusters", description);
        timer.time(
                "revise cluster",
                () -> new Timer.Call("PUT", revised, with(description, "linkGbps", turn.incrementAndGet())));
        timer.get("get revision", revised + "/revisions/1");

        timer.collection(
                "topology", "/topologies", () -> api.create("/topologies", torus.topology(cluster, "ecmp", 0)));
        for (String routing : List.of("lash", "dfsssp", "minhop", "ecmp", "tuned")) {
            engine(cluster, routing);
        }
        timer.post("import: edge list", "/topologies/imports?clusterId=" + cluster, torus.edgeList());
        realFabric();
        return cluster;
    }

    private void engine(String cluster, String routing) {
        Map<String, Object> cabled = torus.topology(cluster, routing, 0);
        Map<String, Object> request = routing.equals("tuned") ? with(cabled, "trafficMatrixId", matrix) : cabled;
        ServiceClient.Reply trial = timer.api().send("POST", "/topologies", request);
        if (trial.status() == 422) {
            System.out.printf("Left out, %s under %s: %s%n", size.name(), routing, trial.text());
            return;
        }
        String id = timer.create("create topology: " + routing, "/topologies", request);
        String path = "/topologies/" + id;
        Map<String, Object> evaluation = Map.of("topologyId", id, "trafficMatrixId", matrix);
        timer.post("evaluate: " + routing, "/evaluations", evaluation);
        timer.post("explain: " + routing, "/evaluations", with(evaluation, "explain", true));
        timer.get("routes: " + routing, path + "/routes");
        timer.get("loads: " + routing, path + "/loads?trafficMatrixId=" + matrix);
        timer.get("flows of a link: " + routing, path + "/flows?switch=s0&port=5&trafficMatrixId=" + matrix);
        if (routing.equals("tuned")) {
            timer.get("lanes: tuned", path + "/lanes");
            List.of("opensm-tables", "opensm-qos").forEach(format -> export(path, format));
        } else if (routing.equals("lash")) {
            timer.get("drawing", path + "/drawing");
            timer.get("a cluster's topologies", "/clusters/" + cluster + "/topologies");
            timer.get("heat map", "/traffic-matrices/" + matrix + "/heat-map?topologyId=" + id);
            EXPORTS.stream()
                    .filter(format -> !format.equals("simgrid") || size.servers() <= MOST_SIMGRID_HOSTS)
                    .forEach(format -> export(path, format));
        }
    }

    private void export(String topology, String format) {
        boolean takesTraffic = List.of("rankfile", "slurm-hosts", "svg").contains(format);
        timer.get(
                "export: " + format,
                topology + "/exports/" + format + (takesTraffic ? "?trafficMatrixId=" + matrix : ""));
    }

    private void realFabric() {
        JsonNode imported = timer.post("import: ibnetdiscover", "/clusters/imports?routing=minhop", torus.ports());
        String cluster = imported.get("clusterId").asString();
        String tuned = timer.api().create("/topologies", torus.topology(cluster, "tuned", 0));
        byte[] dump = ServiceClient.bytes(timer.api()
                .send("GET", "/topologies/" + tuned + "/exports/opensm-tables", null)
                .orThrow()
                .text());
        timer.post(
                "import: table dump",
                "/topologies/" + imported.get("topologyId").asString() + "/table-dumps",
                dump);
        timer.time(
                "import: hostnames",
                () -> Timer.Call.post(
                        "/clusters/" + cluster + "/hostnames", torus.hostnames("rack" + turn.incrementAndGet() + "-")));
        timer.time(
                "import: cabling",
                () -> Timer.Call.post(
                        "/clusters/" + cluster + "/cabling", torus.cabling(turn.incrementAndGet() % 2 == 0)));
    }

    static Map<String, Object> with(Map<String, Object> fields, String field, Object value) {
        Map<String, Object> more = new HashMap<>(fields);
        more.put(field, value);
        return more;
    }
}

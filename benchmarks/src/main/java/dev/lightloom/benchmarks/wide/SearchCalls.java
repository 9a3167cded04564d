package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.ServiceClient;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Searches and rehearsals. A search is given a second, so what it takes beyond that is the overhead. */
final class SearchCalls {
    private SearchCalls() {}

    /** Returns a search that started from a topology. */
    static JsonNode time(Timer timer, Size size, String cluster, WorkloadCalls.Stored stored) {
        ServiceClient api = timer.api();
        Map<String, Object> request =
                Map.of("clusterId", cluster, "trafficMatrixId", stored.matrix(), "timeLimitSeconds", 1);
        for (String routing : List.of("lash", "dfsssp", "minhop", "ecmp", "tuned")) {
            timer.job("job: search of 1 s, " + routing, "/searches", FabricCalls.with(request, "routing", routing));
        }
        Map<String, Object> ecmp = FabricCalls.with(request, "routing", "ecmp");
        String start = api.create("/topologies", new Torus(size).topology(cluster, "ecmp", 0));
        JsonNode search = timer.job(
                "job: search of 1 s, from a start", "/searches", FabricCalls.with(ecmp, "fromTopologyId", start));
        timer.job(
                "job: search of 1 s, for a partition",
                "/searches",
                Map.of(
                        "clusterId",
                        cluster,
                        "partitionId",
                        stored.partition(),
                        "routing",
                        "ecmp",
                        "timeLimitSeconds",
                        1));
        String path = "/searches/" + search.get("id").asString();
        timer.get("events: search", path + "/events");
        timer.get("a cluster's searches", "/clusters/" + cluster + "/searches");
        timer.get("trade-off", path + "/trade-off");
        timer.post("cancel: search", path + "/cancel", null);
        timer.collection(
                "search",
                "/searches",
                () -> api.run("/searches", FabricCalls.with(ecmp, "timeLimitSeconds", 0.2))
                        .get("id")
                        .asString());

        Map<String, Object> rehearsal = Map.of("partitionId", stored.partition(), "topologyIds", List.of(start));
        String rehearsed = "/rehearsals/"
                + timer.job("job: rehearsal", "/rehearsals", rehearsal)
                        .get("id")
                        .asString();
        timer.get("rehearsal steps", rehearsed + "/steps");
        timer.get("events: rehearsal", rehearsed + "/events");
        timer.post("cancel: rehearsal", rehearsed + "/cancel", null);
        timer.collection(
                "rehearsal",
                "/rehearsals",
                () -> api.run("/rehearsals", FabricCalls.with(rehearsal, "roots", 1))
                        .get("id")
                        .asString());
        return search;
    }
}

package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.Requests;
import dev.lightloom.benchmarks.service.ServiceClient;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Rewiring over SSH, on a simulated switch that takes no time of its own. */
final class RewiringCalls {
    private RewiringCalls() {}

    /** Each size has a switch of its own. */
    static Stream<String> settings(Size size) {
        return Stream.of(
                        "simulated=true",
                        "dialect=polatis-tl1",
                        "transport=ssh",
                        "ports=1-" + 4 * size.switches(),
                        "login-seconds=0",
                        "add-seconds=0",
                        "delete-seconds=0",
                        "settle-seconds=0")
                .map(setting -> "--lightloom.optical-switches." + size.name() + "." + setting);
    }

    /** Returns a reconfiguration that was applied. */
    static JsonNode time(Timer timer, Size size) {
        ServiceClient api = timer.api();
        Map<String, Object> byHand = FabricCalls.with(Requests.cluster(size.switches()), "routing", "ecmp");
        String cluster = api.create("/clusters", FabricCalls.with(byHand, "opticalSwitch", size.name()));
        List<Map<String, Object>> targets = targets(api, size, cluster);
        AtomicInteger turn = new AtomicInteger();
        Map<String, String> live = Map.of("traffic", "live");
        JsonNode applied = timer.job("job: apply", () -> Timer.Call.post(planned(api, targets, turn) + "/apply", live));

        Map<String, Object> next = targets.get(turn.get() % 2);
        timer.post("plan: live", "/reconfigurations", next);
        timer.post("plan: drained", "/reconfigurations", FabricCalls.with(next, "traffic", "drained"));
        timer.collection("reconfiguration", "/reconfigurations", () -> api.create("/reconfigurations", next));
        String path = "/reconfigurations/" + applied.get("id").asString();
        timer.get("transcript", path + "/transcript");
        timer.get("events: reconfiguration", path + "/events");
        timer.post("cancel: reconfiguration", path + "/cancel", null);
        timer.get("live topology", "/clusters/" + cluster + "/live-topology");
        timer.get("a cluster's reconfigurations", "/clusters/" + cluster + "/reconfigurations");
        timer.get("list: optical switch", "/optical-switches");

        List<Map<String, Object>> handTargets = targets(api, size, api.create("/clusters", byHand));
        timer.job("job: confirm by hand", () -> Timer.Call.post(planned(api, handTargets, turn) + "/confirm", null));
        String fault = "/optical-switches/" + size.name() + "/fault";
        timer.time(
                "set a fault",
                () -> new Timer.Call("PUT", fault, Map.of("fault", "refusal", "after", 1, "times", 1000)));
        String stuck = "/reconfigurations/" + api.create("/reconfigurations", next);
        api.post(stuck + "/apply", live);
        api.get(stuck + "?wait=600");
        timer.once("acknowledge", Timer.Call.post(stuck + "/acknowledge", null));
        return applied;
    }

    private static List<Map<String, Object>> targets(ServiceClient api, Size size, String cluster) {
        return Stream.of(0, 1)
                .map(twist -> Map.<String, Object>of(
                        "topologyId", api.create("/topologies", new Torus(size).topology(cluster, "ecmp", twist))))
                .toList();
    }

    /** For the two targets in turn. */
    private static String planned(ServiceClient api, List<Map<String, Object>> targets, AtomicInteger turn) {
        return "/reconfigurations/" + api.create("/reconfigurations", targets.get(turn.getAndIncrement() % 2));
    }
}

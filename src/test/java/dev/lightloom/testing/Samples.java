package dev.lightloom.testing;

import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.format.NamedPort;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small inputs for tests that go through HTTP. */
public final class Samples {
    private Samples() {}

    /** A short-form cluster at 8 Gbps, where a cable carries 10^9 bytes a second. More fields may be put in. */
    public static Map<String, Object> cluster(int switches, int serversPerSwitch, int uplinksPerSwitch) {
        return new HashMap<>(Map.of(
                "switches",
                switches,
                "serversPerSwitch",
                serversPerSwitch,
                "uplinksPerSwitch",
                uplinksPerSwitch,
                "linkGbps",
                8));
    }

    /** Joins the switches in a ring, each by its first uplink to the second of the next. */
    public static List<NamedLink> ring(int switches, int firstUplink) {
        return IntStream.range(0, switches)
                .mapToObj(at -> new NamedLink(
                        new NamedPort("s" + at, firstUplink),
                        new NamedPort("s" + (at + 1) % switches, firstUplink + 1)))
                .toList();
    }

    /** Stores two rings through the switches in this order. */
    public static String rings(Api api, String cluster, int... order) {
        String links = IntStream.range(0, 2 * order.length)
                .mapToObj(
                        at -> "{\"a\": {\"switch\": \"s%d\", \"port\": %d}, \"b\": {\"switch\": \"s%d\", \"port\": %d}}"
                                .formatted(
                                        order[at % order.length],
                                        2 + at / order.length * 2,
                                        order[(at + 1) % order.length],
                                        3 + at / order.length * 2))
                .collect(Collectors.joining(","));
        return api.post("/topologies", "{\"clusterId\": \"" + cluster + "\", \"links\": [" + links + "]}")
                .id();
    }

    /** A matrix in the pairs form, with a random volume between any two endpoints. No search meets its bound. */
    public static String randomTraffic(int endpoints, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, endpoints * endpoints)
                .mapToObj(pair -> pair / endpoints + "," + pair % endpoints + "," + random.nextInt(1, 1_000_000))
                .collect(Collectors.joining("\n", "source,target,bytes\n", "\n"));
    }

    /** Plans a rewiring, and returns its path. */
    public static String plan(Api api, String topology) {
        return "/reconfigurations/"
                + api.post("/reconfigurations", Map.of("topologyId", topology)).id();
    }

    /** The same, and sets it going under live traffic. */
    public static String rewire(Api api, String topology) {
        String plan = plan(api, topology);
        api.post(plan + "/apply", Map.of("traffic", "live")).expect(202);
        return plan;
    }

    /** Submits a search that will use all of its time, and returns its id. */
    public static String longSearch(Api api, int seconds) {
        String cluster = api.post("/clusters", cluster(16, 1, 3)).id();
        String matrix = api.post("/traffic-matrices", randomTraffic(16, 1)).id();
        return api.post(
                        "/searches",
                        Map.of("clusterId", cluster, "trafficMatrixId", matrix, "timeLimitSeconds", seconds))
                .id();
    }
}

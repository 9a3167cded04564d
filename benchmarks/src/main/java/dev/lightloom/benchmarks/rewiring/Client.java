package dev.lightloom.benchmarks.rewiring;

import dev.lightloom.benchmarks.service.ServiceClient;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.Port;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What the rewiring benchmarks ask of the service. */
record Client(ServiceClient api) {
    static Stream<String> simulatedSwitch(String name, String... settings) {
        return Stream.concat(Stream.of("simulated=true", "dialect=polatis-tl1", "transport=ssh"), Stream.of(settings))
                .map(setting -> "--lightloom.optical-switches." + name + "." + setting);
    }

    /** New links between the ports of the old ones: none of them is an old one, or joins a switch to itself. */
    static List<Link> reshuffled(List<Link> old, Random random) {
        List<Port> ports = new ArrayList<>(
                old.stream().flatMap(link -> Stream.of(link.a(), link.b())).toList());
        while (true) {
            Collections.shuffle(ports, random);
            List<Link> links = IntStream.range(0, old.size())
                    .mapToObj(index -> new Link(ports.get(2 * index), ports.get(2 * index + 1)))
                    .toList();
            if (links.stream()
                            .noneMatch(
                                    link -> link.a().switchIndex() == link.b().switchIndex())
                    && Collections.disjoint(new HashSet<>(old), links)) {
                return links;
            }
        }
    }

    JsonNode send(String method, String path, Object body) {
        return api.send(method, path, body).json();
    }

    String topology(String cluster, List<Link> links) {
        List<?> named = links.stream()
                .map(link -> Map.of("a", named(link.a()), "b", named(link.b())))
                .toList();
        return send("POST", "/topologies", Map.of("clusterId", cluster, "links", named))
                .get("id")
                .asString();
    }

    private static Map<String, Object> named(Port port) {
        return Map.of("switch", "s" + port.switchIndex(), "port", port.number());
    }

    /** Plans, applies and returns the finished record. */
    JsonNode rewire(Map<String, String> request) {
        String path = "/reconfigurations/"
                + send("POST", "/reconfigurations", request).get("id").asString();
        send("POST", path + "/apply", Map.of("traffic", request.getOrDefault("traffic", "live")));
        JsonNode done = api.get(path + "?wait=600");
        if (!done.path("outcome").asString("").equals("applied")) {
            throw new IllegalStateException(done.path("problem").toString());
        }
        return done;
    }
}

package dev.lightloom.benchmarks.rewiring;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.ServiceClient;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.Port;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Times {@code POST /reconfigurations} for one random fabric of 1,024 switches and 8,192 links to another, with the
 * reading of a simulated switch over SSH. The arguments are the routings to try.
 */
public final class LargePlan {
    private static final int SWITCHES = 1024;
    private static final int RINGS = 8;
    private static final int REPEATS = 3;

    private LargePlan() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String[] settings = Client.simulatedSwitch(
                        "large", "ports=1-16384", "login-seconds=0", "add-seconds=0", "delete-seconds=0")
                .toArray(String[]::new);
        try (RunningService service = new RunningService("2g", settings)) {
            Client client = new Client(service.client());
            String cluster =
                    client.send("POST", "/clusters", cluster("ecmp")).get("id").asString();
            client.rewire(Map.of("topologyId", client.topology(cluster, rings(new Random(1)))));
            // Stored under ECMP, since a routing that it does not fit is to be refused by the plan.
            String target = client.topology(cluster, rings(new Random(2)));
            System.out.println(
                    "| Routing | Traffic | Links changed | Stages | Worst slowdown | Seconds, each of three requests |");
            for (String routing : arguments.length > 0 ? arguments : new String[] {"ecmp", "minhop"}) {
                client.send("PUT", "/clusters/" + cluster, cluster(routing));
                for (String traffic : List.of("live", "drained")) {
                    time(client, routing, Map.of("topologyId", target, "traffic", traffic));
                }
            }
        }
    }

    private static void time(Client client, String routing, Map<String, String> request) {
        List<String> seconds = new ArrayList<>();
        JsonNode plan;
        do {
            long start = System.nanoTime();
            ServiceClient.Reply reply = client.api().send("POST", "/reconfigurations", request);
            if (reply.status() == 413 || reply.status() == 422) {
                System.out.printf(
                        "| %s | %s | refused with %d | | | %.2f |%n",
                        routing, request.get("traffic"), reply.status(), (System.nanoTime() - start) / 1e9);
                return;
            }
            plan = reply.json();
            seconds.add("%.2f".formatted((System.nanoTime() - start) / 1e9));
        } while (seconds.size() < REPEATS);
        System.out.printf(
                "| %s | %s | %,d | %d | %s | %s |%n",
                routing,
                request.get("traffic"),
                plan.get("linksAdded").asInt(),
                plan.get("stages").size(),
                plan.has("worstSlowdown")
                        ? "%.2f".formatted(plan.get("worstSlowdown").asDouble())
                        : "",
                String.join(", ", seconds));
    }

    private static Map<String, Object> cluster(String routing) {
        return Map.of(
                "switches",
                SWITCHES,
                "serversPerSwitch",
                4,
                "uplinksPerSwitch",
                2 * RINGS,
                "linkGbps",
                100,
                "serverGbps",
                1000,
                "routing",
                routing,
                "opticalSwitch",
                "large");
    }

    /** Each ring goes through all switches in a random order. */
    private static List<Link> rings(Random random) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, SWITCHES).boxed().toList());
        List<Link> links = new ArrayList<>();
        for (int port = 5; port < 5 + 2 * RINGS; port += 2) {
            Collections.shuffle(order, random);
            for (int at = 0; at < SWITCHES; at++) {
                links.add(new Link(new Port(order.get(at), port), new Port(order.get((at + 1) % SWITCHES), port + 1)));
            }
        }
        return links;
    }
}

package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.ServiceClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * Times every operation through HTTP, and every page of the console, on a small input, a usual one and one ten times that, and prints a table. The
 * argument is the inputs' seed; without it they are new in every run.
 */
public final class Endpoints {
    private Endpoints() {}

    public static void main(String[] arguments) throws Exception {
        long seed = arguments.length > 0 ? Long.parseLong(arguments[0]) : System.currentTimeMillis();
        // The first meets a service that has just started, and warms it for the others.
        List<Size> sizes =
                List.of(Size.usual("cold", seed + 1), Size.small(seed), Size.usual("usual", seed), Size.tenfold(seed));
        try (RunningService service = new RunningService(
                "2g", sizes.stream().flatMap(RewiringCalls::settings).toArray(String[]::new))) {
            List<Timer> timers = new ArrayList<>();
            for (Size size : sizes) {
                Timer timer = new Timer(service.client());
                Map<String, String> pages = timeAll(timer, size);
                try (ConsolePages console = new ConsolePages(service)) {
                    console.time(timer, pages);
                }
                timers.add(timer);
            }
            Floor floor = Floor.measure(service.client());
            Map<String, PeerTools.Peer> usualPeers = PeerTools.time(service, sizes.get(2));
            Map<String, PeerTools.Peer> largePeers = PeerTools.time(service, sizes.get(3));
            // Last, since it goes on in the background.
            timers.get(2).once("start the demo", Timer.Call.post("/demo", null));
            print(timers, floor);
            printPeers(timers, usualPeers, largePeers);
            untimed(service.client(), timers.get(2))
                    .forEach(operation -> System.out.println("Not timed: " + operation));
            System.out.printf(
                    "Seed %d. Floor: %.2f ms, and %.0f MB/s.%n",
                    seed, floor.roundTripMillis(), floor.bytesPerMilli() / 1e3);
        }
        StartUp.print();
    }

    /** Returns the console's pages for what was stored: their addresses by their labels. */
    private static Map<String, String> timeAll(Timer timer, Size size) throws IOException {
        timer.get("who am I", "/me");
        timer.get("the demo's state", "/demo");
        Supplier<Object> token = () -> Map.of("name", UUID.randomUUID(), "role", "viewer");
        timer.time("create token", () -> Timer.Call.post("/tokens", token.get()));
        timer.collection("token", "/tokens", () -> timer.api().create("/tokens", token.get()));
        WorkloadCalls.Stored stored = WorkloadCalls.time(timer, size);
        String cluster = new FabricCalls(timer, size, stored.matrix()).time();
        JsonNode search = SearchCalls.time(timer, size, cluster, stored);
        JsonNode rewiring = RewiringCalls.time(timer, size);
        String pool = new GpuCalls(timer, size).time();

        String found = search.at("/result/topologyId").asString();
        String start = search.at("/request/fromTopologyId").asString();
        String traffic = "trafficMatrixId=" + stored.matrix();
        Map<String, String> pages = new LinkedHashMap<>();
        pages.put("overview", "/");
        List.of("searches", "clusters", "reconfigurations", "gpu-pools").forEach(list -> pages.put(list, "/" + list));
        pages.put("new search", "/searches/new");
        pages.put("new cluster", "/clusters/new");
        pages.put("cluster", "/clusters/" + cluster);
        pages.put("search", "/searches/" + search.get("id").asString());
        pages.put("topology", "/topologies/" + found + "?" + traffic);
        pages.put("comparison", "/clusters/%s/compare?left=%s&right=%s&%s".formatted(cluster, start, found, traffic));
        pages.put("rewiring", "/reconfigurations/" + rewiring.get("id").asString());
        pages.put("pool", "/gpu-pools/" + pool);
        return pages;
    }

    private static void printPeers(
            List<Timer> timers, Map<String, PeerTools.Peer> usual, Map<String, PeerTools.Peer> large) {
        System.out.println("\n| Request | Peer | Usual | The peer | Tenfold | The peer |");
        System.out.println("| --- ".repeat(6) + "|");
        usual.forEach((label, peer) -> System.out.printf(
                "| %s | %s | %s | %s | %s | %s |%n",
                label,
                peer.name(),
                figure(timers.get(2).timings().get(label).millis()),
                figure(peer.millis()),
                figure(timers.get(3).timings().get(label).millis()),
                figure(large.get(label).millis())));
    }

    private static void print(List<Timer> timers, Floor floor) {
        System.out.println(
                "| Request | First call | Small | Usual | Its floor | Tenfold | Its floor | Time grows | Bytes grow |");
        System.out.println("| --- ".repeat(9) + "|");
        timers.get(2).timings().forEach((label, usual) -> {
            Timer.Timing cold = timers.get(0).timings().get(label);
            Timer.Timing small = timers.get(1).timings().get(label);
            Timer.Timing large = timers.get(3).timings().get(label);
            List<String> cells = new ArrayList<>(List.of(
                    label,
                    cold == null ? "" : figure(cold.firstMillis()),
                    small == null ? "" : figure(small.millis()),
                    figure(usual.millis()),
                    figure(floor.millis(usual.bytes()))));
            cells.addAll(
                    large == null
                            ? List.of("", "", "", "")
                            : List.of(
                                    figure(large.millis()),
                                    figure(floor.millis(large.bytes())),
                                    figure(large.millis() / usual.millis()),
                                    figure((large.bytes() + 1.0) / (usual.bytes() + 1))));
            System.out.println("| " + String.join(" | ", cells) + " |");
        });
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.1f" : "%,.0f", value);
    }

    private static List<String> untimed(ServiceClient api, Timer timer) {
        JsonNode paths = api.exchange("GET", "/v3/api-docs", null).json().get("paths");
        return paths.propertyStream()
                .flatMap(path -> path.getValue().propertyNames().stream()
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .filter(operation -> !timer.hasTimed(operation))
                .toList();
    }
}

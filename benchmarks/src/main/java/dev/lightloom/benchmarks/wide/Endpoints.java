package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.ServiceClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * Times every operation through HTTP on a small input, a usual one and one ten times that, and prints a table. The
 * argument is the inputs' seed; without it they are new in every run.
 */
public final class Endpoints {
    private Endpoints() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        long seed = arguments.length > 0 ? Long.parseLong(arguments[0]) : System.currentTimeMillis();
        // The first meets a service that has just started, and warms it for the others.
        List<Size> sizes =
                List.of(Size.usual("cold", seed + 1), Size.small(seed), Size.usual("usual", seed), Size.tenfold(seed));
        long start = System.nanoTime();
        try (RunningService service = new RunningService(
                "2g", sizes.stream().flatMap(RewiringCalls::settings).toArray(String[]::new))) {
            double firstStart = (System.nanoTime() - start) / 1e9;
            List<Timer> timers = new ArrayList<>();
            for (Size size : sizes) {
                timers.add(timeAll(service.client(), size));
            }
            Floor floor = Floor.measure(service.client());
            print(timers, floor);
            untimed(service.client(), timers.get(2))
                    .forEach(operation -> System.out.println("Not timed: " + operation));
            service.stop();
            start = System.nanoTime();
            service.start();
            System.out.printf(
                    "Seed %d. Floor: %.2f ms, and %.0f MB/s. The jar has %d MB, and is ready in %.1f s, or %.1f s the first time.%n",
                    seed,
                    floor.roundTripMillis(),
                    floor.bytesPerMilli() / 1e3,
                    Files.size(Path.of("target/lightloom.jar")) / 1_000_000,
                    (System.nanoTime() - start) / 1e9,
                    firstStart);
        }
    }

    private static Timer timeAll(ServiceClient api, Size size) throws IOException {
        Timer timer = new Timer(api);
        timer.get("who am I", "/me");
        timer.get("the demo's state", "/demo");
        Supplier<Object> token = () -> Map.of("name", UUID.randomUUID(), "role", "viewer");
        timer.time("create token", () -> Timer.Call.post("/tokens", token.get()));
        timer.collection("token", "/tokens", () -> api.create("/tokens", token.get()));
        WorkloadCalls.Stored stored = WorkloadCalls.time(timer, size);
        String cluster = new FabricCalls(timer, size, stored.matrix()).time();
        SearchCalls.time(timer, size, cluster, stored);
        RewiringCalls.time(timer, size);
        new GpuCalls(timer, size).time();
        return timer;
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

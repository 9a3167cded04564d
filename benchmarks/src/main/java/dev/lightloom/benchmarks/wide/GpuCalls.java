package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.ServiceClient;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** GPU plans, a pool in which every machine has a lease, and the tools' files. */
final class GpuCalls {
    private final Timer timer;
    private final ServiceClient api;
    private final Size size;
    private final SplittableRandom random;
    private final int gpus;

    GpuCalls(Timer timer, Size size) {
        this.timer = timer;
        this.size = size;
        api = timer.api();
        random = size.random();
        gpus = size.machines() / 4;
    }

    /** Returns the pool's id. */
    String time() {
        List<Map<String, Object>> machines = IntStream.range(0, size.machines())
                .mapToObj(number -> machine("name", number))
                .toList();
        for (String strategy : List.of("optimal", "paper", "random")) {
            timer.post(
                    "GPU plan: " + strategy,
                    "/gpu-plans",
                    Map.of("gpus", gpus, "machines", machines, "strategy", strategy));
        }
        toolFiles();
        Map<String, Object> description = Map.of("gpus", gpus);
        String id = timer.create("create pool", "/gpu-pools", description);
        String pool = "/gpu-pools/" + id;
        IntStream.range(0, size.machines())
                .forEach(number -> api.post(pool + "/allocations", machine("machine", number)));
        timer.collection("pool", "/gpu-pools", () -> api.create("/gpu-pools", description));
        timer.get("get: pool in use", pool);
        timer.time("change a pool", () -> new Timer.Call("PATCH", pool, Map.of()));
        timer.get("pool history", pool + "/history");
        leases(pool);
        upkeep(pool);
        return id;
    }

    private Map<String, Object> machine(String nameField, int number) {
        int transferBytes = 4 << random.nextInt(18);
        double bytesPerSecond = transferBytes * random.nextDouble(100, 2000);
        return Map.of(
                nameField,
                "m" + number,
                "applications",
                List.of(Map.of("bytesPerSecond", bytesPerSecond, "transferBytes", transferBytes)));
    }

    private void leases(String pool) {
        String path = pool + "/allocations";
        Supplier<String> fresh = () -> api.create(path, Map.of("machine", "visitor"));
        String held =
                path + "/" + api.get(path + "?status=active").at("/items/0/id").asString();
        timer.post("renew", held + "/renew", null);
        timer.time("change a lease", () -> new Timer.Call("PATCH", held, Map.of("priority", random.nextInt(5))));
        for (String action : List.of("release", "force-release")) {
            timer.time(action, () -> Timer.Call.post(path + "/" + fresh.get() + "/" + action, null));
        }
        timer.collection("allocation", path, () -> api.create(path + "/" + fresh.get() + "/release", null));
        timer.time("allocate", () -> Timer.Call.post(path, machine("machine", 0)));
    }

    private void upkeep(String pool) {
        String path = pool + "/rebalances";
        timer.post("preview a rebalance", path, null);
        timer.collection("rebalance", path, () -> api.create(path, null));
        timer.time("apply a rebalance", () -> Timer.Call.post(path + "/" + api.create(path, null) + "/apply", null));
        String gpu = pool + "/gpus/g0/";
        for (String action : List.of("cordon", "drain", "fail", "restore")) {
            timer.time(action + " a GPU", () -> {
                api.post(gpu + (action.equals("restore") ? "fail" : "restore"), null);
                return Timer.Call.post(gpu + action, null);
            });
        }
    }

    private void toolFiles() {
        timer.post("import: bandwidthTest", "/gpu-imports/curve", lines("", size.machines(), row -> {
            double bytes = 1000 * Math.pow(65_536, (double) row / size.machines());
            double seconds = 50e-6 + bytes / 1.1e9;
            return String.format(
                    Locale.ROOT,
                    "bandwidthTest-H2D-Paged, Bandwidth = %.1f GB/s, Time = %.5f s, Size = %.0f bytes, NumDevsUsed = 1",
                    bytes / seconds / 1e9,
                    seconds,
                    bytes);
        }));
        timer.post(
                "import: nsys",
                "/gpu-imports/applications?seconds=60",
                "Total (MB),Count,Operation\n1200.500,4000,[CUDA memcpy Host-to-Device]\n");
        timer.post(
                "import: nvidia-smi",
                "/gpu-imports/gpus?host=node1",
                lines(
                        "index, uuid, name, memory.total [MiB]\n",
                        gpus,
                        row -> "%d, GPU-%08x, NVIDIA A10, 23028 MiB".formatted(row, row)));
    }

    private static String lines(String header, int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", header, "\n"));
    }
}

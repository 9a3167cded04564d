package dev.lightloom.benchmarks.gpu;

import dev.lightloom.benchmarks.service.ServiceClient;
import dev.lightloom.benchmarks.service.Stopwatch;
import dev.lightloom.gpu.Application;
import dev.lightloom.gpu.Curves;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Machine;
import dev.lightloom.gpu.RcudaOptions;
import dev.lightloom.gpu.plan.GpuObjective;
import dev.lightloom.gpu.plan.GpuPlan;
import dev.lightloom.gpu.plan.GpuPlanner;
import dev.lightloom.gpu.plan.GpuStrategy;
import dev.lightloom.gpu.plan.PlanProblem;
import dev.lightloom.gpu.plan.PlanSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/**
 * Replays the Alibaba trace against running services, as fast as they answer: {@code GpuReplay DATA_FOLDER GPUS URL...},
 * with the token in LIGHTLOOM_TOKEN. The clock stops for the checks and the comparisons with the optimum.
 */
public final class GpuReplay {
    private static final int CLIENTS = 4;
    private static final int STOPS = 20;

    private final List<ServiceClient> replicas;
    private final List<Gpu> gpus;
    private final String pool;
    private final AtomicInteger turn = new AtomicInteger();
    private final Stopwatch decisions = new Stopwatch();
    private final AtomicInteger queued = new AtomicInteger();
    private final Map<String, CompletableFuture<String>> ids = new ConcurrentHashMap<>();
    private final Map<String, AlibabaTrace.Task> present = new ConcurrentHashMap<>();
    private final List<Double> online = new ArrayList<>();
    private final List<Double> rebalanced = new ArrayList<>();

    private GpuReplay(List<String> origins, List<Gpu> gpus) {
        this.replicas = origins.stream()
                .map(origin -> ServiceClient.of(origin, System.getenv("LIGHTLOOM_TOKEN")))
                .toList();
        this.gpus = gpus;
        this.pool = "/gpu-pools/"
                + call("POST", "/gpu-pools", Map.of("name", "Alibaba replay", "gpus", gpus))
                        .get("id")
                        .asString();
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0], "gpu");
        new GpuReplay(
                        List.of(arguments).subList(2, arguments.length),
                        AlibabaTrace.gpus(folder, Integer.parseInt(arguments[1])))
                .replay(AlibabaTrace.events(folder, new Random(1)));
    }

    private void replay(List<AlibabaTrace.Event> events) throws Exception {
        events.forEach(event -> ids.putIfAbsent(event.task().machine(), new CompletableFuture<>()));
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        double seconds = 0;
        try {
            for (int stop = 0; stop < STOPS; stop++) {
                long start = System.nanoTime();
                List<Callable<Object>> part =
                        events.subList(stop * events.size() / STOPS, (stop + 1) * events.size() / STOPS).stream()
                                .map(event -> Executors.callable(() -> play(event)))
                                .toList();
                for (Future<Object> played : clients.invokeAll(part)) {
                    played.get();
                }
                seconds += (System.nanoTime() - start) / 1e9;
                inspect();
            }
        } finally {
            clients.shutdownNow();
        }
        call("DELETE", pool, null);
        System.out.printf(
                "%,d decisions on %,d GPUs: %.0f a second, median %.1f ms, 99th percentile %.1f ms; %,d requests had to wait. Every check held.%n",
                decisions.count(),
                gpus.size(),
                decisions.count() / seconds,
                decisions.percentile(50),
                decisions.percentile(99),
                queued.get());
        Map.of("Online", online, "After 10 moves", rebalanced)
                .forEach((name, shares) -> System.out.printf(
                        "%s: %.1f%% of the optimal plan's total on average, %.1f%% at worst%n",
                        name,
                        100
                                * shares.stream()
                                        .mapToDouble(share -> share)
                                        .average()
                                        .orElseThrow(),
                        100 * Collections.min(shares)));
    }

    private void play(AlibabaTrace.Event event) {
        CompletableFuture<String> id = ids.get(event.task().machine());
        if (event.arrival()) {
            try {
                JsonNode allocation = decide(pool + "/allocations", event.task());
                queued.addAndGet(allocation.get("gpus").isEmpty() ? 1 : 0);
                present.put(event.task().machine(), event.task());
                id.complete(allocation.get("id").asString());
            } finally {
                id.cancel(false);
            }
        } else {
            decide(pool + "/allocations/" + id.join() + "/release", null);
            present.remove(event.task().machine());
        }
    }

    private JsonNode decide(String path, Object body) {
        long start = System.nanoTime();
        JsonNode reply = call("POST", path, body);
        decisions.addSince(start);
        return reply;
    }

    /** Checks the pool against what the clients asked for, and compares it with a plan that may start afresh. */
    private void inspect() {
        JsonNode usage = call("GET", pool, null).get("usage");
        Map<String, Integer> held = new HashMap<>();
        List<Machine> running = new ArrayList<>();
        for (int index = 0; index < gpus.size(); index++) {
            JsonNode gpu = usage.get("gpus").get(index);
            List<String> holders = gpu.get("holders").findValuesAsString("machine");
            require(present.keySet().containsAll(holders), "a GPU has leaked", gpu);
            require(
                    holders.size() <= (gpu.path("method").asString("").equals("rcuda") ? 8 : 1),
                    "a GPU has too many holders",
                    gpu);
            require(
                    holders.stream()
                                    .mapToInt(name -> present.get(name).memoryMib())
                                    .sum()
                            <= gpus.get(index).capacityMib(),
                    "memory is oversubscribed",
                    gpu);
            require(
                    holders.size() < 2 || gpu.get("servedFraction").asDouble() >= 0.25,
                    "machines are below the minimum share",
                    gpu);
            holders.forEach(name -> running.add(part(present.get(name), held.merge(name, 1, Integer::sum))));
        }
        held.forEach((name, count) ->
                require(count == present.get(name).gpuCount(), "a task has only some of its GPUs", name));
        require(held.size() + usage.get("waiting").size() == present.size(), "a request was lost", present.keySet());
        if (!running.isEmpty()) {
            compare(usage, running);
        }
    }

    /** The plan is free of the rCUDA share, and may put the parts of a task on one GPU or on different methods. */
    private void compare(JsonNode usage, List<Machine> running) {
        List<Gpu> enough = gpus.stream()
                .sorted(Comparator.comparingInt(gpu -> -gpu.capacityMib()))
                .limit(running.size())
                .toList();
        GpuPlan optimal = GpuPlanner.plan(
                new PlanProblem(running, enough, Curves.ASSUMED, 8),
                new PlanSettings(
                        GpuStrategy.OPTIMAL,
                        GpuObjective.THROUGHPUT,
                        Math.min(0.25, usage.get("worstFraction").asDouble()),
                        0.3,
                        1,
                        RcudaOptions.DEFAULT));
        online.add(usage.get("totalBytesPerSecond").asDouble() / optimal.totalBytesPerSecond());
        rebalanced.add(call("POST", pool + "/rebalances", null)
                        .at("/after/totalBytesPerSecond")
                        .asDouble()
                / optimal.totalBytesPerSecond());
    }

    private static Machine part(AlibabaTrace.Task task, int number) {
        return Machine.of(
                        task.machine() + "/" + number,
                        task.applications().stream()
                                .map(each -> new Application(
                                        null, each.bytesPerSecond() / task.gpuCount(), each.transferBytes()))
                                .toList())
                .needing(null, task.memoryMib());
    }

    private static void require(boolean holds, String otherwise, Object evidence) {
        if (!holds) {
            throw new IllegalStateException(otherwise + ": " + evidence);
        }
    }

    private JsonNode call(String method, String path, Object body) {
        return replicas.get(turn.getAndIncrement() % replicas.size())
                .send(method, path, body)
                .json();
    }
}

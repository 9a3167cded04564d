package dev.lightloom.benchmarks.operations;

import static dev.lightloom.benchmarks.operations.Patron.require;

import dev.lightloom.benchmarks.service.Requests;
import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.ServiceClient;
import dev.lightloom.benchmarks.service.SharedDatabase;
import dev.lightloom.benchmarks.service.Stopwatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** How quickly the service answers: idle, under a search, with many clients waiting, and with a long history. */
public final class Latencies {
    private static final int READERS = 8;
    private static final int IDLE_SECONDS = 105;
    private static final int STRETCH_SECONDS = 15;
    private static final int READS_A_SECOND_UNDER_SEARCH = 100;
    private static final int WAITERS = 500;
    private static final int STARTS = 30;

    private final ServiceClient api;
    private final ServiceClient viewer;
    private final ExecutorService threads;
    private final String cluster;
    private final String matrix;
    private final String finished;
    private final List<String> reads;

    private Latencies(ServiceClient api, ExecutorService threads) {
        this.api = api;
        this.threads = threads;
        JsonNode token = api.post("/tokens", Map.of("name", "reader", "role", "viewer"));
        viewer = ServiceClient.of(api.origin(), token.get("secret").asString());
        cluster = api.create("/clusters", Requests.cluster(16));
        matrix = api.create("/traffic-matrices", Requests.denseTraffic(64, 1));
        JsonNode search = api.run("/searches", search(2));
        finished = search.get("id").asString();
        reads = List.of(
                "/clusters/" + cluster,
                "/traffic-matrices/" + matrix,
                "/searches/" + finished,
                "/topologies/" + search.at("/result/topologyId").asString(),
                "/clusters");
    }

    public static void main(String[] arguments) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try (SharedDatabase database = new SharedDatabase();
                RunningService service = new RunningService("1g", database.setting())) {
            Latencies latencies = new Latencies(service.client(), threads);
            latencies.idleReads(service.folder());
            latencies.underSearch();
            latencies.starts("the same replica", service.client());
            try (RunningService front = new RunningService("512m", database.setting(), "--lightloom.role=api")) {
                latencies.starts("another replica", front.client());
            }
            LongHistory.measure(latencies.viewer, database.jdbc(), latencies.finished);
        } finally {
            threads.shutdownNow();
        }
    }

    private Map<String, Object> search(double seconds) {
        return Map.of("clusterId", cluster, "trafficMatrixId", matrix, "timeLimitSeconds", seconds);
    }

    /** By wrk, which leaves the cores to the service. Each stretch by itself, since the compiler shares them at first. */
    private void idleReads(Path scratch) throws IOException, InterruptedException {
        Path script =
                Files.writeString(scratch.resolve("reads.lua"), """
                paths = {"/api/v1%s"}
                turn = 0
                request = function() turn = turn + 1; return wrk.format("GET", paths[turn %% #paths + 1]) end
                """.formatted(String.join("\", \"/api/v1", reads)));
        for (int from = 0; from < IDLE_SECONDS; from += STRETCH_SECONDS) {
            String report = RunningService.output(new ProcessBuilder(
                    "wrk",
                    "-t1",
                    "-c" + READERS,
                    "-d" + STRETCH_SECONDS,
                    "-s",
                    script.toString(),
                    "-H",
                    "Authorization: " + viewer.headers().get("Authorization"),
                    viewer.origin()));
            require(!report.contains("Non-2xx") && !report.contains("Socket errors"), "a read failed", report);
            System.out.printf(
                    "Idle, from second %d: %s reads a second%n",
                    from, report.replaceFirst("(?s).*Requests/sec: +(\\d+).*", "$1"));
        }
    }

    private void read(int turn, Stopwatch watch, long sinceNanos) {
        viewer.send("GET", reads.get(turn % reads.size()), null).orThrow();
        watch.addSince(sinceNanos);
    }

    private void underSearch() throws InterruptedException, ExecutionException {
        String running = "/searches/" + api.create("/searches", search(3600));
        System.out.println("Reads while a search uses every core: " + pacedReads(20));
        List<Future<Long>> waiters = new ArrayList<>();
        for (int waiter = 0; waiter < WAITERS; waiter++) {
            waiters.add(threads.submit(() -> {
                JsonNode search = viewer.get(running + "?wait=600");
                require(search.has("endedAt"), "a wait ended before its job", search);
                return System.nanoTime();
            }));
        }
        System.out.printf("The same while %d clients arrive and wait for it: %s%n", WAITERS, pacedReads(10));
        long cancelled = System.nanoTime();
        api.post(running + "/cancel", null);
        Stopwatch answers = new Stopwatch();
        join(waiters).forEach(answered -> answers.add((answered - cancelled) / 1e6));
        System.out.println("From its cancellation to their answers: " + answers);
    }

    /** Each read is timed from when it was due, so that a stall counts against all those that it holds up. */
    private Stopwatch pacedReads(int seconds) throws InterruptedException, ExecutionException {
        Stopwatch watch = new Stopwatch();
        List<Future<Object>> sent = new ArrayList<>();
        long start = System.nanoTime();
        for (int count = 0; count < seconds * READS_A_SECOND_UNDER_SEARCH; count++) {
            int turn = count;
            long due = start + turn * 1_000_000_000L / READS_A_SECOND_UNDER_SEARCH;
            LockSupport.parkNanos(due - System.nanoTime());
            sent.add(threads.submit(Executors.callable(() -> read(turn, watch, due))));
        }
        join(sent);
        return watch;
    }

    private void starts(String where, ServiceClient front) throws InterruptedException {
        front.run("/searches", search(0.1));
        Stopwatch watch = new Stopwatch();
        Random random = new Random(1);
        for (int count = 0; count < STARTS; count++) {
            Thread.sleep(random.nextInt(100, 300)); // So that requests fall anywhere in a worker's polling.
            Instant asked = Instant.now();
            Instant started = Instant.parse(
                    front.run("/searches", search(0.1)).get("startedAt").asString());
            watch.add(Duration.between(asked, started).toNanos() / 1e6);
        }
        System.out.printf("From the request to a search's start, on %s: %s%n", where, watch);
    }

    private static <T> List<T> join(List<Future<T>> futures) throws InterruptedException, ExecutionException {
        List<T> results = new ArrayList<>();
        for (Future<T> future : futures) {
            results.add(future.get());
        }
        return results;
    }
}

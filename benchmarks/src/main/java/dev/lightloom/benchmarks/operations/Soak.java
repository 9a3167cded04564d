package dev.lightloom.benchmarks.operations;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.SharedDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Uses two replicas while they are killed and their database is restarted, and then checks every promise that they made.
 * Arguments: the least jobs, the kills, the database restarts, and the seed of the faults.
 */
public final class Soak {
    /** The quick compiler alone halves the time to start, and nothing here is about speed. */
    private static final List<String> JAVA_OPTIONS = List.of("-Xmx512m", "-XX:TieredStopAtLevel=1");

    private static final int JOBS_AT_ONCE = 4;
    private static final int MACHINES = 3;

    private final SharedDatabase database;
    private final List<RunningService> replicas;
    private final List<Future<?>> users = new ArrayList<>();
    private volatile boolean over;

    private Soak(SharedDatabase database, List<RunningService> replicas) {
        this.database = database;
        this.replicas = replicas;
    }

    public static void main(String[] arguments) throws Exception {
        int[] given = {200, 20, 3, 1};
        for (int index = 0; index < arguments.length; index++) {
            given[index] = Integer.parseInt(arguments[index]);
        }
        try (SharedDatabase database = new SharedDatabase();
                RunningService first = new RunningService(JAVA_OPTIONS, List.of(database.setting()));
                RunningService second = new RunningService(JAVA_OPTIONS, List.of(database.setting()))) {
            Soak soak = new Soak(database, List.of(first, second));
            try {
                soak.run(given[0], given[1], given[2], new Random(given[3]));
            } finally {
                soak.showIncidents();
            }
        }
    }

    private void run(int leastJobs, int kills, int restarts, Random random) throws Exception {
        Balancer api =
                new Balancer(replicas.stream().map(RunningService::client).toList());
        JobPatron jobs = new JobPatron(api);
        List<Patron> uploads = List.of(UploadPatron.ofGraphs(api), UploadPatron.ofMatrices(api));
        GpuPatron gpus = new GpuPatron(api);
        ExecutorService threads = Executors.newCachedThreadPool();
        long start = System.nanoTime();
        int killed = 0;
        int restarted = 0;
        try {
            admit(threads, jobs, JOBS_AT_ONCE);
            uploads.forEach(uploader -> admit(threads, uploader, 1));
            admit(threads, gpus, MACHINES);
            while ((killed < kills || jobs.ended() < leastJobs)
                    && users.stream().noneMatch(Future::isDone)) {
                Thread.sleep(random.nextInt(500, 6000));
                killOne(random);
                killed++;
                if (restarted < restarts && killed * (restarts + 1) >= (restarted + 1) * kills) {
                    Thread.sleep(random.nextInt(500, 3000));
                    // Outages shorter and longer than the five seconds after which a worker counts as lost.
                    database.restart(restarted % 2 == 0, 500 + 4000L * (restarted % 3));
                    restarted++;
                }
            }
            over = true;
            for (Future<?> user : users) {
                user.get();
            }
        } finally {
            over = true;
            threads.shutdownNow();
        }
        System.out.printf(
                "%d kills and %d database restarts in %.0f s; %,d requests were repeated%n",
                killed, restarted, (System.nanoTime() - start) / 1e9, api.repeats());
        List.of(jobs, uploads.get(0), uploads.get(1), gpus).forEach(patron -> System.out.println(patron.audit()));
    }

    private void admit(ExecutorService threads, Patron patron, int count) {
        for (int user = 0; user < count; user++) {
            users.add(threads.submit(() -> {
                while (!over) {
                    patron.visit();
                }
                return null;
            }));
        }
    }

    private void killOne(Random random) throws IOException, InterruptedException {
        RunningService victim = replicas.get(random.nextInt(replicas.size()));
        victim.kill();
        Patron.require(victim.start(), "a replica did not start again", victim.log());
    }

    /** Faults that the replicas logged as their own. */
    private void showIncidents() throws IOException {
        for (RunningService replica : replicas) {
            List<String> lines = Files.readAllLines(replica.log());
            for (int line = 0; line < lines.size(); line++) {
                if (lines.get(line).contains("Incident ")) {
                    lines.subList(line, Math.min(lines.size(), line + 12)).forEach(System.out::println);
                }
            }
        }
    }
}

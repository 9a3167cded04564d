package dev.lightloom.benchmarks.rewiring;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.Port;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Rewires the paper's 4 by 4 torus on simulated switches with the paper's timings, over SSH, one for each row. */
public final class SwitchingTimes {
    private static final int SWITCHES = 16;

    /** The four-step method needs spare uplinks for its temporary links. */
    private record Row(String title, int changed, int uplinks, String strategy, String traffic, int pauseSeconds) {}

    private static final List<Row> ROWS = List.of(
            new Row("24 of 32 links", 24, 4, "staged", "live", 0),
            new Row("All 32 links", 32, 4, "staged", "live", 0),
            new Row("24 links, four-step", 24, 6, "four-step", "drained", 0),
            new Row("All 32 links, four-step", 32, 6, "four-step", "drained", 0),
            new Row("24 links, pauses of 10 s", 24, 4, "staged", "live", 10),
            new Row("24 links, pauses of 10 s", 24, 4, "staged", "drained", 10));

    private SwitchingTimes() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, ExecutionException {
        String[] settings = IntStream.range(0, ROWS.size())
                .boxed()
                .flatMap(row -> Client.simulatedSwitch(
                        "row" + row,
                        "ports=1-96",
                        "settle-seconds=" + ROWS.get(row).pauseSeconds()))
                .toArray(String[]::new);
        ExecutorService threads = Executors.newCachedThreadPool();
        try (RunningService service = new RunningService("1g", settings)) {
            List<Callable<String>> rows = IntStream.range(0, ROWS.size())
                    .<Callable<String>>mapToObj(
                            row -> () -> measure(new Client(service.client()), "row" + row, ROWS.get(row)))
                    .toList();
            System.out.println(
                    "| Change | Traffic | Stages | Temporary links | Worst slowdown | Estimate | Measured |");
            for (Future<String> row : threads.invokeAll(rows)) {
                System.out.println(row.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    private static String measure(Client client, String opticalSwitch, Row row)
            throws IOException, InterruptedException {
        String cluster = client.send(
                        "POST",
                        "/clusters",
                        Map.of(
                                "switches",
                                SWITCHES,
                                "serversPerSwitch",
                                4,
                                "uplinksPerSwitch",
                                row.uplinks(),
                                "links",
                                32,
                                "linkGbps",
                                2.5,
                                "opticalSwitch",
                                opticalSwitch))
                .get("id")
                .asString();
        Random random = new Random(1);
        List<Link> torus = new ArrayList<>(torus());
        Collections.shuffle(torus, random);
        List<Link> target = new ArrayList<>(torus.subList(row.changed(), torus.size()));
        target.addAll(Client.reshuffled(torus.subList(0, row.changed()), random));
        client.rewire(Map.of("topologyId", client.topology(cluster, torus)));

        JsonNode done = client.rewire(Map.of(
                "topologyId", client.topology(cluster, target), "strategy", row.strategy(), "traffic", row.traffic()));
        Duration took = Duration.between(
                Instant.parse(done.get("startedAt").asString()),
                Instant.parse(done.get("endedAt").asString()));
        return "| %s | %s | %d | %d | %s | %.2f s | %.1f s |"
                .formatted(
                        row.title(),
                        row.traffic(),
                        done.get("stages").size(),
                        done.get("temporaryLinks").asInt(),
                        done.has("worstSlowdown")
                                ? "%.2f".formatted(done.get("worstSlowdown").asDouble())
                                : "",
                        done.get("estimatedSeconds").asDouble(),
                        took.toMillis() / 1000.0);
    }

    private static List<Link> torus() {
        return IntStream.range(0, SWITCHES)
                .boxed()
                .flatMap(at -> Stream.of(
                        new Link(new Port(at, 5), new Port(at / 4 * 4 + (at + 1) % 4, 6)),
                        new Link(new Port(at, 7), new Port((at + 4) % SWITCHES, 8))))
                .toList();
    }
}

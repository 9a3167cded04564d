package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.ServiceClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/** What other programs take for the same files, as the best of three runs. */
final class PeerTools {
    private static final int RUNS = 3;

    private final RunningService service;
    private final Path file;
    private final Map<String, Peer> peers = new LinkedHashMap<>();

    record Peer(String name, double millis) {}

    private PeerTools(RunningService service) {
        this.service = service;
        file = service.folder().resolve("peer-input");
    }

    /** By the label of the request that each stands beside. */
    static Map<String, Peer> time(RunningService service, Size size) throws Exception {
        PeerTools tools = new PeerTools(service);
        Map<String, Object> graphs = new GraphFiles(size).byFormat();
        tools.copy("upload matrix: pairs", new TrafficFiles(size).pairs(), "a int, b int, c float8", "csv header");
        tools.copy("upload graph: edge list", graphs.get("edge list"), "a bigint, b bigint", "");
        tools.copy("upload graph: CSV of names", graphs.get("CSV of names"), "a text, b text", "csv header");
        for (String format : GraphFiles.COMPRESSIONS) {
            String program = format.equals("gz") ? "gzip" : format;
            tools.write(graphs.get("edge list in " + format));
            tools.best("upload graph: edge list in " + format, program + " -t", () -> tools.run(program, "-t"));
        }
        tools.write(graphs.get("METIS"));
        String parts = Integer.toString(size.servers());
        tools.best(
                "job: partition, bottleneck",
                "gpmetis",
                () -> RunningService.output(new ProcessBuilder("gpmetis", tools.file.toString(), parts)));
        return tools.peers;
    }

    private void copy(String label, Object content, String columns, String options) throws Exception {
        write(content);
        service.psql("create table copied (" + columns + ")");
        best(label, "`\\copy`", () -> service.psql("\\copy copied from '" + file + "' " + options));
        service.psql("drop table copied");
    }

    private void write(Object content) throws IOException {
        Files.write(file, ServiceClient.bytes(content));
    }

    private String run(String... command) throws IOException, InterruptedException {
        return RunningService.output(new ProcessBuilder(command).redirectInput(file.toFile()));
    }

    private void best(String label, String name, Callable<String> run) throws Exception {
        long least = Long.MAX_VALUE;
        for (int count = 0; count < RUNS; count++) {
            long start = System.nanoTime();
            run.call();
            least = Math.min(least, System.nanoTime() - start);
        }
        peers.put(label, new Peer(name, least / 1e6));
    }
}

package dev.lightloom.benchmarks.wide;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Traffic in which each server sends to up to 64 others, in each form that the service reads. */
final class TrafficFiles {
    private static final int PEERS = 64;

    private final int[][] bytes;

    TrafficFiles(Size size) {
        SplittableRandom random = size.random();
        bytes = new int[size.servers()][size.servers()];
        for (int source = 0; source < bytes.length; source++) {
            for (int peer = 0; peer < PEERS; peer++) {
                bytes[source][random.nextInt(bytes.length)] = (int) Math.pow(1e8, random.nextDouble());
            }
            bytes[source][source] = 0;
        }
    }

    String pairs() {
        return flows("source,target,bytes\n", "%d,%d,%d\n");
    }

    Map<String, String> byForm() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("pairs", pairs());
        files.put("pairs of names", flows("source;target;bytes\n", "h%d;h%d;%d\n"));
        files.put(
                "square table",
                Arrays.stream(bytes)
                        .map(row -> IntStream.of(row)
                                .mapToObj(Integer::toString)
                                .collect(Collectors.joining(",", "", "\n")))
                        .collect(Collectors.joining()));
        files.put("Open MPI monitoring", monitoring());
        return files;
    }

    private String flows(String header, String line) {
        return IntStream.range(0, bytes.length)
                .mapToObj(source -> row(source, line))
                .collect(Collectors.joining("", header, ""));
    }

    private String monitoring() {
        return IntStream.range(0, bytes.length)
                .mapToObj(rank -> "# POINT TO POINT\n" + row(rank, "E\t%d\t%d\t%d bytes\t1 msgs sent\n")
                        + "# OSC\n# COLLECTIVES\n")
                .collect(Collectors.joining());
    }

    private String row(int source, String line) {
        return IntStream.range(0, bytes.length)
                .filter(target -> bytes[source][target] > 0)
                .mapToObj(target -> line.formatted(source, target, bytes[source][target]))
                .collect(Collectors.joining());
    }
}

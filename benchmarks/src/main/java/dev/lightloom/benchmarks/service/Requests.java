package dev.lightloom.benchmarks.service;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Bodies for the benchmarks that go through HTTP. */
public final class Requests {
    private Requests() {}

    public static Map<String, Object> cluster(int switches) {
        return Map.of(
                "switches", switches, "serversPerSwitch", 4, "uplinksPerSwitch", 4, "linkGbps", 10, "serverGbps", 100);
    }

    /** In the pairs form, with a random volume between any two endpoints. No search meets its bound. */
    public static String denseTraffic(int endpoints, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, endpoints * endpoints)
                .filter(pair -> pair / endpoints != pair % endpoints)
                .mapToObj(pair -> pair / endpoints + "," + pair % endpoints + "," + random.nextInt(1, 1_000_000))
                .collect(Collectors.joining("\n", "source,target,bytes\n", "\n"));
    }

    /** Each vertex is joined to the next and to one further on, so there are twice as many edges as vertices. */
    public static String chordedRing(int vertices) {
        int chord = 2 + (int) Math.sqrt(vertices);
        return IntStream.range(0, vertices)
                .mapToObj(at -> at + " " + (at + 1) % vertices + "\n" + at + " " + (at + chord) % vertices + "\n")
                .collect(Collectors.joining());
    }
}

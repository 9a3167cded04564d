package dev.lightloom.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Seeded edge lists with hubs, loops, repeats and a vertex that has only a loop. */
final class RandomGraphs {
    private RandomGraphs() {}

    /** Every way to spell a vertex that the service tells apart. */
    static String mixedName(int vertex) {
        return switch (vertex % 10) {
            case 0 -> "00" + (vertex + 1);
            case 1, 2 -> Integer.toString(vertex);
            case 3 -> Long.toString((1L << 28) + 1000 - vertex);
            case 4 -> Long.toString(Long.MAX_VALUE - vertex);
            case 5 -> "-" + vertex;
            case 6 -> "=sum(" + vertex + ")";
            case 7 -> "#Zoë, \"the\"; " + vertex;
            case 8 -> "9" + (Long.MAX_VALUE - vertex);
            default -> "host" + vertex;
        };
    }

    static List<List<String>> edges(long seed, int vertices, int edges, IntFunction<String> name) {
        Random random = new Random(seed);
        List<List<String>> rows = new ArrayList<>();
        for (int edge = 0; edge < edges; edge++) {
            rows.add(List.of(
                    name.apply(random.nextInt(1 + random.nextInt(vertices))), name.apply(random.nextInt(vertices))));
        }
        rows.addAll(List.copyOf(rows.subList(0, edges / 10)));
        rows.add(List.of(name.apply(vertices), name.apply(vertices)));
        Collections.shuffle(rows, random);
        return rows;
    }

    static String csv(List<List<String>> edges) {
        return edges.stream()
                .map(edge -> quoted(edge.get(0)) + "," + quoted(edge.get(1)))
                .collect(Collectors.joining("\n", "source,target\n", "\n"));
    }

    private static String quoted(String name) {
        return name.matches("\\w+") ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    static String plain(long seed) {
        return csv(edges(seed, 300, 1500, Integer::toString));
    }
}

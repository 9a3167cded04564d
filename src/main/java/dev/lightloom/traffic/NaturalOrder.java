package dev.lightloom.exchange;

import java.util.Comparator;
import java.util.regex.Pattern;

/** The order in which people and Slurm count machines: {@code node2} comes before {@code node10}. */
final class NaturalOrder {
    static final Comparator<String> OF_NAMES =
            Comparator.comparing(NaturalOrder::padded).thenComparing(Comparator.naturalOrder());

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int WIDTH = 12;

    private NaturalOrder() {}

    private static String padded(String name) {
        return NUMBER.matcher(name)
                .replaceAll(number ->
                        "0".repeat(Math.max(0, WIDTH - number.group().length())) + number.group());
    }
}

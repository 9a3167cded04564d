package dev.lightloom.exchange.format;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an InfiniBand link carries, after its line coding: 4xQDR signals at 40 Gbps and carries 32. */
final class LinkRates {
    private static final Pattern WIDTH_AND_RATE = Pattern.compile("\\b(1|2|4|8|12)[xX] *(\\w+)");

    private static final Map<String, Double> GBPS_PER_LANE = Map.ofEntries(
            entry("SDR", 2.0),
            entry("DDR", 4.0),
            entry("QDR", 8.0),
            entry("FDR10", 10.0),
            entry("FDR", 14.0625 * 64 / 66),
            entry("EDR", 25.0),
            entry("HDR", 50.0),
            entry("NDR", 100.0),
            entry("XDR", 200.0));

    private LinkRates() {}

    /** Null unless the text holds a known width and rate, such as {@code 4xNDR} or {@code 4x QDR}. */
    static @Nullable Double gbps(String text) {
        Matcher found = WIDTH_AND_RATE.matcher(text);
        Double lane = found.find() ? GBPS_PER_LANE.get(found.group(2).toUpperCase(Locale.ROOT)) : null;
        return lane == null ? null : lane * Integer.parseInt(found.group(1));
    }
}

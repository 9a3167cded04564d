package dev.lightloom.exchange.format;

import dev.lightloom.exchange.Scan;
import dev.lightloom.exchange.Scan.Cable;
import dev.lightloom.exchange.Scan.End;
import dev.lightloom.exchange.Scan.Kind;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.refusal.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ports that a scan lists. It lists each cable at both ends, which shows whether the file is whole. */
final class ScanListing {
    /** The largest cluster lists each adapter's cable at both ends. */
    private static final int MOST_PORTS = 2 * Cluster.MAX_ADAPTERS + Cluster.MAX_TRUNK_PORTS;

    private final Map<Place, Entry> entries = new LinkedHashMap<>();

    /** A port, with its node called as the file calls it. */
    record Place(String node, int port) {}

    private record Entry(
            long line, End end, Place far, @Nullable Double gbps) {}

    void add(long line, String node, End end, Place far, @Nullable Double gbps) {
        if (entries.size() > MOST_PORTS) {
            throw Refusal.tooLarge(
                    "By line %d the file lists more than %,d ports, which no cluster may have. Scan one part of the fabric at a time.",
                    line, MOST_PORTS);
        }
        Entry earlier = entries.putIfAbsent(new Place(node, end.port()), new Entry(line, end, far, gbps));
        if (earlier != null && !earlier.far().equals(far)) {
            throw Refusal.unreadable(
                    "Lines %d and %d give port %d of %.100s two different cables. Send the output of one run.",
                    earlier.line(), line, end.port(), node);
        }
    }

    /** @param usualGbps for cables whose speed the file does not give */
    Scan toScan(@Nullable Double usualGbps) {
        List<Cable> cables = new ArrayList<>();
        entries.forEach((place, near) -> {
            Entry far = entries.get(near.far());
            if (far == null || !far.far().equals(place)) {
                throw Refusal.unreadable(
                        "Line %d has a cable to port %d of %.100s, but that end does not list it. "
                                + "The file is cut off or filtered: send ibnetdiscover's whole output.",
                        near.line(), near.far().port(), near.far().node());
            }
            if (near.end().kind() == Kind.SWITCH && (far.end().kind() != Kind.SWITCH || near.line() < far.line())) {
                cables.add(new Cable(near.end(), far.end(), speed(near, far, usualGbps)));
            }
        });
        if (cables.isEmpty()) {
            throw Refusal.unreadable(
                    "The file has no switch with a cable. Send the output of ibnetdiscover, or of ibnetdiscover -p.");
        }
        return new Scan(cables);
    }

    private static double speed(Entry near, Entry far, @Nullable Double usualGbps) {
        return Stream.of(near.gbps(), far.gbps())
                .flatMap(Stream::ofNullable)
                .min(Double::compare)
                .or(() -> Optional.ofNullable(usualGbps))
                .orElseThrow(() -> Refusal.impossible(
                        "Line %d gives no known width and rate, such as 4xHDR. Give linkGbps for such cables.",
                        near.line()));
    }
}

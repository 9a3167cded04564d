package dev.lightloom.exchange;

import java.util.List;

/**
 * The cables that a scan of an InfiniBand fabric found, each once.
 *
 * @param cables those with a switch at one end at least, which is then {@code a}
 */
public record Scan(List<Cable> cables) {
    public Scan {
        cables = List.copyOf(cables);
    }

    /** What kind of device a cable ends at. */
    public enum Kind {
        SWITCH,
        ADAPTER,
        ROUTER
    }

    /**
     * One end of a cable.
     *
     * @param guid a switch's own, and otherwise the port's
     * @param description what the device calls itself, with single spaces between its words
     */
    public record End(Kind kind, long guid, int port, String description) {}

    /** A cable, and the rate at which it carries data. */
    public record Cable(End a, End b, double gbps) {}
}

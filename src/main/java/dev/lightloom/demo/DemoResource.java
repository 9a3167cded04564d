package dev.lightloom.demo;

import dev.lightloom.platform.resource.Identity;
import java.util.HexFormat;
import java.util.UUID;

/** What the demo stores, under ids that are the same on every installation. */
enum DemoResource {
    CLUSTER(1, "the paper's cluster"),
    GRAPH(2, "Graph500"),
    PARTITION(3, "cyclic, 64 parts"),
    PAPER_SEARCH(4, "paper GA"),
    SAME_PARTITION_SEARCH(5, "ours, cyclic partition"),
    TUNED_SEARCH(6, "ours, cyclic partition, tuned routes"),
    SEARCH(7, "ours, own partition"),
    OPTICAL_CLUSTER(101, "the paper's cluster, on a simulated optical switch"),
    TORUS(102, "torus"),
    NEARBY_SEARCH(103, "ours, within 24 links of the torus"),
    REWIRING(104, "from the torus to ours"),
    GPU_POOL(201, "remote GPUs");

    private final int number;
    private final String label;

    DemoResource(int number, String label) {
        this.number = number;
        this.label = label;
    }

    UUID id() {
        return UUID.fromString("00000000-0000-4000-8000-" + HexFormat.of().toHexDigits(number, 12));
    }

    String label() {
        return label;
    }

    Identity identity() {
        return new Identity(id(), "demo: " + label);
    }
}

package dev.lightloom.optical;

import java.util.Comparator;
import java.util.List;

/** A duplex link through an optical switch. The lower port is always {@code a}, so equal circuits are equal. */
public record Circuit(String opticalSwitch, int a, int b) implements Comparable<Circuit> {
    private static final Comparator<Circuit> ORDER = Comparator.comparing(Circuit::opticalSwitch)
            .thenComparingInt(Circuit::a)
            .thenComparingInt(Circuit::b);

    public Circuit {
        int lower = Math.min(a, b);
        b = Math.max(a, b);
        a = lower;
    }

    public List<Patch> patches() {
        return List.of(new Patch(opticalSwitch, a, b), new Patch(opticalSwitch, b, a));
    }

    @Override
    public int compareTo(Circuit other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return opticalSwitch + " " + a + "-" + b;
    }
}

package dev.lightloom.optical;

import java.util.List;

/**
 * One command that changes a switch.
 *
 * @param text as it is sent, but for {@link #TAG}
 * @param makes the patches that are there once it has taken effect
 * @param breaks those that are gone by then; one of the two is empty
 */
public record Command(String opticalSwitch, String text, List<Patch> makes, List<Patch> breaks) {
    /** Stands for TL1's correlation tag, a number that is new for each command. */
    public static final String TAG = "<ctag>";

    public List<Patch> patches() {
        return makes.isEmpty() ? breaks : makes;
    }

    public boolean showsIn(Reading reading) {
        return reading.patches().containsAll(makes) && breaks.stream().noneMatch(reading.patches()::contains);
    }
}

package dev.lightloom.platform.job;

import java.util.Locale;

/** Each queue has its own workers, so that a job never waits behind one of another queue. */
public enum JobQueue {
    /** Work that keeps cores busy. Few run at once, so that a time limit buys the same work every time. */
    COMPUTE,
    /** Work that mostly waits for a device. */
    DEVICE;

    String table() {
        return name().toLowerCase(Locale.ROOT) + "_tasks";
    }
}

package dev.lightloom.benchmarks.operations;

/** One kind of user in the soak, who keeps a record of what the service has promised. */
interface Patron {
    /** Uses the service once, and takes a moment over it. Several threads may call it. */
    void visit() throws InterruptedException;

    /** Holds the service to its promises once the faults are over. Returns what was checked, or throws. */
    String audit();

    static void require(boolean holds, String otherwise, Object evidence) {
        if (!holds) {
            throw new IllegalStateException(otherwise + ": " + evidence);
        }
    }
}

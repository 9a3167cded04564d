package dev.lightloom.platform.job;

/** Which jobs a replica runs. Each of them answers every request. */
enum ReplicaRole {
    ALL,
    /** Rewirings alone. It reads the optical switches to plan anyway, and no search can starve it or exhaust its heap. */
    API,
    /** Compute jobs alone, so it never reaches a switch and may be stopped at any time. */
    WORKER;

    boolean serves(JobQueue queue) {
        return switch (this) {
            case ALL -> true;
            case API -> queue == JobQueue.DEVICE;
            case WORKER -> queue == JobQueue.COMPUTE;
        };
    }
}

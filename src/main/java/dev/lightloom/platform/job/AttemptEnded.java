package dev.lightloom.platform.job;

import java.time.Duration;

/**
 * Published on the one replica whose attempt gave the job its new status, once that is stored.
 *
 * @param job as it is now: ended, or queued again because its replica is shutting down
 */
public record AttemptEnded(Job job, Duration took) {}

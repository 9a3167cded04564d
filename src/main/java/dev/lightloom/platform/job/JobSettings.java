package dev.lightloom.platform.job;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/**
 * How one replica runs jobs.
 *
 * @param role the queues that it serves, from {@code lightloom.role}
 * @param computeWorkers compute jobs at once; by default one for every eight cores. 0 runs none here.
 * @param deviceWorkers device jobs at once. 0 runs none here.
 * @param heartbeat how often a worker shows that it is alive
 * @param crashLimit a job fails once it has lost its worker this many times
 */
@ConfigurationProperties(prefix = "lightloom.jobs", ignoreUnknownFields = false)
@Validated
record JobSettings(
        ReplicaRole role,
        @PositiveOrZero @Nullable Integer computeWorkers,
        @PositiveOrZero int deviceWorkers,
        Duration heartbeat,
        @Positive int crashLimit) {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    int workers(JobQueue queue) {
        if (!role.serves(queue)) {
            return 0;
        }
        return switch (queue) {
            case COMPUTE -> requireNonNullElse(computeWorkers, Math.max(1, CORES / 8));
            case DEVICE -> deviceWorkers;
        };
    }

    /** One job's share of the cores. */
    int threadsPerJob(JobQueue queue) {
        return Math.max(1, CORES / workers(queue));
    }
}

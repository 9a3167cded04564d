package dev.lightloom.platform;

import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/**
 * The limits that hold for every request.
 *
 * @param jsonSize of a JSON body
 * @param uploadSize of an upload as it is sent
 * @param decompressedSize of a compressed upload once it is unpacked
 * @param largeBodies that one replica receives and reads at once
 * @param routingTime that one request may spend on counting lanes, tuning tables and staging a plan
 * @param queuedJobs of one kind, over all replicas
 * @param waitingRequests that one replica holds open with {@code ?wait=} or for events
 */
@ConfigurationProperties(prefix = "lightloom.limits", ignoreUnknownFields = false)
@Validated
public record Limits(
        DataSize jsonSize,
        DataSize uploadSize,
        DataSize decompressedSize,
        @Positive int largeBodies,
        Duration routingTime,
        @Positive int queuedJobs,
        @PositiveOrZero int waitingRequests) {}

package dev.lightloom.platform;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.unit.DataSize;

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
@ConfigurationProperties("lightloom.limits")
public record Limits(
        DataSize jsonSize,
        DataSize uploadSize,
        DataSize decompressedSize,
        int largeBodies,
        Duration routingTime,
        int queuedJobs,
        int waitingRequests) {}

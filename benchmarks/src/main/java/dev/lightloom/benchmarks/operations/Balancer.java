package dev.lightloom.benchmarks.operations;

import dev.lightloom.benchmarks.service.ServiceClient;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** A careful client behind a load balancer: each request goes to any replica, and is repeated as the manual says. */
final class Balancer {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final List<ServiceClient> replicas;
    private final AtomicInteger repeats = new AtomicInteger();

    Balancer(List<ServiceClient> replicas) {
        this.replicas = replicas;
    }

    JsonNode get(String path) {
        return insist("GET", path, null).json();
    }

    JsonNode post(String path, Object body) {
        return insist("POST", path, body).json();
    }

    /** Every page of a list. */
    List<JsonNode> all(String path) {
        List<JsonNode> items = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page = get(path + "?limit=500&cursor=" + cursor);
            page.get("items").forEach(items::add);
            cursor = page.path("nextCursor").asString("");
        } while (!cursor.isEmpty());
        return items;
    }

    /** Repeats the request under one idempotency key until it gets an answer that is final. */
    ServiceClient.Reply insist(String method, String path, Object body) {
        String key = UUID.randomUUID().toString();
        Instant deadline = Instant.now().plus(PATIENCE);
        while (Instant.now().isBefore(deadline)) {
            ServiceClient replica = method.equals("POST") ? any().with("Idempotency-Key", key) : any();
            Optional<ServiceClient.Reply> reply = attempt(replica, method, path, body);
            if (reply.isPresent()) {
                return reply.get();
            }
            repeats.incrementAndGet();
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        throw new IllegalStateException(method + " " + path + " got no answer in " + PATIENCE);
    }

    /** Sent once and without a key, as a careless client would. Empty if nobody knows what became of it. */
    Optional<ServiceClient.Reply> once(String path, Object body) {
        return attempt(any(), "POST", path, body);
    }

    private static Optional<ServiceClient.Reply> attempt(
            ServiceClient replica, String method, String path, Object body) {
        try {
            ServiceClient.Reply reply = replica.send(method, path, body);
            boolean firstStillUnderWay = reply.status() == 409 && reply.text().contains("Idempotency-Key");
            return reply.status() == 503 || reply.status() == 429 || firstStillUnderWay
                    ? Optional.empty()
                    : Optional.of(reply);
        } catch (UncheckedIOException replicaIsDown) {
            return Optional.empty();
        }
    }

    private ServiceClient any() {
        return replicas.get(ThreadLocalRandom.current().nextInt(replicas.size()));
    }

    int repeats() {
        return repeats.get();
    }
}

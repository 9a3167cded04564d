package dev.lightloom.platform.job;

import static java.util.stream.Collectors.groupingBy;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Sends jobs to their followers as server-sent events. It reads them from the database, so they may run on any replica,
 * and reads each once however many follow it. To {@link JobWatch}, a follower is a request that waits.
 */
@Component
final class JobStreams {
    private static final Logger LOG = LoggerFactory.getLogger(JobStreams.class);

    private final Set<Follower> followers = ConcurrentHashMap.newKeySet();
    private final JobTable table;
    private final JobWatch watch;
    private final JsonMapper json;
    private final Executor replies;

    JobStreams(
            JobTable table, JobWatch watch, JsonMapper json, @Qualifier("applicationTaskExecutor") Executor replies) {
        this.table = table;
        this.watch = watch;
        this.json = json;
        this.replies = replies;
    }

    /**
     * A job as clients see it, read afresh each time.
     *
     * @param brief while it is at work
     * @param full at its end
     */
    record Views(Supplier<?> brief, Supplier<?> full) {}

    private record Follower(UUID id, Views views, EventStream stream) {}

    /** When patience runs out, or the replica shuts down, the stream closes without its last event. */
    void follow(Job job, Views views, Duration patience, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (!job.status().isActive()) {
            String end = end(views);
            EventStream.open(request, response, end).end(end);
            return;
        }
        String first = progress(views);
        CompletableFuture<Boolean> ended = watch.whenEnded(job.id(), patience);
        Follower follower;
        try {
            follower = new Follower(job.id(), views, EventStream.open(request, response, first));
        } catch (IOException e) {
            ended.complete(false);
            throw e;
        }
        followers.add(follower);
        follower.stream().whenClosed(() -> {
            followers.remove(follower);
            ended.complete(false);
        });
        var unused = ended.thenAcceptAsync(hasEnded -> finish(follower, hasEnded), replies);
    }

    private void finish(Follower follower, boolean hasEnded) {
        followers.remove(follower);
        try {
            if (hasEnded) {
                follower.stream().end(end(follower.views()));
                return;
            }
        } catch (RuntimeException e) {
            LOG.debug("Job {} cannot be read at its end; its follower learns why on coming back", follower.id(), e);
        }
        follower.stream().close();
    }

    @Scheduled(fixedDelay = 250)
    void publish() {
        Map<UUID, List<Follower>> byJob = followers.stream().collect(groupingBy(Follower::id));
        if (byJob.isEmpty()) {
            return;
        }
        try {
            for (JobTable.Attempt job : table.active(byJob.keySet()).values()) {
                List<Follower> audience = byJob.getOrDefault(job.id(), List.of());
                // A job that no worker has taken up is as its followers first saw it.
                if (job.attempt() > 0) {
                    String event = progress(audience.get(0).views());
                    audience.forEach(follower -> follower.stream().send(event));
                }
            }
        } catch (RuntimeException e) {
            LOG.debug("Jobs cannot be read for their followers; the next round tries again", e);
        }
        followers.forEach(follower -> follower.stream().keepAlive());
    }

    private String progress(Views views) {
        return EventStream.event(
                "progress", json.writeValueAsString(views.brief().get()));
    }

    private String end(Views views) {
        return EventStream.event("end", json.writeValueAsString(views.full().get()));
    }
}

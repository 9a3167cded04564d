package dev.lightloom.platform.job;

import dev.lightloom.platform.resource.CollectionController;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;

/** List, get, wait, cancel and delete for a kind of job. A subclass adds its path, its view and the way to submit one. */
public abstract class JobController<J extends Job, V> extends CollectionController<J, V> {
    private static final int LONGEST_WAIT_SECONDS = 3600;

    private final Jobs jobs;
    private final Class<J> type;

    protected JobController(Resources resources, Jobs jobs, Class<J> type) {
        super(resources, type);
        this.jobs = jobs;
        this.type = type;
    }

    /**
     * Get one, or wait for its end.
     *
     * @param wait answer as soon as it has ended, or after this many seconds (at most 3600)
     */
    @GetMapping("/{id}")
    public CompletableFuture<V> get(@PathVariable UUID id, @RequestParam(defaultValue = "0") double wait) {
        if (!(wait >= 0 && wait <= LONGEST_WAIT_SECONDS)) {
            throw Refusal.impossible("wait is %s, but must be from 0 to %d seconds.", wait, LONGEST_WAIT_SECONDS);
        }
        return jobs.await(type, id, Duration.ofMillis(Math.round(wait * 1000))).thenApply(this::view);
    }

    /** Cancel one. If it is running it stops shortly, so wait for its end. One that has ended stays as it is. */
    @PostMapping("/{id}/cancel")
    @ResponseStatus(HttpStatus.ACCEPTED)
    public ResponseEntity<V> cancel(@PathVariable UUID id) {
        return accepted(jobs.cancel(type, id));
    }

    protected final ResponseEntity<V> accepted(J job) {
        return located(HttpStatus.ACCEPTED, job);
    }
}

package dev.lightloom.platform.job;

import dev.lightloom.platform.limits.WaitingRequests;
import dev.lightloom.platform.resource.CollectionController;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.resource.Resources;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;

/** List, get, wait, cancel and delete for a kind of job. A subclass adds its path, its view and the way to submit one. */
public abstract class JobController<J extends Job, V> extends CollectionController<J, V> {
    private final Jobs jobs;
    private final Class<J> type;

    protected JobController(Resources resources, Jobs jobs, Class<J> type) {
        super(resources, type);
        this.jobs = jobs;
        this.type = type;
    }

    /**
     * List them, newest first.
     *
     * @param status only those that have it
     * @param cursor the {@code nextCursor} of the page before
     * @param limit the most items on a page, up to 500
     */
    @GetMapping
    public Page<V> list(
            @RequestParam(required = false) @Nullable JobStatus status,
            @RequestParam(required = false) @Nullable String cursor,
            @RequestParam(defaultValue = "50") int limit) {
        // All kinds share one table, and naming the kind lets an index pass over the others.
        String kind = Job.kindOf(type);
        return page(status == null ? Map.of("kind", kind) : Map.of("kind", kind, "status", status), cursor, limit);
    }

    /**
     * Get one, or wait for its end.
     *
     * @param wait answer as soon as it has ended, or after this many seconds (at most 3600)
     */
    @GetMapping("/{id}")
    public CompletableFuture<V> get(@PathVariable UUID id, @RequestParam(defaultValue = "0") double wait) {
        return jobs.await(type, id, WaitingRequests.patience(wait)).thenApply(this::view);
    }

    /** The same without a wait, and so without the second dispatch that an asynchronous answer takes. */
    @Hidden
    @GetMapping(path = "/{id}", params = "!wait")
    public V getNow(@PathVariable UUID id) {
        return view(find(id));
    }

    /**
     * Follow one by server-sent events. Each event holds the whole job: "progress" whenever it changes, and last "end",
     * once it is neither queued nor running. If the stream closes without that, ask again.
     */
    @GetMapping("/{id}/events")
    @ApiResponse(
            responseCode = "200",
            description = "The events",
            content = @Content(mediaType = MediaType.TEXT_EVENT_STREAM_VALUE))
    public void events(@PathVariable UUID id, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        JobStreams.Views views = new JobStreams.Views(() -> listed(find(id)), () -> view(find(id)));
        jobs.streams().follow(find(id), views, WaitingRequests.LONGEST, request, response);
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

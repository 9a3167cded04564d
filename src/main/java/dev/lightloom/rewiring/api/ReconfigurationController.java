package dev.lightloom.rewiring.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.lightloom.platform.job.JobController;
import dev.lightloom.platform.job.Jobs;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.security.Needs;
import dev.lightloom.platform.security.Role;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Traffic;
import dev.lightloom.rewiring.format.PlanRequest;
import dev.lightloom.rewiring.format.TranscriptLine;
import dev.lightloom.rewiring.service.Plans;
import dev.lightloom.rewiring.service.Reconfigurations;
import dev.lightloom.rewiring.store.JournalLines;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import dev.lightloom.rewiring.store.StoredPlans;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Plans that turn a topology into cross-connects, and the record of applying them. */
@Tag(name = "Reconfigurations")
@RestController
@RequestMapping("/api/v1/reconfigurations")
class ReconfigurationController extends JobController<ReconfigurationEntity, ReconfigurationView> {
    private static final int LARGEST_PAGE = 5000;

    private final Plans plans;
    private final Reconfigurations reconfigurations;
    private final StoredPlans stored;
    private final JournalLines journal;

    ReconfigurationController(
            Resources resources,
            Jobs jobs,
            Plans plans,
            Reconfigurations reconfigurations,
            StoredPlans stored,
            JournalLines journal) {
        super(resources, jobs, ReconfigurationEntity.class);
        this.plans = plans;
        this.reconfigurations = reconfigurations;
        this.stored = stored;
        this.journal = journal;
    }

    /**
     * The terms on which a plan is carried out.
     *
     * @param traffic live if jobs are running, and drained if none are
     * @param notAfter from then on it does not start, and recovery waits for an operator; by default in an hour and twice the estimate
     */
    record ApplyRequest(Traffic traffic, @Nullable Instant notAfter) {}

    /**
     * Part of a transcript, oldest first.
     *
     * @param items this page's lines
     * @param nextCursor pass it as {@code cursor} for the next page; null on the last
     */
    record Transcript(
            List<TranscriptLine> items,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String nextCursor) {}

    /** Plan a rewiring. This reads the switch and changes nothing. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ReconfigurationView> plan(@RequestBody PlanRequest request, Principal caller) {
        return located(HttpStatus.CREATED, plans.create(Identity.fresh(request.name()), request, caller.getName()));
    }

    /** Carry a plan out. Cancelling rolls it back. */
    @PostMapping("/{id}/apply")
    @Needs(Role.OPERATOR)
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<ReconfigurationView> apply(
            @PathVariable UUID id, @RequestBody ApplyRequest request, Principal caller) {
        return accepted(reconfigurations.apply(id, request.traffic(), request.notAfter(), caller.getName()));
    }

    /** Cancel one. If it is running it is rolled back, so wait for its end. One that has ended stays as it is. */
    @Override
    @Needs(Role.OPERATOR)
    public ResponseEntity<ReconfigurationView> cancel(@PathVariable UUID id) {
        return super.cancel(id);
    }

    /** Say that a checklist has been worked through, which makes its topology the cluster's current one. */
    @PostMapping("/{id}/confirm")
    @Needs(Role.OPERATOR)
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<ReconfigurationView> confirm(@PathVariable UUID id, Principal caller) {
        return accepted(reconfigurations.confirm(id, caller.getName()));
    }

    /** Say that you have seen a rewiring which stopped part-way, so that its switches take plans again. */
    @PostMapping("/{id}/acknowledge")
    @Needs(Role.OPERATOR)
    ReconfigurationView acknowledge(@PathVariable UUID id, Principal caller) {
        return viewAfterChange(reconfigurations.acknowledge(id, caller.getName()));
    }

    /**
     * Read what was sent, seen and decided.
     *
     * @param cursor the {@code nextCursor} of the page before, or the number of the last line that you have
     * @param limit the most lines on a page, up to 5000
     */
    @GetMapping("/{id}/transcript")
    Transcript transcript(
            @PathVariable UUID id,
            @RequestParam(defaultValue = "0") long cursor,
            @RequestParam(defaultValue = "1000") int limit) {
        if (limit < 1 || limit > LARGEST_PAGE) {
            throw Refusal.impossible("limit is %d, but must be from 1 to %d.", limit, LARGEST_PAGE);
        }
        List<TranscriptLine> lines = journal.after(find(id).id(), cursor, limit + 1);
        return lines.size() <= limit
                ? new Transcript(lines, null)
                : new Transcript(
                        lines.subList(0, limit),
                        Long.toString(lines.get(limit - 1).number()));
    }

    @Override
    protected ReconfigurationView view(ReconfigurationEntity entity) {
        return ReconfigurationView.of(entity, stored.stages(entity.id()));
    }

    @Override
    protected ReconfigurationView listed(ReconfigurationEntity entity) {
        return ReconfigurationView.brief(entity);
    }
}

package dev.lightloom.search.service;

import dev.lightloom.platform.job.AttemptEnded;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.search.StopReason;
import dev.lightloom.search.store.SearchEntity;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter.MeterProvider;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** What this replica's searches came to. */
@Component
final class SearchMetrics {
    private static final String REASON = "stop_reason";

    private final MeterProvider<Counter> results;
    private final Counter evaluations;

    SearchMetrics(MeterRegistry meters) {
        results = Counter.builder("lightloom.search.results")
                .description("Searches that ended on this replica with a design")
                .withRegistry(meters);
        evaluations = Counter.builder("lightloom.search.evaluations")
                .description("Designs that those searches tried")
                .register(meters);
        for (StopReason reason : StopReason.values()) {
            results.withTag(REASON, Spelling.of(reason));
        }
    }

    @EventListener
    void count(AttemptEnded attempt) {
        if (attempt.job() instanceof SearchEntity search && search.result() != null) {
            results.withTag(REASON, Spelling.of(search.result().stopReason())).increment();
            evaluations.increment((double) search.result().evaluations());
        }
    }
}

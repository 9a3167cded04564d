package dev.lightloom.rewiring.service;

import dev.lightloom.platform.job.AttemptEnded;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.metrics.StoredGauge;
import dev.lightloom.rewiring.run.Phase;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter.MeterProvider;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Arrays;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.EventListener;

/** How rewirings ended, and whether any blocks its switch. */
@Configuration(proxyBeanMethods = false)
class RewiringMetrics {
    private static final String PHASE = "phase";

    private final MeterProvider<Counter> ended;

    RewiringMetrics(MeterRegistry meters) {
        ended = Counter.builder("lightloom.rewirings")
                .description("Rewirings that ended on this replica")
                .withRegistry(meters);
        Arrays.stream(Phase.values())
                .filter(Phase::hasEnded)
                .forEach(phase -> ended.withTag(PHASE, Spelling.of(phase)));
    }

    @EventListener
    void count(AttemptEnded attempt) {
        if (attempt.job() instanceof ReconfigurationEntity rewiring
                && rewiring.status().hasEnded()) {
            ended.withTag(PHASE, Spelling.of(rewiring.phase())).increment();
        }
    }

    @Bean
    static StoredGauge rewiringsNeedingAnOperator() {
        return new StoredGauge(
                "lightloom_rewirings_needing_operator",
                "Rewirings that stopped part-way and are not acknowledged",
                """
                select count(*) as value from reconfigurations r
                where unresolved and (select ended_at from jobs where id = r.id) is not null""");
    }
}

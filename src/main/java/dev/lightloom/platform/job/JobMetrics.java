package dev.lightloom.platform.job;

import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.metrics.StoredGauge;
import dev.lightloom.platform.resource.Resources;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.EventListener;

/** The queues as a whole, and this replica's workers. The task tables hold only the jobs that have not ended. */
@Configuration(proxyBeanMethods = false)
class JobMetrics {
    private final MeterRegistry meters;

    JobMetrics(MeterRegistry meters, List<JobHandler<?>> handlers, JobSettings settings) {
        this.meters = meters;
        for (JobQueue queue : JobQueue.values()) {
            Gauge.builder("lightloom.workers", () -> settings.workers(queue))
                    .description("Jobs that this replica can run at once")
                    .tag("queue", Spelling.of(queue))
                    .register(meters);
        }
        // Prometheus sees no increase in a series that is born at 1.
        for (JobHandler<?> handler : handlers) {
            resumed(handler.type());
            List.of(JobStatus.SUCCEEDED, JobStatus.FAILED, JobStatus.CANCELLED, JobStatus.QUEUED)
                    .forEach(status -> attempts(handler.type(), status));
        }
    }

    @EventListener
    void count(AttemptEnded attempt) {
        Job job = attempt.job();
        attempts(job.getClass(), job.status()).record(attempt.took());
        if (job.jobInfo().attempts() > 1) {
            resumed(job.getClass()).increment();
        }
    }

    private Timer attempts(Class<?> kind, JobStatus status) {
        return Timer.builder("lightloom.job.attempts")
                .description("Attempts that ended on this replica, by the status that they left the job in")
                .tags("kind", Resources.noun(kind), "status", Spelling.of(status))
                .register(meters);
    }

    private Counter resumed(Class<?> kind) {
        return Counter.builder("lightloom.jobs.resumed")
                .description("Attempts that ended on this replica and were not the job's first")
                .tag("kind", Resources.noun(kind))
                .register(meters);
    }

    @Bean
    static StoredGauge waitingJobs() {
        return perQueue("lightloom_queue_waiting", "Jobs that wait for a worker", "count(*)", "not picked");
    }

    @Bean
    static StoredGauge runningJobs() {
        return perQueue("lightloom_queue_running", "Jobs that a worker has taken", "count(*)", "picked");
    }

    @Bean
    static StoredGauge longestWait() {
        return perQueue(
                "lightloom_queue_oldest_seconds",
                "How long ago the first of the waiting jobs was queued",
                "greatest(0, extract(epoch from now() - min(execution_time)))",
                "not picked");
    }

    /** A job that is cancelled while it waits leaves its task behind until a worker comes to it. */
    private static StoredGauge perQueue(String name, String help, String value, String tasks) {
        return new StoredGauge(
                name,
                help,
                Arrays.stream(JobQueue.values())
                        .map(queue -> """
                                select '%s' as queue, %s as value from %s
                                where %s and (select status from jobs where id = task_instance::uuid) in ('QUEUED', 'RUNNING')
                                """.formatted(Spelling.of(queue), value, queue.table(), tasks))
                        .collect(Collectors.joining("union all ")));
    }
}

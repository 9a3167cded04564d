package dev.lightloom.platform.job;

import dev.lightloom.platform.database.IdleLimit;
import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.platform.problem.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** All SQL that changes the jobs table. */
@Component
final class JobTable {
    /** Between two statements, a worker at most encodes a result. */
    private static final String IDLE_LIMIT = IdleLimit.of(Duration.ofMinutes(1));

    private final JdbcClient jdbc;
    private final Clock clock;

    JobTable(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** One worker's hold on a job. The next attempt's number fences this one's writes out. */
    record Attempt(UUID id, int attempt, int crashes, boolean cancelRequested) {}

    /** Empty if the job has ended or is gone. A job that is found running has lost its worker. */
    Optional<Attempt> claim(UUID id) {
        return jdbc.sql("""
                        update jobs set status = 'RUNNING', attempt = attempt + 1, started_at = coalesce(started_at, :now),
                                        crashes = crashes + (status = 'RUNNING')::int
                        where id = :id and status in (:sources)
                        returning id, attempt, crashes, cancel_requested""")
                .param("id", id)
                .param("now", now())
                .param("sources", sources(JobStatus.RUNNING))
                .query(Attempt.class)
                .optional();
    }

    /** Whether the attempt still owns the job. If so, it goes on owning it until the transaction ends. */
    boolean hold(Attempt attempt) {
        return jdbc.sql("select " + IDLE_LIMIT
                        + " from jobs where id = ? and attempt = ? and status = 'RUNNING' for no key update")
                .params(attempt.id(), attempt.attempt())
                .query(String.class)
                .optional()
                .isPresent();
    }

    /** The caller holds the row's lock. */
    void move(UUID id, JobStatus status, @Nullable Problem problem) {
        int moved = jdbc.sql("""
                        update jobs set status = :status, problem = :problem::jsonb,
                                        ended_at = case when :ended then :now::timestamptz end,
                                        checkpoint = case when not :ended then checkpoint end
                        where id = :id and status in (:sources)""")
                .param("id", id)
                .param("status", status.name())
                .param("problem", problem == null ? null : StoredJson.write(problem))
                .param("ended", status.hasEnded())
                .param("now", now())
                .param("sources", sources(status))
                .update();
        if (moved == 0) {
            throw new IllegalStateException("Job " + id + " cannot become " + status);
        }
    }

    void requestCancel(UUID id) {
        jdbc.sql("update jobs set cancel_requested = true where id = ?")
                .param(id)
                .update();
    }

    /** Skips a row that is locked, since one thread writes for all jobs and progress can wait. */
    boolean saveProgress(Attempt attempt, Object progress) {
        return jdbc.sql("""
                        update jobs set progress = ?::jsonb where id = (
                            select id from jobs where id = ? and attempt = ? and status = 'RUNNING'
                            for no key update skip locked)""")
                        .params(StoredJson.write(progress), attempt.id(), attempt.attempt())
                        .update()
                > 0;
    }

    void saveCheckpoint(UUID id, Object checkpoint, boolean forgetCrashes) {
        jdbc.sql("update jobs set checkpoint = ?, crashes = case when ? then 0 else crashes end where id = ?")
                .params(StoredJson.write(checkpoint), forgetCrashes, id)
                .update();
    }

    Optional<String> checkpoint(UUID id) {
        return jdbc.sql("select checkpoint from jobs where id = ?")
                .param(id)
                .query(String.class)
                .optional();
    }

    /** The latest attempt at each of these jobs that is queued or running. */
    Map<UUID, Attempt> active(Collection<UUID> ids) {
        return jdbc
                .sql(
                        "select id, attempt, crashes, cancel_requested from jobs where id = any(?) and status in ('QUEUED', 'RUNNING')")
                .param(ids.toArray(UUID[]::new))
                .query(Attempt.class)
                .list()
                .stream()
                .collect(Collectors.toMap(Attempt::id, Function.identity()));
    }

    int queuedOfSameKind(UUID id) {
        return jdbc.sql(
                        "select count(*) from jobs where status = 'QUEUED' and kind = (select kind from jobs where id = ?)")
                .param(id)
                .query(Integer.class)
                .single();
    }

    private static List<String> sources(JobStatus status) {
        return status.sources().stream().map(JobStatus::name).toList();
    }

    private Timestamp now() {
        return Timestamp.from(clock.instant());
    }
}

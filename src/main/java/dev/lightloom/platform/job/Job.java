package dev.lightloom.platform.job;

import com.google.errorprone.annotations.Keep;
import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.problem.Problem;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.resource.StoredResource;
import dev.lightloom.refusal.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorColumn;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Inheritance;
import jakarta.persistence.InheritanceType;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/**
 * The base of every entity that is long work. A subclass holds the request and the result. The columns here are only
 * read through JPA: {@link JobTable} changes them, so that a stale entity can never overwrite them.
 */
@Entity
@Table(name = "jobs")
@Inheritance(strategy = InheritanceType.JOINED)
@DiscriminatorColumn(name = "kind")
public abstract class Job extends StoredResource {
    /** For queries. */
    @Keep
    @Column(insertable = false, updatable = false)
    private @Nullable String kind;

    @Enumerated(EnumType.STRING)
    @Column(updatable = false)
    private JobStatus status = JobStatus.PLANNED;

    @Column(updatable = false)
    private int attempt;

    @Column(updatable = false)
    private @Nullable Instant startedAt;

    @Column(updatable = false)
    private @Nullable Instant endedAt;

    @JdbcTypeCode(SqlTypes.JSON)
    @Column(updatable = false)
    private @Nullable String progress;

    @JdbcTypeCode(SqlTypes.JSON)
    @Column(updatable = false)
    private @Nullable Problem problem;

    protected Job() {}

    protected Job(Identity identity) {
        super(identity);
    }

    /** The name under which a kind of job is stored and queued. It must never change. */
    static String kindOf(Class<? extends Job> type) {
        return type.getAnnotation(DiscriminatorValue.class).value();
    }

    public JobQueue queue() {
        return JobQueue.COMPUTE;
    }

    public JobStatus status() {
        return status;
    }

    public JobInfo jobInfo() {
        ResourceInfo info = info();
        return new JobInfo(info.id(), info.name(), status, info.createdAt(), startedAt, endedAt, attempt, problem);
    }

    /** The last snapshot that the handler reported. */
    public <P> @Nullable P progress(Class<P> type) {
        return progress == null ? null : StoredJson.read(progress, type);
    }

    @Override
    protected void checkDeletable() {
        if (status.isActive()) {
            throw Refusal.conflict(
                    "The %s %s is %s. Cancel it, or wait until it has ended.",
                    Resources.noun(getClass()), id(), Spelling.of(status));
        }
    }
}

package dev.lightloom.rehearsal.store;

import dev.lightloom.platform.job.Job;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.rehearsal.RehearsalSettings;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** The request for a rehearsal, and its result once it has succeeded. */
@Entity
@DiscriminatorValue("rehearsal")
@Table(name = "rehearsals")
public class RehearsalEntity extends Job {
    private UUID partitionId;

    @JdbcTypeCode(SqlTypes.JSON)
    private RehearsalSettings settings;

    @JdbcTypeCode(SqlTypes.JSON)
    private @Nullable RehearsalOutcome result;

    /** Those of the settings, as foreign keys. */
    @ElementCollection
    @CollectionTable(name = "rehearsal_topologies", joinColumns = @JoinColumn(name = "id"))
    @Column(name = "topology_id")
    private Set<UUID> topologyIds = new HashSet<>();

    protected RehearsalEntity() {}

    public RehearsalEntity(Identity identity, RehearsalSettings settings) {
        super(identity);
        this.partitionId = settings.partitionId();
        this.settings = settings;
        topologyIds.addAll(settings.topologyIds());
    }

    public void recordResult(RehearsalOutcome outcome) {
        result = outcome;
    }

    public UUID partitionId() {
        return partitionId;
    }

    public RehearsalSettings settings() {
        return settings;
    }

    public @Nullable RehearsalOutcome result() {
        return result;
    }
}

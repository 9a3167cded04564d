package dev.lightloom.platform.probe;

import dev.lightloom.platform.job.Job;
import dev.lightloom.platform.job.JobQueue;
import dev.lightloom.platform.resource.Identity;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;

/** The smallest job, for testing the platform alone. */
@Entity
@DiscriminatorValue("probe")
@Table(name = "probes")
public class ProbeEntity extends Job {
    /** What the handler does. */
    public enum Behaviour {
        SUCCEED,
        SUCCEED_ON_DEVICE,
        REFUSE,
        BREAK,
        LOG,
        /** Checkpoints and runs until it is stopped. A later attempt finishes at once. */
        LINGER
    }

    @Enumerated(EnumType.STRING)
    Behaviour behaviour;

    String result;

    protected ProbeEntity() {}

    public ProbeEntity(Behaviour behaviour) {
        super(Identity.fresh(null));
        this.behaviour = behaviour;
    }

    @Override
    public JobQueue queue() {
        return behaviour == Behaviour.SUCCEED_ON_DEVICE ? JobQueue.DEVICE : JobQueue.COMPUTE;
    }
}

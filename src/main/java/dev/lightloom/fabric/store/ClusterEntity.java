package dev.lightloom.fabric.store;

import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.platform.resource.Bulky;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.StoredResource;
import dev.lightloom.platform.security.Caller;
import dev.lightloom.platform.security.Role;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.annotations.Mutability;
import org.hibernate.type.SqlTypes;
import org.hibernate.type.descriptor.java.Immutability;
import org.jspecify.annotations.Nullable;

/** A cluster at its newest revision. Revisions are numbered from 1. */
@Entity
@Table(name = "clusters")
@DynamicUpdate
public class ClusterEntity extends StoredResource implements Bulky {
    private int revision;

    /** Hibernate would otherwise copy it, through JSON and back, each time that the row is read or written. */
    @Mutability(Immutability.class)
    @JdbcTypeCode(SqlTypes.JSON)
    private ClusterDescription description;

    @JdbcTypeCode(SqlTypes.JSON)
    private ClusterSize size;

    private @Nullable UUID currentTopologyId;
    private long heapBytes;

    protected ClusterEntity() {}

    public ClusterEntity(Identity identity, ClusterDescription description, ClusterSize size) {
        super(identity);
        guard(description, "Creating");
        this.revision = 1;
        this.description = description;
        this.size = size;
        this.heapBytes = Bulky.heapBytesOf(description);
    }

    public void revise(ClusterDescription newDescription, ClusterSize newSize) {
        guard(description, "Changing");
        guard(newDescription, "Changing");
        revision++;
        description = newDescription;
        size = newSize;
        heapBytes = Bulky.heapBytesOf(newDescription);
    }

    @Override
    protected void checkDeletable() {
        guard(description, "Deleting");
    }

    /** For a change beside the description, such as to what the cluster is known to be running. */
    public void checkChangeable() {
        guard(description, "Changing");
    }

    /** Such a cluster owns optical ports, and its description decides which stages of a rewiring count as safe. */
    private static void guard(ClusterDescription description, String verb) {
        if (description.reachesOpticalSwitch()) {
            Caller.require(Role.OPERATOR, verb + " a cluster with an optical switch");
        }
    }

    public int revision() {
        return revision;
    }

    public ClusterDescription description() {
        return description;
    }

    public ClusterSize size() {
        return size;
    }

    /** The topology that was last applied or imported, from which searches start by default. */
    public @Nullable UUID currentTopologyId() {
        return currentTopologyId;
    }

    public void cabledAs(UUID topologyId) {
        currentTopologyId = topologyId;
    }

    @Override
    public long heapBytes() {
        return heapBytes;
    }
}

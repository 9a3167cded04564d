package dev.lightloom.fabric.store;

import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.platform.limits.RequestBudget;
import jakarta.persistence.EntityManager;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Every description that a cluster has had. None ever changes, so a topology keeps its meaning. */
@Repository
public class ClusterRevisions {
    private final EntityManager entities;
    private final JdbcClient jdbc;
    private final RequestBudget budget;

    ClusterRevisions(EntityManager entities, JdbcClient jdbc, RequestBudget budget) {
        this.entities = entities;
        this.jdbc = jdbc;
        this.budget = budget;
    }

    /** Copies the cluster's row inside the database, which spares sending and parsing a large layout twice. */
    public void add(ClusterEntity cluster) {
        entities.flush();
        jdbc.sql(
                        "insert into cluster_revisions select id, revision, description, heap_bytes from clusters where id = ?")
                .param(cluster.id())
                .update();
    }

    public boolean exist(UUID clusterId) {
        return jdbc.sql("select exists (select from cluster_revisions where id = ?)")
                .param(clusterId)
                .query(Boolean.class)
                .single();
    }

    public Optional<ClusterDescription> find(UUID clusterId, int revision) {
        jdbc.sql("select heap_bytes from cluster_revisions where id = ? and revision = ?")
                .params(clusterId, revision)
                .query(Long.class)
                .optional()
                .ifPresent(bytes -> budget.hold("The cluster", bytes));
        return jdbc.sql("select description from cluster_revisions where id = ? and revision = ?")
                .params(clusterId, revision)
                .query(String.class)
                .optional()
                .map(json -> StoredJson.read(json, ClusterDescription.class));
    }
}

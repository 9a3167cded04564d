package dev.lightloom.fabric.store;

import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.platform.limits.RequestBudget;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Every description that a cluster has had. None ever changes, so a topology keeps its meaning. */
@Repository
public class ClusterRevisions {
    private final JdbcClient jdbc;
    private final RequestBudget budget;

    ClusterRevisions(JdbcClient jdbc, RequestBudget budget) {
        this.jdbc = jdbc;
        this.budget = budget;
    }

    public void add(ClusterEntity cluster) {
        jdbc.sql("insert into cluster_revisions values (?, ?, ?::jsonb, ?)")
                .params(cluster.id(), cluster.revision(), StoredJson.write(cluster.description()), cluster.heapBytes())
                .update();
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

package dev.lightloom.search.store;

import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Finds the searches that pose one problem from one start, and differ only in how much they may change or spend. */
@Repository
public class KindredSearches {
    private static final int MOST = 50;

    /** The start has a column of its own, since a request may leave it out. */
    private static final String[] MAY_DIFFER = {
        "name", "fromTopologyId", "maxLinkChanges", "expectedRuns", "timeLimitSeconds", "maxEvaluations", "seed"
    };

    private final JdbcClient jdbc;

    KindredSearches(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The search itself, then the newest of the others. Empty if it has no start. */
    public List<UUID> of(UUID searchId) {
        return jdbc.sql("""
                select other.id from searches given
                join searches other using (cluster_id, cluster_revision, from_topology_id)
                join jobs on jobs.id = other.id
                where given.id = :id
                    and jsonb_strip_nulls(other.request) - :free::text[] = jsonb_strip_nulls(given.request) - :free::text[]
                order by other.id = given.id desc, jobs.created_at desc limit :most""")
                .param("id", searchId)
                .param("free", MAY_DIFFER)
                .param("most", MOST)
                .query(UUID.class)
                .list();
    }
}

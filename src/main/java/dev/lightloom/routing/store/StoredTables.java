package dev.lightloom.routing.store;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.TunedTables;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The tables of the topologies whose routing is {@code tuned} or came as a dump. All other routes are computed when they are needed. */
@Repository
public class StoredTables {
    private final JdbcClient jdbc;

    StoredTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void add(UUID topologyId, TunedTables tables) {
        jdbc.sql("insert into forwarding_tables values (?, ?, ?)")
                .params(topologyId, tables.ports(), tables.lanes())
                .update();
    }

    public boolean exist(TopologyEntity topology) {
        return topology.routing() == RoutingEngine.TUNED
                || (!topology.routing().isModelled()
                        && jdbc.sql("select exists (select from forwarding_tables where id = ?)")
                                .param(topology.id())
                                .query(Boolean.class)
                                .single());
    }

    public TunedTables get(UUID topologyId) {
        return jdbc.sql("select ports, lanes from forwarding_tables where id = ?")
                .param(topologyId)
                .query((row, number) -> new TunedTables(row.getBytes(1), row.getBytes(2)))
                .optional()
                .orElseThrow(() -> Refusal.unknown("The topology %s has been deleted.", topologyId));
    }
}

package dev.lightloom.rewiring.store;

import dev.lightloom.platform.database.StoredJson;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Bulky;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.format.StageView;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Each reconfiguration's plan, once for the executor and once as clients read it. Neither ever changes. */
@Repository
public class StoredPlans {
    private final JdbcClient jdbc;
    private final RequestBudget budget;

    StoredPlans(JdbcClient jdbc, RequestBudget budget) {
        this.jdbc = jdbc;
        this.budget = budget;
    }

    public void add(UUID id, Plan plan, List<StageView> stages) {
        jdbc.sql("insert into reconfiguration_plans values (?, ?, ?)")
                .params(id, StoredJson.write(plan), StoredJson.write(stages))
                .update();
    }

    public Plan plan(UUID id) {
        return read("plan", id, Plan.class);
    }

    public List<StageView> stages(UUID id) {
        return List.of(read("stages", id, StageView[].class));
    }

    private <T> T read(String column, UUID id, Class<T> type) {
        jdbc.sql("select octet_length(" + column + ") from reconfiguration_plans where id = ?")
                .param(id)
                .query(Long.class)
                .optional()
                .ifPresent(length -> budget.hold("The plan", Bulky.HEAP_PER_JSON_BYTE * length));
        return jdbc.sql("select " + column + " from reconfiguration_plans where id = ?")
                .param(id)
                .query(String.class)
                .optional()
                .map(json -> StoredJson.read(json, type))
                .orElseThrow(() -> Refusal.unknown("The reconfiguration %s has been deleted.", id));
    }
}

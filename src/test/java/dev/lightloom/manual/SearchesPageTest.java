package dev.lightloom.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.PageTest;
import dev.lightloom.testing.Samples;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SearchesPageTest extends PageTest {
    @Test
    void theSearchGivesAStoredTopology() throws Exception {
        String cluster = api.post("/clusters", Samples.cluster(4, 2, 2)).id();
        String matrix =
                api.post("/traffic-matrices", "source,target,bytes\n0,7,1000\n").id();

        JsonNode printed =
                JsonMapper.shared().readTree(follow("searches.md", Map.of("cluster", cluster, "matrix", matrix)));

        api.get("/topologies/" + printed.get("topologyId").asString()).expect(200);
        assertThat(printed.get("gap").asDouble()).isZero();
    }
}

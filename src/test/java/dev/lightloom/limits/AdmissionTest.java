package dev.lightloom.limits;

import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Jobs are admitted by the workers' heap, whatever that of the replica that is asked. */
class AdmissionTest extends ServiceTest {
    private final UUID smallWorker = UUID.randomUUID();

    @Autowired
    private JdbcClient jdbc;

    @AfterEach
    void forgetTheWorker() {
        jdbc.sql("delete from worker_heaps where id = ?").param(smallWorker).update();
    }

    @Test
    void theSmallestLiveWorkerCounts() {
        String graph = api.post("/graphs/generated", Map.of("model", "graph500", "scale", 10))
                .id();
        String cluster = api.post("/clusters", Samples.cluster(256, 1, 4)).id();
        String matrix =
                api.post("/traffic-matrices", Samples.randomTraffic(4, 1)).id();
        String topology = api.post(
                        "/topologies", Map.of("clusterId", cluster, "routing", "minhop", "links", Samples.ring(256, 2)))
                .id();
        Map<String, Object> partition = Map.of("graphId", graph, "parts", 256, "partitioner", "cyclic");
        String partitioned = api.run("/partitions", partition).get("id").asString();

        jdbc.sql("insert into worker_heaps values (?, 1048576, now() + interval '1 hour')")
                .param(smallWorker)
                .update();
        Map.of(
                        "/partitions", partition,
                        "/searches", Map.of("clusterId", cluster, "trafficMatrixId", matrix),
                        "/rehearsals", Map.of("partitionId", partitioned, "topologyIds", List.of(topology)))
                .forEach((path, request) -> api.post(path, request).expectProblem(413, "allows 1 MiB", "-Xmx"));
        api.post("/searches", Map.of("clusterId", cluster, "partitionId", partitioned))
                .expectProblem(413, "allows 1 MiB");

        jdbc.sql("update worker_heaps set live_until = now() where id = ?")
                .param(smallWorker)
                .update();
        api.run("/partitions", partition);
    }
}

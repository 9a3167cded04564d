package dev.lightloom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.beans.factory.annotation.Autowired;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DemoTest extends ServiceTest {
    private final List<String> printed = new ArrayList<>();

    @Autowired
    private Demo demo;

    @BeforeAll
    void runTheDemo() {
        demo.run(10, 0.2, new RewiringTimes(0, 0, 0), printed::add);
    }

    @Test
    void itPrintsEveryDesignAndTheSameTableWhenItIsRunAgain() {
        assertThat(String.join("\n", printed))
                .containsSubsequence(
                        "torus",
                        "1.00 times",
                        "fat tree, with 2 extra switches",
                        "paper GA",
                        "ours",
                        "over SSH",
                        "Outcome: ");
        List<String> again = new ArrayList<>();
        demo.run(10, 0.2, new RewiringTimes(0, 0, 0), again::add);
        assertThat(again).isEqualTo(printed);
    }

    @Test
    void everyExampleInTheDocumentWorks() {
        List<Example> examples = Example.all(api);
        for (Example example : examples) {
            Api.Reply reply = api.send(example.method(), example.url(), example.body());
            assertThat(reply.status())
                    .as("%s %s: %s", example.method(), example.url(), reply.text())
                    .isBetween(200, 202);
            if (reply.status() == 202) {
                String job = reply.header("Location").substring("/api/v1".length());
                api.post(job + "/cancel", null);
                assertThat(api.awaitEnd(job).get("status").asString()).isNotEqualTo("failed");
            }
        }
        assertThat(examples)
                .extracting(Example::operationId)
                .contains(
                        "clusterCreate",
                        "topologyCreate",
                        "topologyLanes",
                        "evaluationEvaluate",
                        "searchSubmit",
                        "searchGet",
                        "gpuPoolGet",
                        "gpuAllocationGet");
    }

    @Test
    void itsPoolShowsBothWaysToReachAGpu() {
        assertThat(api.get("/gpu-pools/" + DemoResource.GPU_POOL.id() + "/allocations")
                        .expect(200)
                        .findValuesAsString("method"))
                .contains("pcie-over-ethernet", "rcuda");
    }
}

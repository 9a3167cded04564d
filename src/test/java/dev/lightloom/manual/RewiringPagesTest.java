package dev.lightloom.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.optical.simulated.Fault;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.optical.transport.SimulatorServer;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.PageTest;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceProcess;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RewiringPagesTest extends PageTest {
    private static final Timings QUICK = new Timings(0, 0, 0, 0, 60, 0.05, 1);
    private static final Map<String, String> LIVE = Map.of("traffic", "live");

    @Autowired
    private OpticalSwitches switches;

    private final String lab = "lab-" + UUID.randomUUID();

    private SimulatedSwitch simulate() {
        return switches.simulate(lab, Dialect.CALIENT_TL1, Transport.SSH, 64, QUICK);
    }

    @Test
    void theExampleRewiresTheSwitch() throws Exception {
        SimulatedSwitch device = simulate();

        assertThat(follow("rewiring.md", Map.of("SWITCH", lab))).containsSubsequence("applied", "DLT-CRS", "applied");
        assertThat(device.reading().circuits()).hasSize(9);
    }

    @Test
    void theExampleFaultIsRolledBack() throws Exception {
        simulate();
        String plan = secondPlan(api, lab);

        follow("optical-switches.md", Map.of("SWITCH", lab));
        api.post(plan + "/apply", LIVE).expect(202);

        assertThat(followRunbook(api, plan))
                .containsSubsequence(
                        "\"rolled-back\"",
                        "\"needsOperator\": false",
                        "refused a command",
                        "connected, and cabled as at the start");
    }

    @Test
    void theRunbookLeadsOnFromAFailedRollback() throws Exception {
        SimulatedSwitch device = simulate();
        String plan = secondPlan(api, lab);
        device.inject(Fault.REFUSAL, 1, 1000);
        api.post(plan + "/apply", LIVE).expect(202);
        api.awaitEnd(plan);
        device.inject(Fault.REFUSAL, 0, 0);

        assertThat(followRunbook(api, plan))
                .containsSubsequence(
                        "\"rollback-failed\"",
                        "\"needsOperator\": true",
                        "on the way back",
                        "refused a command",
                        "answer: DENY SROF",
                        "\"by\":\"admin\"");
    }

    /** The service comes back after notAfter, so the rewiring does not go on by itself. */
    @Test
    void theRunbookLeadsOnFromAKilledService() throws Exception {
        SimulatedSwitch device = new SimulatedSwitch(
                Bench.NAME,
                new SimulatedSwitch.Build(Dialect.POLATIS_TL1, 24, true, QUICK, "admin", Bench.PASSWORD),
                Pacer.REAL);
        try (SimulatorServer server = new SimulatorServer(device, Transport.TCP, 0);
                ServiceProcess service = new ServiceProcess(folder, Bench.arguments(server, 0))) {
            Api own = service.start();
            String plan = secondPlan(own, Bench.NAME);
            device.inject(Fault.LOST_REPLY, 0, 1);
            Instant notAfter = Instant.now().plusSeconds(5);
            own.post(plan + "/apply", Map.of("traffic", "live", "notAfter", notAfter.toString()))
                    .expect(202);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> device.reading().circuits().size() < 12);
            service.kill();
            await().until(() -> Instant.now().isAfter(notAfter));

            assertThat(followRunbook(service.start(), plan))
                    .containsSubsequence(
                            "\"held\"",
                            "\"connected\": true",
                            "\"attempts\": 2",
                            "after notAfter",
                            "missing",
                            "taking over");
        }
    }

    /** Cables a new cluster, and returns the path of a plan for another topology. */
    private static String secondPlan(Api api, String opticalSwitch) {
        String cluster = api.post(
                        "/clusters",
                        Map.of(
                                "switches",
                                6,
                                "serversPerSwitch",
                                1,
                                "uplinksPerSwitch",
                                4,
                                "linkGbps",
                                10,
                                "opticalSwitch",
                                opticalSwitch))
                .id();
        api.awaitEnd(Samples.rewire(api, Samples.rings(api, cluster, 0, 1, 2, 3, 4, 5)));
        return Samples.plan(api, Samples.rings(api, cluster, 0, 2, 4, 1, 5, 3));
    }

    /** Whatever went wrong, it ends at the plan's target. */
    private String followRunbook(Api service, String plan) throws IOException, InterruptedException {
        String id = service.get(plan).json().get("id").asString();
        String printed = follow("failed-rewiring.md", Map.of("LIGHTLOOM", service.origin(), "ID", id));

        assertThat(printed).endsWith("applied\n{\"connected\":true,\"drifted\":false}\n");
        String cluster = service.get(plan).json().get("clusterId").asString();
        assertThat(service.get("/clusters/" + cluster).json().get("currentTopologyId"))
                .isEqualTo(service.get(plan).json().get("topologyId"));
        return printed;
    }
}

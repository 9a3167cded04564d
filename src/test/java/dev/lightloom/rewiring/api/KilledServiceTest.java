package dev.lightloom.rewiring.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.fabric.Components;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.simulated.Fault;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.optical.transport.SimulatorServer;
import dev.lightloom.rewiring.Fabrics;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Survey;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Tag("service")
class KilledServiceTest {
    @Test
    void aRewiringGoesOnAfterKill9WithoutRepeatingACommand(@TempDir Path folder) throws Exception {
        SimulatedSwitch device = new SimulatedSwitch(
                "lab",
                new SimulatedSwitch.Build(
                        Dialect.POLATIS_TL1, 24, true, new Timings(0, 0, 0, 0, 1, 0, 0), "admin", Bench.PASSWORD),
                Pacer.REAL);
        try (SimulatorServer server = new SimulatorServer(device, Transport.TCP, 0);
                ServiceProcess service = new ServiceProcess(folder, Bench.arguments(server, 0))) {
            Api api = service.start();
            String cluster = api.post("/clusters", """
                    {"switches": 6, "serversPerSwitch": 1, "uplinksPerSwitch": 4, "linkGbps": 10, "opticalSwitch": "lab"}""").id();
            api.awaitEnd(Samples.rewire(api, Samples.rings(api, cluster, 0, 1, 2, 3, 4, 5)));

            Patchboard board = new Patchboard(Fabrics.cluster(6, 4, RoutingEngine.LASH, 8));
            List<Reading> states = new CopyOnWriteArrayList<>();
            List<String> commands = new CopyOnWriteArrayList<>();
            device.observe(states::add);
            // The second command takes effect, and the service dies without having heard of it.
            device.sabotage((command, changes) ->
                    changes && commands.add(command.replaceFirst(":\\d+:$", "")) && commands.size() == 2
                            ? Fault.LOST_REPLY
                            : null);
            String plan = Samples.rewire(api, Samples.rings(api, cluster, 0, 2, 4, 1, 5, 3));
            await().atMost(Duration.ofMinutes(1)).until(() -> commands.size() == 2);
            service.kill();

            api = service.start();
            JsonNode job = api.awaitEnd(plan);

            assertThat(job.path("outcome").asString()).as("%s", job).isEqualTo("applied");
            assertThat(job.get("attempts").asInt()).isEqualTo(2);
            assertThat(commands)
                    .hasSameSizeAs(job.get("stages").findValues("text"))
                    .doesNotHaveDuplicates();
            assertThat(states)
                    .allMatch(state ->
                            Components.of(6, Survey.of(board, state, List.of()).links())
                                            .count()
                                    == 1);
            assertThat(api.get("/clusters/" + cluster + "/live-topology")
                            .json()
                            .get("drifted")
                            .asBoolean())
                    .isFalse();
            assertThat(folder.resolve("service.log")).content().doesNotContain(Bench.PASSWORD);
        }
    }
}

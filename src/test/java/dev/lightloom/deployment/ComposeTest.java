package dev.lightloom.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.Commands;
import dev.lightloom.testing.Manual;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What can be known about the Dockerfile and docker-compose.yml without an engine. */
@Tag("deployment")
class ComposeTest {
    @TempDir
    private Path folder;

    @BeforeEach
    void makeSecretsAsTheManualSays() throws Exception {
        Files.copy(Path.of("docker-compose.yml"), folder.resolve("docker-compose.yml"));
        Commands.run(folder, Map.of(), "sh", "-euc", Manual.script("deployment.md", "> .env"));
    }

    @Test
    void theDockerfileIsWellFormed() throws Exception {
        assertThat(Commands.run(
                        folder,
                        Map.of(),
                        "dockerfile-utils",
                        "lint",
                        Path.of("Dockerfile").toAbsolutePath().toString()))
                .isBlank();
    }

    @Test
    void noSecretHasADefault() throws Exception {
        List<String> secrets = Pattern.compile("(?m)^[A-Z_]{9,}(?==)")
                .matcher(Files.readString(folder.resolve(".env")))
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(secrets).hasSize(5);
        for (String secret : secrets) {
            Commands.Exit exit = Commands.attempt(folder, Map.of(secret, ""), "docker-compose", "config", "-q");
            assertThat(exit.status()).as(secret).isNotZero();
            assertThat(exit.printed()).contains(secret);
        }
    }

    /** Only addresses differ from Compose's own: both processes are on loopback, and the database is the tests'. */
    @Test
    void theServiceRewiresTheSwitchWithTheCommandsAndEnvironmentsOfCompose() throws Exception {
        JsonNode services = JsonMapper.shared()
                .readTree(Commands.run(folder, Map.of(), "docker-compose", "config", "--format=json"))
                .get("services");
        Map<String, String> ofSwitch = environment(services.get("switch"));
        Map<String, String> ofService = environment(services.get("lightloom"));
        ofSwitch.putAll(Map.of("LIGHTLOOM_SIMULATOR_ADDRESS", "127.0.0.1", "LIGHTLOOM_SIMULATOR_PORT", "0"));
        Path switchLog = folder.resolve("switch.log");
        ProcessBuilder builder = new ProcessBuilder(
                        ServiceProcess.command(services.at("/switch/command/0").asString()))
                .redirectErrorStream(true)
                .redirectOutput(switchLog.toFile());
        builder.environment().putAll(ofSwitch);
        Process device = builder.start();
        try {
            ofService.keySet().removeIf(name -> name.startsWith("SPRING_DATASOURCE"));
            ofService.put("LIGHTLOOM_OPTICALSWITCHES_SIM_HOST", "127.0.0.1");
            ofService.put("LIGHTLOOM_OPTICALSWITCHES_SIM_PORT", port(switchLog));
            ofService.put("LOGGING_STRUCTURED_FORMAT_CONSOLE", "ecs");
            String job = rewire(ofService);

            String log = Files.readString(folder.resolve("service.log"));
            assertThat(log.lines().map(JsonMapper.shared()::readTree))
                    .filteredOn(line -> line.get("message").asString().contains("reconfiguration " + job))
                    .hasSize(2)
                    .allMatch(line -> line.path("job").asString("").equals(job));
            assertThat(log + Files.readString(switchLog))
                    .doesNotContain(
                            ofSwitch.get("LIGHTLOOM_SIMULATOR_PASSWORD"), "PRIVATE KEY", System.getenv("PGPASSWORD"));
        } finally {
            device.destroyForcibly().waitFor();
        }
    }

    private String rewire(Map<String, String> environment) throws Exception {
        try (ServiceProcess service = new ServiceProcess(folder, "--lightloom.role=api").with(environment)) {
            Api api = service.start();
            Map<String, Object> description = Samples.cluster(4, 1, 2);
            description.put("opticalSwitch", "sim");
            String cluster = api.post("/clusters", description).id();
            String ring = api.post("/topologies", Map.of("clusterId", cluster, "links", Samples.ring(4, 2)))
                    .id();
            String id =
                    api.post("/reconfigurations", Map.of("topologyId", ring)).id();
            api.post("/reconfigurations/" + id + "/apply", Map.of("traffic", "drained"))
                    .expect(202);

            assertThat(api.awaitEnd("/reconfigurations/" + id).path("outcome").asString())
                    .isEqualTo("applied");
            assertThat(api.send("GET", "/actuator/prometheus", null).text())
                    .contains("lightloom_workers{queue=\"compute\"} 0.0");
            return id;
        }
    }

    private static Map<String, String> environment(JsonNode service) {
        Map<String, String> variables = new HashMap<>();
        service.get("environment").forEachEntry((name, value) -> variables.put(name, value.asString()));
        return variables;
    }

    private static String port(Path log) {
        Pattern listening = Pattern.compile("Listening on port (\\d+)");
        return await().atMost(Duration.ofMinutes(2))
                .until(() -> listening.matcher(Files.readString(log)).results().toList(), found -> !found.isEmpty())
                .get(0)
                .group(1);
    }
}

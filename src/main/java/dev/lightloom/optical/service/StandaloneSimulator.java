package dev.lightloom.optical.service;

import static dev.lightloom.optical.service.SwitchProperties.required;
import static java.util.Objects.requireNonNull;

import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.optical.transport.SimulatorServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;

/** A simulated switch in a process of its own, which replicas reach over SSH as they would a real one. */
public final class StandaloneSimulator {
    /** As the first argument, it starts this in place of the service. */
    public static final String COMMAND = "simulated-switch";

    /**
     * The settings under {@code lightloom.simulator}.
     *
     * @param hostKey the text of a private SSH key, whose public half the service pins
     */
    record Settings(
            @DefaultValue("polatis-tl1") Dialect dialect,
            @DefaultValue("64") int size,
            @DefaultValue("127.0.0.1") InetAddress address,
            @DefaultValue("2222") int port,
            @DefaultValue("admin") String username,
            @Nullable String password,
            @Nullable String hostKey) {}

    /** Spring supplies settings and logging, and nothing else of the service starts. */
    private static final class NoBeans {}

    private StandaloneSimulator() {}

    /** Serves until the process is stopped. */
    public static void run(String... arguments) throws IOException, InterruptedException {
        Environment environment = new SpringApplicationBuilder(NoBeans.class)
                .web(WebApplicationType.NONE)
                .run(arguments)
                .getEnvironment();
        Settings settings = requireNonNull(Binder.get(environment).bindOrCreate("lightloom.simulator", Settings.class));
        SimulatedSwitch device = new SimulatedSwitch(
                "simulated",
                new SimulatedSwitch.Build(
                        settings.dialect(),
                        settings.size(),
                        false,
                        new Timings(1.3, 0.2, 0.08, 0, 10, 10, 30),
                        settings.username(),
                        required("lightloom.simulator.password", settings.password())),
                Pacer.REAL);
        try (SimulatorServer server = new SimulatorServer(
                device,
                new InetSocketAddress(settings.address(), settings.port()),
                required("lightloom.simulator.host-key", settings.hostKey()))) {
            LoggerFactory.getLogger(StandaloneSimulator.class)
                    .info(
                            "Listening on port {} with the host key {}",
                            server.access().port(),
                            server.access().hostKey());
            Thread.currentThread().join();
        }
    }
}

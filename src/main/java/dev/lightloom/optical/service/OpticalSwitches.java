package dev.lightloom.optical.service;

import static dev.lightloom.optical.service.SwitchProperties.required;
import static java.util.Objects.requireNonNullElse;

import dev.lightloom.optical.Access;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.PortMap;
import dev.lightloom.optical.SwitchSettings;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.dialect.Drivers;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.optical.transport.SimulatorServer;
import dev.lightloom.optical.transport.Transports;
import dev.lightloom.refusal.Refusal;
import jakarta.annotation.PreDestroy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The configured switches. A mistake in their settings stops the service at its start, and not in a rewiring. */
@Component
public final class OpticalSwitches {

    private final Map<String, SwitchSettings> byName = new ConcurrentSkipListMap<>();
    private final Map<String, SimulatedSwitch> simulated = new ConcurrentHashMap<>();
    private final List<SimulatorServer> servers = new CopyOnWriteArrayList<>();
    private final Drivers drivers = new Drivers(new Transports(), Pacer.REAL);

    OpticalSwitches(Environment environment) {
        SwitchBinding.of(environment).forEach((name, properties) -> {
            try {
                configure(name, properties);
            } catch (Refusal | UncheckedIOException e) {
                close();
                throw Refusal.impossible("%s.%s: %s", SwitchBinding.PREFIX, name, e.getMessage());
            }
        });
    }

    private void configure(String name, SwitchProperties properties) {
        Dialect dialect = required("dialect", properties.dialect());
        PortMap ports = properties.portMap();
        Access access;
        if (properties.simulated()) {
            if (properties.host() != null || properties.portNames() != null || properties.outputs() != null) {
                throw Refusal.impossible("A simulated switch takes no host, port-names or outputs. Leave them out.");
            }
            access = serve(
                    name,
                    new SimulatedSwitch.Build(
                            dialect,
                            Collections.max(ports.ports()),
                            false,
                            properties.timings(),
                            requireNonNullElse(properties.username(), "admin"),
                            requireNonNullElse(
                                    properties.password(), UUID.randomUUID().toString())),
                    required("transport", properties.transport()),
                    requireNonNullElse(properties.port(), 0));
        } else {
            access = properties.access();
            Transports.check(access);
        }
        add(new SwitchSettings(
                name,
                dialect,
                access,
                ports,
                properties.timings(),
                properties.linksPerCommand(),
                properties.darkBelowDbm()));
    }

    /** Two names for one switch would let two writers in at once. */
    private void add(SwitchSettings settings) {
        for (SwitchSettings other : byName.values()) {
            if (other.access().host().equalsIgnoreCase(settings.access().host())
                    && other.access().port() == settings.access().port()) {
                throw Refusal.impossible("It has the host and port of '%s'. Configure each switch once.", other.name());
            }
        }
        byName.put(settings.name(), settings);
    }

    private Access serve(String name, SimulatedSwitch.Build build, Transport transport, int port) {
        SimulatedSwitch device = new SimulatedSwitch(name, build, Pacer.REAL);
        try {
            SimulatorServer server = new SimulatorServer(device, transport, port);
            servers.add(server);
            simulated.put(name, device);
            return server.access();
        } catch (IOException e) {
            throw new UncheckedIOException("The simulated switch cannot listen: " + e.getMessage(), e);
        }
    }

    /** The simulated switch of this name, which is started and configured now unless it has been. */
    public synchronized SimulatedSwitch simulate(
            String name, Dialect dialect, Transport transport, int size, Timings timings) {
        if (!byName.containsKey(name)) {
            SimulatedSwitch.Build build = new SimulatedSwitch.Build(
                    dialect, size, false, timings, "admin", UUID.randomUUID().toString());
            PortMap ports = new PortMap(dialect, "1-" + size, null, null);
            add(new SwitchSettings(name, dialect, serve(name, build, transport, 0), ports, timings, 16, -30));
        }
        return simulator(name)
                .orElseThrow(
                        () -> Refusal.conflict("The optical switch '%s' is a real one. Give that another name.", name));
    }

    public Optional<SimulatedSwitch> simulator(String name) {
        return Optional.ofNullable(simulated.get(name));
    }

    /** In order of name. */
    public List<SwitchSettings> all() {
        return List.copyOf(byName.values());
    }

    public Optional<SwitchSettings> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The switch that a cluster names; 422 if there is none. */
    public SwitchSettings get(String name) {
        return find(name)
                .orElseThrow(() -> Refusal.impossible(
                        "opticalSwitch is '%s', but %s. Switches are configured under %s.",
                        name,
                        byName.isEmpty() ? "none is configured" : "the configured ones are " + byName.keySet(),
                        SwitchBinding.PREFIX));
    }

    public Drivers drivers() {
        return drivers;
    }

    @PreDestroy
    void close() {
        servers.forEach(SimulatorServer::close);
    }
}

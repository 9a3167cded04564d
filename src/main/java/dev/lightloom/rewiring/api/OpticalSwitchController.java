package dev.lightloom.rewiring.api;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.PortMap;
import dev.lightloom.optical.SwitchSettings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.optical.simulated.Fault;
import dev.lightloom.platform.resource.Page;
import dev.lightloom.platform.security.Needs;
import dev.lightloom.platform.security.Role;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.service.OpticalPorts;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The optical switches in the service's configuration. Their hosts and credentials are never shown. */
@Tag(name = "Optical switches")
@RestController
@RequestMapping("/api/v1/optical-switches")
class OpticalSwitchController {
    private final OpticalSwitches switches;
    private final OpticalPorts ports;

    OpticalSwitchController(OpticalSwitches switches, OpticalPorts ports) {
        this.switches = switches;
        this.ports = ports;
    }

    /**
     * A configured switch.
     *
     * @param name what a cluster calls it
     * @param dialect its command language
     * @param transport how it is reached
     * @param simulated whether it exists only inside the service
     * @param ports those that Lightloom may use, as in 1-64,70
     * @param freePorts those of them that no cluster owns
     */
    record OpticalSwitchView(
            String name,
            Dialect dialect,
            Transport transport,
            boolean simulated,
            String ports,
            List<Integer> freePorts) {}

    /**
     * What a simulated switch is to do wrong. Only commands that change it are counted.
     *
     * @param fault what goes wrong
     * @param after the commands that go well first; by default none
     * @param times the commands in a row that go wrong; by default 1, and 0 for none
     */
    record FaultRequest(
            Fault fault, @Nullable Integer after, @Nullable Integer times) {}

    /** List them by name, with their free ports. */
    @GetMapping
    Page<OpticalSwitchView> list() {
        return new Page<>(switches.all(), null).map(this::view);
    }

    /** Set a simulated switch's next fault, to rehearse a failure. It replaces the one set before. */
    @PutMapping("/{name}/fault")
    @Needs(Role.OPERATOR)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void inject(@PathVariable String name, @RequestBody FaultRequest request) {
        int after = requireNonNullElse(request.after(), 0);
        int times = requireNonNullElse(request.times(), 1);
        if (after < 0 || times < 0) {
            throw Refusal.impossible("after is %d and times is %d. Neither can be negative.", after, times);
        }
        switches.simulator(name)
                .orElseThrow(
                        () -> Refusal.unknown("No simulated switch has the name '%s'. Take one from the list.", name))
                .inject(request.fault(), after, times);
    }

    private OpticalSwitchView view(SwitchSettings settings) {
        return new OpticalSwitchView(
                settings.name(),
                settings.dialect(),
                settings.access().transport(),
                switches.simulator(settings.name()).isPresent(),
                PortMap.ranges(settings.ports().ports()),
                ports.free(settings));
    }
}

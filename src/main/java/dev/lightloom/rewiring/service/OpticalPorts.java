package dev.lightloom.rewiring.service;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.OpticalPort;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.fabric.service.ClusterRevised;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.fabric.service.RewiringTimings;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.PortMap;
import dev.lightloom.optical.SwitchSettings;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.run.Sessions;
import dev.lightloom.rewiring.store.PortClaims;
import dev.lightloom.rewiring.store.PortClaims.Claim;
import dev.lightloom.rewiring.store.SwitchLocks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Ties clusters to the configured optical switches. */
@Service
public final class OpticalPorts implements RewiringTimings {
    private final OpticalSwitches switches;
    private final PortClaims claims;
    private final SwitchLocks locks;

    OpticalPorts(OpticalSwitches switches, PortClaims claims, SwitchLocks locks) {
        this.switches = switches;
        this.claims = claims;
        this.locks = locks;
    }

    /** Runs in the revision's transaction. A port that is out of service still has its fibre, and stays the cluster's. */
    @EventListener
    void claim(ClusterRevised revision) {
        UUID id = revision.clusterId();
        locks.holder(id, List.of()).filter(SwitchLocks.Holder::active).ifPresent(holder -> {
            throw Refusal.conflict(
                    "The reconfiguration %s is rewiring this cluster. Wait until it has ended, or cancel it.",
                    holder.id());
        });
        Cluster whole = revision.withAllPorts();
        Map<OpticalPort, Port> wanted = Patchboard.uplinks(whole);
        Set<String> names =
                wanted.keySet().stream().map(OpticalPort::opticalSwitch).collect(toSet());
        checkConfigured(wanted.keySet());
        locks.lock(names);
        names.forEach(name -> checkFree(name, wanted.keySet(), id));
        List<Claim> all = new ArrayList<>();
        wanted.forEach((optical, port) -> all.add(new Claim(
                optical.opticalSwitch(),
                optical.number(),
                id,
                whole.switches().get(port.switchIndex()).name(),
                port.number())));
        claims.replace(id, all);
    }

    private void checkConfigured(Set<OpticalPort> ports) {
        ports.stream()
                .filter(port -> !switches.get(port.opticalSwitch()).ports().has(port.number()))
                .collect(groupingBy(
                        OpticalPort::opticalSwitch, Collectors.mapping(OpticalPort::number, Collectors.toList())))
                .forEach((name, outside) -> {
                    throw Refusal.impossible(
                            "The cluster uses ports %s of optical switch '%s', whose configured ports are %s. Use fewer "
                                    + "or other ports, or widen the setting.",
                            PortMap.ranges(outside),
                            name,
                            PortMap.ranges(switches.get(name).ports().ports()));
                });
    }

    private void checkFree(String name, Set<OpticalPort> wanted, UUID clusterId) {
        List<Claim> taken = claims.onSwitch(name).stream()
                .filter(claim -> !claim.clusterId().equals(clusterId) && wanted.contains(claim.opticalPort()))
                .toList();
        if (!taken.isEmpty()) {
            throw Refusal.conflict(
                    "Ports %s of optical switch '%s' belong to the cluster %s. Give each uplink a free opticalPort in a "
                            + "layout, or revise that cluster so that it does without them.",
                    PortMap.ranges(taken.stream().map(Claim::port).toList()),
                    name,
                    taken.stream()
                            .map(claim -> claim.clusterId().toString())
                            .distinct()
                            .collect(joining(" and ")));
        }
    }

    boolean areConfigured(List<String> opticalSwitches) {
        return opticalSwitches.stream().allMatch(name -> switches.find(name).isPresent());
    }

    /** The ports of a switch that no cluster owns. */
    public List<Integer> free(SwitchSettings settings) {
        Set<Integer> taken =
                claims.onSwitch(settings.name()).stream().map(Claim::port).collect(toSet());
        return settings.ports().ports().stream()
                .filter(port -> !taken.contains(port))
                .toList();
    }

    /** The revision must be the cluster's newest. */
    Patchboard patchboard(ClusterRevision revision) {
        Cluster cluster = revision.cluster();
        checkConfigured(Patchboard.uplinks(cluster).keySet());
        Set<OpticalPort> owned = new HashSet<>();
        Map<OpticalPort, Port> ends = new LinkedHashMap<>();
        for (Claim claim : claims.ofCluster(revision.clusterId())) {
            owned.add(claim.opticalPort());
            cluster.switchNamed(claim.switchName())
                    .ifPresent(index -> ends.put(claim.opticalPort(), new Port(index, claim.switchPort())));
        }
        return new Patchboard(cluster, owned, ends);
    }

    Sessions sessions(Patchboard board, Consumer<String> notes) {
        return new Sessions(
                board.opticalSwitches().stream().map(switches::get).toList(), switches.drivers(), Pacer.REAL, notes);
    }

    Timings timings(String opticalSwitch) {
        return switches.get(opticalSwitch).timings();
    }

    /**
     * Of several switches, all are logged in to and the slowest sets the pace. Any change is also followed by at least one
     * pause for the subnet manager, which counts with the logins.
     */
    @Override
    public RewiringTimes of(Cluster cluster) {
        List<Timings> all = Patchboard.uplinks(cluster).keySet().stream()
                .map(OpticalPort::opticalSwitch)
                .distinct()
                .flatMap(name -> switches.find(name).stream())
                .map(SwitchSettings::timings)
                .toList();
        return all.isEmpty()
                ? RewiringTimes.PAPER
                : new RewiringTimes(
                        all.stream().mapToDouble(Timings::login).sum() + longest(all, Timings::settle),
                        longest(all, Timings::add),
                        longest(all, Timings::delete));
    }

    private static double longest(List<Timings> all, ToDoubleFunction<Timings> time) {
        return all.stream().mapToDouble(time).max().orElseThrow();
    }
}

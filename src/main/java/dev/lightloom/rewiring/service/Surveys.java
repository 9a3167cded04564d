package dev.lightloom.rewiring.service;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.FixedLink;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Reading;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Difference;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Survey;
import dev.lightloom.rewiring.format.DifferenceView;
import dev.lightloom.rewiring.format.LiveTopology;
import dev.lightloom.rewiring.run.Sessions;
import dev.lightloom.rewiring.run.Setback;
import dev.lightloom.rewiring.store.PortClaims;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Reads a cluster's optical switches, and changes nothing. */
@Service
public final class Surveys {
    private final Resources resources;
    private final Clusters clusters;
    private final OpticalPorts ports;
    private final PortClaims claims;
    private final Clock clock;

    Surveys(Resources resources, Clusters clusters, OpticalPorts ports, PortClaims claims, Clock clock) {
        this.resources = resources;
        this.clusters = clusters;
        this.ports = ports;
        this.claims = claims;
        this.clock = clock;
    }

    public LiveTopology live(UUID clusterId) {
        ClusterEntity stored = resources.get(ClusterEntity.class, clusterId);
        Patchboard board = ports.patchboard(clusters.newest(stored));
        if (board.opticalSwitches().isEmpty()) {
            throw Refusal.impossible(
                    "The cluster %s has no optical switch to read. Its currentTopologyId says how it was last cabled.",
                    clusterId);
        }
        Reading reading;
        try (Sessions sessions = ports.sessions(board, note -> {})) {
            reading = read(sessions);
        }
        Cluster cluster = board.cluster();
        List<Link> expected = movableLinks(stored.currentTopologyId(), cluster);
        Survey survey = Survey.of(board, reading, expected);
        Difference drift = survey.differenceFrom(expected);
        List<Link> links = Stream.concat(
                        survey.links().stream(), cluster.fixedLinks().stream().map(FixedLink::link))
                .sorted()
                .toList();
        return new LiveTopology(
                clock.instant(),
                NamedLink.of(links, cluster),
                survey.isConnected(cluster),
                stored.currentTopologyId(),
                !drift.isNone(),
                DifferenceView.of(drift, cluster),
                unadopted(clusterId, board, reading));
    }

    static Reading read(Sessions sessions) {
        try {
            return sessions.readBriefly();
        } catch (Setback e) {
            throw Refusal.conflict("The %s. Check the switch and its settings, and try again.", e.getMessage());
        }
    }

    /** A stored topology's, as far as the cluster still has their switches; none without a topology. */
    List<Link> movableLinks(@Nullable UUID topologyId, Cluster cluster) {
        return topologyId == null
                ? List.of()
                : NamedLink.carriedOver(
                                resources.get(TopologyEntity.class, topologyId).links(), cluster)
                        .stream()
                        .filter(link -> !cluster.isFixed(link))
                        .toList();
    }

    /** The circuits, whole or half, within the cluster's ports that Lightloom has neither made nor adopted. */
    List<Circuit> unadopted(UUID clusterId, Patchboard board, Reading reading) {
        Set<Circuit> known = claims.circuits(clusterId);
        return reading.patches().stream()
                .filter(board::owns)
                .map(Patch::circuit)
                .filter(circuit -> !known.contains(circuit))
                .distinct()
                .sorted()
                .toList();
    }
}

package dev.lightloom.exchange.service;

import dev.lightloom.exchange.Noted;
import dev.lightloom.exchange.PortMarking;
import dev.lightloom.exchange.Scan;
import dev.lightloom.exchange.ScannedCluster;
import dev.lightloom.exchange.ServerNaming;
import dev.lightloom.exchange.format.CablingSheet;
import dev.lightloom.exchange.format.Sheet;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.DumpedTables;
import dev.lightloom.routing.Footprint;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.TunedTables;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.routing.service.Routings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Stores a scanned fabric, and the revisions that say more about it. Each comes with today's cabling as a topology. */
@Service
public class ClusterImports {
    private final Resources resources;
    private final Clusters clusters;
    private final Designs designs;
    private final Routings routings;

    ClusterImports(Resources resources, Clusters clusters, Designs designs, Routings routings) {
        this.resources = resources;
        this.clusters = clusters;
        this.designs = designs;
        this.routings = routings;
    }

    @Transactional
    public Imported create(Identity identity, Scan scan, RoutingEngine routing) {
        Noted made = ScannedCluster.of(scan, routing);
        ClusterEntity stored = clusters.create(identity, ClusterDescription.of(made.cluster(), null, null));
        ClusterRevision revision = new ClusterRevision(stored.id(), stored.revision(), made.cluster());
        Topology topology = new Topology(revision.cluster(), List.of());
        // Whatever tables a site loads from a file today, they are not known to be ours.
        RoutingEngine today = routing == RoutingEngine.TUNED ? RoutingEngine.OTHER : routing;
        List<String> notes = new ArrayList<>(made.notes());
        if (!today.isModelled()) {
            notes.add("To score today's routes, send opensm-lfts.dump to /topologies/{id}/table-dumps.");
        } else if (!routings.fitsLanes(topology, today).orElse(true)) {
            notes.add("Under " + today + " this cabling needs more than one lane. If applications look up their "
                    + "service level, raise the cluster's lanes.");
        }
        return Imported.of(
                revision, storeAsCurrent(identity.derive("topology"), revision, topology, today, null), notes);
    }

    @Transactional
    public Imported nameServers(UUID id, Map<Long, String> hostnames) {
        ClusterEntity stored = resources.lock(ClusterEntity.class, id);
        return revise(stored, ServerNaming.apply(clusters.withAllPorts(stored.description()), hostnames));
    }

    @Transactional
    public Imported markPorts(UUID id, Sheet cabling) {
        ClusterEntity stored = resources.lock(ClusterEntity.class, id);
        Cluster cluster = clusters.withAllPorts(stored.description());
        List<Link> today = current(stored)
                .map(topology -> NamedLink.carriedOver(topology.links(), cluster))
                .orElse(List.of());
        return revise(
                stored, new Noted(PortMarking.apply(cluster, today, CablingSheet.read(cabling, cluster)), List.of()));
    }

    private Optional<TopologyEntity> current(ClusterEntity stored) {
        return Optional.ofNullable(stored.currentTopologyId()).map(id -> resources.get(TopologyEntity.class, id));
    }

    private Imported revise(ClusterEntity stored, Noted revised) {
        ClusterDescription before = stored.description();
        ClusterRevision revision = clusters.newest(clusters.revise(
                stored.id(), ClusterDescription.of(revised.cluster(), before.links(), before.outOfService())));
        UUID topologyId = current(stored)
                .map(today -> today.clusterRevision() == revision.number() ? today.id() : carryOver(today, revision))
                .orElse(null);
        return Imported.of(revision, topologyId, revised.notes());
    }

    /** The cables and their routes are as they were. A placement is not kept, since servers may have changed. */
    private UUID carryOver(TopologyEntity today, ClusterRevision revision) {
        Cluster cluster = revision.cluster();
        Topology topology = new Topology(
                cluster,
                NamedLink.carriedOver(today.links(), cluster).stream()
                        .filter(link -> cluster.uplink(link.a()).isPresent()
                                && cluster.uplink(link.b()).isPresent())
                        .toList());
        // Tables are carried over without their lanes, so tuned ones are no longer proved.
        return storeAsCurrent(
                Identity.fresh(today.info().name()),
                revision,
                topology,
                today.routing() == RoutingEngine.TUNED ? RoutingEngine.OTHER : today.routing(),
                designs.hasTables(today) ? carriedTables(designs.load(today), topology) : null);
    }

    private TunedTables carriedTables(Design former, Topology topology) {
        return routings.run(
                topology.cluster(),
                2 * new Footprint(topology.cluster()).routes(RoutingEngine.TUNED),
                outOfTime -> DumpedTables.carriedOver(former, topology));
    }

    private UUID storeAsCurrent(
            Identity identity,
            ClusterRevision revision,
            Topology topology,
            RoutingEngine routing,
            @Nullable TunedTables tables) {
        Placement inOrder = Placement.inOrder(revision.cluster().servers().size());
        TopologyEntity stored =
                designs.store(identity, revision, new Design(topology, routing, inOrder, tables), false);
        clusters.makeCurrent(stored);
        return stored.id();
    }
}

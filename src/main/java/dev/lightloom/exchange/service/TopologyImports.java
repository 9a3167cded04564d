package dev.lightloom.exchange.service;

import dev.lightloom.exchange.format.Sheet;
import dev.lightloom.exchange.format.SwitchEdgeList;
import dev.lightloom.exchange.format.TextLines;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.DumpedTables;
import dev.lightloom.routing.Footprint;
import dev.lightloom.routing.format.LftDump;
import dev.lightloom.routing.format.TopologyRequest;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.routing.service.Topologies;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores the topologies that come as files: edge lists, and the routes of a table dump. */
@Service
public final class TopologyImports {
    private final Resources resources;
    private final Clusters clusters;
    private final Designs designs;
    private final Topologies topologies;
    private final TransactionTemplate transaction;
    private final RequestBudget budget;

    TopologyImports(
            Resources resources,
            Clusters clusters,
            Designs designs,
            Topologies topologies,
            TransactionTemplate transaction,
            RequestBudget budget) {
        this.resources = resources;
        this.clusters = clusters;
        this.designs = designs;
        this.topologies = topologies;
        this.transaction = transaction;
        this.budget = budget;
    }

    public Imported edgeList(Identity identity, UUID clusterId, @Nullable RoutingEngine routing, Sheet edges) {
        ClusterRevision revision = clusters.newest(resources.referenced(ClusterEntity.class, "clusterId", clusterId));
        List<NamedLink> links = NamedLink.of(SwitchEdgeList.read(edges, revision.cluster()));
        topologies.create(identity, new TopologyRequest(identity.name(), clusterId, links, routing, null, null, null));
        return Imported.of(revision, identity.id(), List.of());
    }

    /** The same cables with the dump's routes. If those are today's cables, these are today's routes. */
    public Imported tableDump(Identity identity, UUID topologyId, InputStream dump) throws IOException {
        TopologyEntity cabled = resources.get(TopologyEntity.class, topologyId);
        if (cabled.enlargedCluster() != null) {
            throw Refusal.impossible(
                    "The topology %s needs more switches than its cluster has. Name the one that was imported.",
                    topologyId);
        }
        Design design = designs.load(cabled);
        Cluster cluster = design.topology().cluster();
        budget.hold("A dump of this fabric's tables", new Footprint(cluster).storedTables());
        Design routed = new Design(
                design.topology(),
                cluster.routing().isModelled() ? RoutingEngine.OTHER : cluster.routing(),
                design.placement(),
                DumpedTables.of(design.topology(), LftDump.read(TextLines.of(dump), cluster)::port));
        ClusterRevision revision = new ClusterRevision(cabled.clusterId(), cabled.clusterRevision(), cluster);
        transaction.executeWithoutResult(status -> {
            ClusterEntity owner = resources.lock(ClusterEntity.class, cabled.clusterId());
            TopologyEntity stored =
                    designs.store(identity, revision, routed, cabled.placement() != null, cabled.rowNames());
            if (topologyId.equals(owner.currentTopologyId())) {
                owner.checkChangeable();
                clusters.makeCurrent(stored);
            }
        });
        return Imported.of(revision, identity.id(), List.of());
    }
}

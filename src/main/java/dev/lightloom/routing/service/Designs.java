package dev.lightloom.routing.service;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Topology;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.format.HostList;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Footprint;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.TunedTables;
import dev.lightloom.routing.store.StoredTables;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Turns designs into stored topologies and back. */
@Service
public class Designs {
    private final Resources resources;
    private final Clusters clusters;
    private final StoredTables tables;
    private final RequestBudget budget;

    Designs(Resources resources, Clusters clusters, StoredTables tables, RequestBudget budget) {
        this.resources = resources;
        this.clusters = clusters;
        this.tables = tables;
        this.budget = budget;
    }

    /**
     * Stores the design as it is, whether or not it fits the cluster's lanes.
     *
     * @param keepPlacement whether to store the placement even if row r runs on the r-th server
     */
    @Transactional
    public TopologyEntity store(Identity identity, ClusterRevision madeFor, Design design, boolean keepPlacement) {
        return store(identity, madeFor, design, keepPlacement, List.of());
    }

    /** The same for a matrix whose rows have names, by which other matrices' rows then find their servers. */
    @Transactional
    public TopologyEntity store(
            Identity identity, ClusterRevision madeFor, Design design, boolean keepPlacement, List<String> rowNames) {
        Cluster hardware = design.topology().cluster();
        boolean enlarged =
                hardware.switches().size() > madeFor.cluster().switches().size();
        List<String> placement = (design.placement().isInOrder() && !keepPlacement)
                ? null
                : Arrays.stream(design.placement().toArray())
                        .mapToObj(server -> hardware.servers().get(server).name())
                        .toList();
        TopologyEntity stored = resources.add(new TopologyEntity(
                identity,
                madeFor.clusterId(),
                madeFor.number(),
                design.routing(),
                NamedLink.of(design.topology()),
                placement,
                rowNames,
                enlarged ? ClusterDescription.of(hardware) : null));
        if (design.tables() != null) {
            tables.add(stored.id(), design.tables());
        }
        return stored;
    }

    public Design load(TopologyEntity stored) {
        Topology topology = clusters.topology(stored);
        return new Design(
                topology,
                stored.routing(),
                placement("placement", stored.placement(), topology.cluster()),
                tablesOf(stored, topology.cluster()));
    }

    /** Whether its routes are stored with it, and not computed. */
    public boolean hasTables(TopologyEntity stored) {
        return tables.exist(stored);
    }

    private @Nullable TunedTables tablesOf(TopologyEntity stored, Cluster cluster) {
        if (!hasTables(stored)) {
            return null;
        }
        budget.hold("The topology's tables", new Footprint(cluster).storedTables());
        return tables.get(stored.id());
    }

    /** Without names, row r runs on the r-th server. The field is where the names stand, for messages. */
    public static Placement placement(String field, @Nullable List<String> servers, Cluster cluster) {
        return servers == null
                ? Placement.inOrder(cluster.servers().size())
                : new Placement(HostList.positions(field, servers, cluster).stream()
                        .mapToInt(Integer::intValue)
                        .toArray());
    }
}

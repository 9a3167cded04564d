package dev.lightloom.exchange.api;

import dev.lightloom.exchange.format.HostnameMap;
import dev.lightloom.exchange.format.Ibnetdiscover;
import dev.lightloom.exchange.format.Sheet;
import dev.lightloom.exchange.service.ClusterImports;
import dev.lightloom.exchange.service.Imported;
import dev.lightloom.exchange.service.TopologyImports;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.upload.Upload;
import dev.lightloom.refusal.HeapBudget;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A real fabric, from the files that its tools write. */
@Tag(name = "Imports")
@RestController
@RequestMapping("/api/v1")
class ImportController {
    private static final DataSize LARGEST_SCAN = DataSize.ofMegabytes(64);
    private static final DataSize LARGEST_SHEET = DataSize.ofMegabytes(16);

    /** The ports that the scan lists, and the cluster that is made of them. */
    private static final int HEAP_PER_SCAN_BYTE = 8;

    private final ClusterImports clusters;
    private final TopologyImports topologies;
    private final RequestBudget budget;

    /** The tools whose output can become a cluster. */
    enum ScanFormat {
        IBNETDISCOVER
    }

    /** The kinds of file that can become a topology. */
    enum TopologyFormat {
        EDGE_LIST
    }

    ImportController(ClusterImports clusters, TopologyImports topologies, RequestBudget budget) {
        this.clusters = clusters;
        this.topologies = topologies;
        this.budget = budget;
    }

    /**
     * Import a fabric. Send the output of `ibnetdiscover`, with or without `-p`. It becomes a cluster with one lane and
     * no movable cable, and its current topology.
     *
     * @param format the tool that wrote the file
     * @param routing the engine that the subnet manager runs; ftree, updn and other also need a table dump
     * @param name a label of your choice
     * @param linkGbps the speed of cables for which the file gives none
     */
    @PostMapping("/clusters/imports")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Imported> cluster(
            Upload upload,
            @RequestParam(defaultValue = "ibnetdiscover") ScanFormat format,
            @RequestParam RoutingEngine routing,
            @RequestParam(required = false) @Nullable String name,
            @RequestParam(required = false) @Nullable Double linkGbps)
            throws IOException {
        Identity identity = Identity.fresh(name);
        try (InputStream content = upload.open(LARGEST_SCAN, HEAP_PER_SCAN_BYTE)) {
            return created(
                    "clusters", identity, clusters.create(identity, Ibnetdiscover.read(content, linkGbps), routing));
        }
    }

    /** Name the servers of adapters, in a new revision. Send a CSV of port GUIDs and hostnames: `guid,hostname`. */
    @PostMapping("/clusters/{id}/hostnames")
    Imported hostnames(@PathVariable UUID id, Upload upload) throws IOException {
        return read(upload, sheet -> clusters.nameServers(id, HostnameMap.read(sheet)));
    }

    /**
     * Say which ports are movable, in a new revision. Send a CSV with the columns `switch,port`, and
     * `opticalSwitch,opticalPort` for ports that reach an optical switch; or the `cabling` export, edited.
     */
    @PostMapping("/clusters/{id}/cabling")
    Imported cabling(@PathVariable UUID id, Upload upload) throws IOException {
        return read(upload, sheet -> clusters.markPorts(id, sheet));
    }

    /**
     * Import a topology. Send a row for each cable with its two switches, by name or number, or a cabling CSV.
     *
     * @param clusterId the cluster, at its newest revision
     * @param format the kind of file
     * @param routing by default the cluster's
     * @param name a label of your choice
     */
    @PostMapping("/topologies/imports")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Imported> topology(
            Upload upload,
            @RequestParam UUID clusterId,
            @RequestParam(defaultValue = "edge-list") TopologyFormat format,
            @RequestParam(required = false) @Nullable RoutingEngine routing,
            @RequestParam(required = false) @Nullable String name)
            throws IOException {
        Identity identity = Identity.fresh(name);
        return created(
                "topologies",
                identity,
                read(upload, sheet -> topologies.edgeList(identity, clusterId, routing, sheet)));
    }

    /**
     * Import the routes that a fabric really has. Send `opensm-lfts.dump`. It becomes a new topology with this one's
     * cables, which takes this one's place as the current topology.
     *
     * @param name a label of your choice
     */
    @PostMapping("/topologies/{id}/table-dumps")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Imported> tableDump(
            @PathVariable UUID id, Upload upload, @RequestParam(required = false) @Nullable String name)
            throws IOException {
        Identity identity = Identity.fresh(name);
        try (InputStream content = upload.open()) {
            return created("topologies", identity, topologies.tableDump(identity, id, content));
        }
    }

    private Imported read(Upload upload, Function<Sheet, Imported> use) throws IOException {
        try (InputStream content = upload.open(LARGEST_SHEET, 0);
                HeapBudget.Claim claim = budget.open("This table")) {
            return use.apply(Sheet.read(content, claim, CsvRows::original));
        }
    }

    private static ResponseEntity<Imported> created(String collection, Identity identity, Imported imported) {
        return ResponseEntity.created(URI.create("/api/v1/" + collection + "/" + identity.id()))
                .body(imported);
    }
}

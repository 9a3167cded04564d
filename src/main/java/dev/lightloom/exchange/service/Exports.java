package dev.lightloom.exchange.service;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.exchange.format.CablingSheet;
import dev.lightloom.exchange.format.Document;
import dev.lightloom.exchange.format.DotGraph;
import dev.lightloom.exchange.format.ExportFormat;
import dev.lightloom.exchange.format.JobFiles;
import dev.lightloom.exchange.format.OpenSmFiles;
import dev.lightloom.exchange.format.SimGridPlatform;
import dev.lightloom.exchange.format.SlurmTopology;
import dev.lightloom.exchange.picture.TopologyPicture;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Footprint;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.format.IbsimNetFile;
import dev.lightloom.routing.format.LidFile;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.routing.service.Routings;
import java.io.StringWriter;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Makes a stored topology's exports. */
@Service
public final class Exports {
    /** For a cable or a switch in a file that is made whole before it is sent. */
    private static final int BYTES_PER_ITEM = 1024;

    private final Resources resources;
    private final Designs designs;
    private final PlacedJobs jobs;
    private final Routings routings;
    private final RequestBudget budget;

    /**
     * What some formats need to know besides the topology.
     *
     * @param trafficMatrixId the job's traffic; null for that of the search that made the topology, if one did
     * @param directory where OpenSM will find its files
     */
    public record Options(@Nullable UUID trafficMatrixId, int coresPerRank, String directory) {}

    Exports(Resources resources, Designs designs, PlacedJobs jobs, Routings routings, RequestBudget budget) {
        this.resources = resources;
        this.designs = designs;
        this.jobs = jobs;
        this.routings = routings;
        this.budget = budget;
    }

    public Document export(UUID topologyId, ExportFormat format, Options options) {
        TopologyEntity stored = resources.get(TopologyEntity.class, topologyId);
        Design design = designs.load(stored);
        Cluster cluster = design.topology().cluster();
        budget.hold(
                "The export",
                (long) BYTES_PER_ITEM
                        * (design.topology().links().size() + cluster.switches().size()));
        return switch (format) {
            case IBSIM -> out -> IbsimNetFile.write(design.topology(), out);
            case GUID2LID -> out -> LidFile.write(cluster, out);
            case OPENSM_OPTIONS ->
                routed(
                        design,
                        Routings.laneBytes(design.topology(), design.routing()),
                        outOfTime -> OpenSmFiles.options(design, options.directory(), outOfTime));
            case OPENSM_TABLES -> routed(design, 0, outOfTime -> OpenSmFiles.tables(design));
            case OPENSM_QOS -> routed(design, 0, outOfTime -> OpenSmFiles.qosPolicy(design));
            case RANKFILE ->
                JobFiles.rankfile(cluster, job(stored, design, options).design().placement(), options.coresPerRank());
            case SLURM_HOSTS ->
                JobFiles.slurmHosts(
                        cluster, job(stored, design, options).design().placement());
            case SLURM_TOPOLOGY -> SlurmTopology.of(design.topology());
            case SIMGRID -> routed(design, 0, outOfTime -> SimGridPlatform.of(design));
            case DOT -> DotGraph.of(design.topology());
            case CABLING -> csv(CablingSheet.rows(design.topology()));
            case SVG -> picture(stored, job(stored, design, options));
        };
    }

    /** The document keeps the design's routes until it has been written. */
    private Document routed(Design design, long furtherBytes, Function<BooleanSupplier, Document> maker) {
        Cluster cluster = design.topology().cluster();
        budget.hold("The export", new Footprint(cluster).proof(design.routing()));
        return routings.run(cluster, furtherBytes, maker);
    }

    private static Document csv(List<List<String>> rows) {
        StringWriter text = new StringWriter();
        CsvRows.write(text, csv -> rows.forEach(row -> csv.row(row.toArray(String[]::new))));
        return out -> out.append(text.getBuffer());
    }

    private Document picture(TopologyEntity stored, PlacedJobs.Job job) {
        Workload workload = job.workload();
        String svg = routings.run(
                job.design().topology().cluster(),
                workload == null ? 0 : Routings.costBytes(job.design(), workload),
                outOfTime -> TopologyPicture.draw(
                        requireNonNullElse(stored.info().name(), "Topology"), job.design(), workload));
        return out -> out.append(svg);
    }

    private PlacedJobs.Job job(TopologyEntity stored, Design design, Options options) {
        return jobs.on(stored, design, options.trafficMatrixId());
    }
}

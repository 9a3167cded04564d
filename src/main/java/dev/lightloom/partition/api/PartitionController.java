package dev.lightloom.partition.api;

import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.format.VertexRows;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.service.Partitions;
import dev.lightloom.partition.store.PartitionEntity;
import dev.lightloom.platform.download.CsvDownload;
import dev.lightloom.platform.job.JobController;
import dev.lightloom.platform.job.Jobs;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.upload.Upload;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Which server holds each vertex of a graph, and the traffic that follows from it. */
@Tag(name = "Partitions")
@RestController
@RequestMapping("/api/v1/partitions")
class PartitionController extends JobController<PartitionEntity, PartitionView> {
    private final Partitions partitions;
    private final Graphs graphs;

    PartitionController(Resources resources, Jobs jobs, Partitions partitions, Graphs graphs) {
        super(resources, jobs, PartitionEntity.class);
        this.partitions = partitions;
        this.graphs = graphs;
    }

    /** Partition a graph. */
    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<PartitionView> submit(@RequestBody PartitionRequest request) {
        return accepted(partitions.submit(Identity.fresh(request.name()), request.graphId(), request.settings()));
    }

    /**
     * Upload a partition of your own. Send rows of `vertex,part`, or METIS's output. The file is checked at once, and
     * its traffic is counted as a job.
     *
     * @param graphId the graph that it divides
     * @param name a label of your choice
     * @param parts by default one more than the highest part in the file
     * @param bytesPerEdge what a cut edge sends; 16 by default
     */
    @PostMapping("/imports")
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<PartitionView> upload(
            Upload upload,
            @RequestParam UUID graphId,
            @RequestParam(required = false) @Nullable String name,
            @RequestParam(required = false) @Nullable Integer parts,
            @RequestParam(required = false) @Nullable Double bytesPerEdge)
            throws IOException {
        Identity identity = Identity.fresh(name);
        try (InputStream content = upload.open()) {
            return accepted(partitions.upload(identity, graphId, content, parts, bytesPerEdge));
        }
    }

    /**
     * Download the cluster file, as the CSV `vertex,part`. Vertices are spelled as in the upload, and parts count from 0.
     *
     * @param verbatim for programs: put no apostrophe before a name that a spreadsheet would run as a formula
     */
    @GetMapping("/{id}/assignment")
    @ApiResponse(responseCode = "200", description = "The cluster file", content = @Content(mediaType = "text/csv"))
    void assignment(
            @PathVariable UUID id, @RequestParam(defaultValue = "false") boolean verbatim, HttpServletResponse response)
            throws IOException {
        PartitionEntity partition = find(id);

        Assignment assignment = partitions.assignment(partition);
        VertexNames cells = graphs.csvCells(graphs.referenced(partition.graphId()), verbatim);
        CsvDownload.sendBytes(response, "partition-" + id + ".csv", out -> {
            VertexRows rows = new VertexRows(out, "vertex,part", cells, VertexRows.NUMBERS);
            for (long vertex = 0; vertex < assignment.vertices(); vertex++) {
                rows.add(vertex, assignment.partOf(vertex));
            }
            rows.flush();
        });
    }

    @Override
    protected PartitionView view(PartitionEntity partition) {
        return PartitionView.of(partition);
    }
}

package dev.lightloom.traffic.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.platform.download.CsvDownload;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.ResourceController;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.upload.Upload;
import dev.lightloom.traffic.format.DecimalMark;
import dev.lightloom.traffic.format.TrafficOptions;
import dev.lightloom.traffic.service.TrafficMatrices;
import dev.lightloom.traffic.store.TrafficContents;
import dev.lightloom.traffic.store.TrafficMatrixEntity;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The bytes that each endpoint of a job sends to each other. */
@Tag(name = "Traffic matrices")
@RestController
@RequestMapping("/api/v1/traffic-matrices")
class TrafficMatrixController
        extends ResourceController<TrafficMatrixEntity, TrafficMatrixController.TrafficMatrixView> {
    private final TrafficMatrices matrices;
    private final TrafficContents contents;

    TrafficMatrixController(Resources resources, TrafficMatrices matrices, TrafficContents contents) {
        super(resources, TrafficMatrixEntity.class);
        this.matrices = matrices;
        this.contents = contents;
    }

    /**
     * A stored traffic matrix.
     *
     * @param endpoints its rows, which are ranks or servers
     * @param flows the ordered pairs of endpoints that have traffic
     * @param totalBytes of all flows; the diagonal does not count
     * @param named whether the endpoints have names
     * @param notes what was decided in reading the file, such as a row of totals that was left out
     */
    record TrafficMatrixView(
            @JsonUnwrapped ResourceInfo info,
            int endpoints,
            int flows,
            double totalBytes,
            boolean named,
            List<String> notes) {}

    /**
     * Upload a traffic matrix. Send a square CSV with a row for each sender, a CSV of pairs under the header
     * `source,target,bytes`, or an archive of Open MPI's monitoring files.
     *
     * @param name a label of your choice
     * @param decimalMark needed only if no number in the file shows it
     * @param snapshot for a series with one flattened matrix a row: a row's number from 1, `mean` or `peak`
     */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<TrafficMatrixView> upload(
            Upload upload,
            @RequestParam(required = false) @Nullable String name,
            @RequestParam(required = false) @Nullable DecimalMark decimalMark,
            @RequestParam(required = false) @Nullable String snapshot)
            throws IOException {
        Identity identity = Identity.fresh(name);
        try (InputStream content = upload.open()) {
            return created(matrices.upload(identity, content, new TrafficOptions(decimalMark, snapshot)));
        }
    }

    /**
     * Download its flows, as the CSV `source,target,bytes`.
     *
     * @param names spell the endpoints by their names, if they have any, and not by their numbers from 0
     */
    @GetMapping("/{id}/content")
    @ApiResponse(responseCode = "200", description = "The pairs", content = @Content(mediaType = "text/csv"))
    void content(
            @PathVariable UUID id, @RequestParam(defaultValue = "false") boolean names, HttpServletResponse response)
            throws IOException {
        TrafficMatrixEntity matrix = find(id);
        IntFunction<String> spelling = names && matrix.named() ? matrices.names(matrix)::get : Integer::toString;
        CsvDownload.send(response, "traffic-" + id + ".csv", csv -> {
            csv.row("source", "target", "bytes");
            contents.forEachFlow(
                    matrix,
                    (source, target, bytes) ->
                            csv.row(spelling.apply(source), spelling.apply(target), CsvRows.number(bytes)));
        });
    }

    @Override
    protected TrafficMatrixView view(TrafficMatrixEntity matrix) {
        return new TrafficMatrixView(
                matrix.info(), matrix.endpoints(), matrix.flows(), matrix.totalBytes(), matrix.named(), matrix.notes());
    }
}

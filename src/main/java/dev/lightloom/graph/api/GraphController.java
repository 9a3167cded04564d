package dev.lightloom.graph.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.graph.Recipe;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.format.GraphFormat;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.graph.format.VertexRows;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.graph.store.GraphEntity;
import dev.lightloom.platform.download.CsvDownload;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.ResourceController;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.upload.Upload;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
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

/** The graphs that jobs work on, uploaded or generated. */
@Tag(name = "Graphs")
@RestController
@RequestMapping("/api/v1/graphs")
class GraphController extends ResourceController<GraphEntity, GraphController.GraphView> {
    private final Graphs graphs;

    GraphController(Resources resources, Graphs graphs) {
        super(resources, GraphEntity.class);
        this.graphs = graphs;
    }

    /**
     * A stored graph.
     *
     * @param vertices every one that the file names or declares
     * @param edges of an upload, without loops and repeats; of a generated graph, with them
     * @param directed whether an edge sends one way only
     * @param format the one that an upload was read as
     * @param recipe how a generated graph is made
     * @param notes what was decided in reading the file, such as the line that was taken for a header
     */
    record GraphView(
            @JsonUnwrapped ResourceInfo info,
            long vertices,
            long edges,
            boolean directed,
            @Nullable GraphFormat format,
            @Nullable RecipeView recipe,
            List<String> notes) {}

    /**
     * Upload a graph. What is left out is recognised from the file; where two readings are possible, the answer names
     * the parameter that decides.
     *
     * @param name a label of your choice
     * @param format the kind of file
     * @param directed whether an edge sends one way only
     * @param header whether an edge list's first row is a header
     * @param textNames accept a few words among an edge list's numbers as vertices
     * @param edgeBytes 16 or 12, for a Graph500 binary file
     */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GraphView> upload(
            Upload upload,
            @RequestParam(required = false) @Nullable String name,
            @RequestParam(required = false) @Nullable GraphFormat format,
            @RequestParam(defaultValue = "false") boolean directed,
            @RequestParam(required = false) @Nullable Boolean header,
            @RequestParam(defaultValue = "false") boolean textNames,
            @RequestParam(required = false) @Nullable Integer edgeBytes)
            throws IOException {
        Identity identity = Identity.fresh(name);
        GraphOptions options = new GraphOptions(format, directed, header, textNames, edgeBytes);
        try (InputStream content = upload.open()) {
            return created(graphs.upload(identity, content, upload.contentLength(), options));
        }
    }

    /** Generate a graph. Only the recipe is stored, so any size is answered at once. */
    @PostMapping("/generated")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GraphView> generate(@RequestBody RecipeRequest request) {
        return created(graphs.generate(Identity.fresh(request.name()), request.recipe()));
    }

    /**
     * Download its edges, as the CSV `source,target`.
     *
     * @param verbatim for programs: put no apostrophe before a name that a spreadsheet would run as a formula
     */
    @GetMapping("/{id}/content")
    @ApiResponse(responseCode = "200", description = "The edges", content = @Content(mediaType = "text/csv"))
    void content(
            @PathVariable UUID id, @RequestParam(defaultValue = "false") boolean verbatim, HttpServletResponse response)
            throws IOException {
        GraphEntity graph = find(id);
        VertexNames cells = graphs.csvCells(graph, verbatim);
        CsvDownload.sendBytes(response, "graph-" + id + ".csv", out -> {
            VertexRows rows = new VertexRows(out, "source,target", cells, cells);
            graphs.edges(graph).readAll((sources, targets, count) -> {
                for (int edge = 0; edge < count; edge++) {
                    rows.add(sources[edge], targets[edge]);
                }
            });
            rows.flush();
        });
    }

    @Override
    protected GraphView view(GraphEntity graph) {
        Recipe recipe = graph.recipe();
        return new GraphView(
                graph.info(),
                graph.vertices(),
                graph.edges(),
                graph.directed(),
                graph.format(),
                recipe == null ? null : RecipeView.of(recipe),
                graph.notes());
    }
}

package dev.lightloom.graph.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.NameList;
import dev.lightloom.graph.Recipe;
import dev.lightloom.graph.VertexNames;
import dev.lightloom.graph.Workers;
import dev.lightloom.graph.format.GraphFile;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.graph.store.GraphContents;
import dev.lightloom.graph.store.GraphEntity;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.HeapBudget;
import jakarta.annotation.PreDestroy;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores graphs and opens them. Each method joins the caller's transaction, if any. */
@Service
public final class Graphs {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final ExecutorService uploadHelpers =
            Executors.newFixedThreadPool(CORES, new CustomizableThreadFactory("graph-upload-"));

    private final Resources resources;
    private final GraphContents contents;
    private final TransactionTemplate transaction;
    private final RequestBudget budget;

    Graphs(Resources resources, GraphContents contents, TransactionTemplate transaction, RequestBudget budget) {
        this.resources = resources;
        this.contents = contents;
        this.transaction = transaction;
        this.budget = budget;
    }

    /**
     * Nothing is stored until the whole file has been read.
     *
     * @param length of the content in bytes, or -1 if it is not known
     */
    public GraphEntity upload(Identity identity, InputStream content, long length, GraphOptions options)
            throws IOException {
        Workers workers = new Workers(uploadHelpers, CORES);
        try (HeapBudget.Claim claim = budget.open("The graph")) {
            GraphFile file = GraphFile.read(content, length, options, claim, workers);
            return transaction.execute(status -> {
                GraphEntity graph = resources.add(new GraphEntity(identity, file));
                contents.write(graph.id(), file, workers);
                return graph;
            });
        }
    }

    public GraphEntity generate(Identity identity, Recipe recipe) {
        return resources.add(new GraphEntity(identity, recipe));
    }

    /** The graph that a request's {@code graphId} names; 422 if there is none. */
    public GraphEntity referenced(UUID graphId) {
        return resources.referenced(GraphEntity.class, "graphId", graphId);
    }

    /** Loads nothing yet: each chunk is fetched or generated when it is read. */
    public EdgeSource edges(GraphEntity graph) {
        return contents.edges(graph);
    }

    public VertexNames names(GraphEntity graph) {
        budget.hold("The graph's list of names", graph.nameBytes());
        return contents.names(graph);
    }

    /** The names as cells of a CSV. Each is escaped here once, however many edges it has. */
    public VertexNames csvCells(GraphEntity graph, boolean verbatim) {
        VertexNames names = names(graph);
        if (!(names instanceof NameList list)) {
            return names;
        }
        NameList cells = new NameList();
        for (int page = 0; page < list.pages(); page++) {
            Stream<String> plain = new String(list.page(page), UTF_8).lines();
            StringWriter column = new StringWriter();
            CsvRows.write(column, csv -> plain.forEach(verbatim ? csv::verbatimRow : csv::row));
            long before = cells.heapBytes();
            cells.addPage(column.toString().getBytes(UTF_8));
            budget.hold("The graph's list of names", cells.heapBytes() - before);
        }
        return cells;
    }

    @PreDestroy
    void stop() {
        uploadHelpers.shutdown();
    }
}

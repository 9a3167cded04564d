package dev.lightloom.routing.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Workload;
import dev.lightloom.traffic.TrafficMatrix;
import dev.lightloom.traffic.service.TrafficMatrices;
import dev.lightloom.traffic.store.TrafficMatrixEntity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Loads stored matrices as the workload of a cluster. */
@Service
public final class Workloads {
    private static final String BACKGROUND = "backgroundTrafficMatrixId";

    private final TrafficMatrices matrices;
    private final RequestBudget budget;

    Workloads(TrafficMatrices matrices, RequestBudget budget) {
        this.matrices = matrices;
        this.budget = budget;
    }

    /**
     * A workload, and what its matrices say about where it runs.
     *
     * @param namedServers the server of each row, if the rows bear the names of the cluster's servers
     */
    public record Loaded(Workload workload, @Nullable Placement namedServers) {}

    /** The field is the one that lists the ids, for messages. */
    public Loaded load(String field, List<UUID> ids, @Nullable UUID backgroundId, Cluster cluster) {
        return load(field, ids, backgroundId, cluster, matrices::load);
    }

    /** The same rows without their flows, which is enough to check a request. */
    public Loaded outline(String field, List<UUID> ids, @Nullable UUID backgroundId, Cluster cluster) {
        return load(field, ids, backgroundId, cluster, matrices::outline);
    }

    /** What {@link #load} would give, in numbers. */
    public record Size(long flows, long heapBytes) {}

    public Size size(String field, List<UUID> ids, @Nullable UUID backgroundId) {
        long flows = 0;
        long heapBytes = 0;
        for (UUID id : ids) {
            TrafficMatrixEntity matrix = matrices.referenced(field, id);
            flows += matrix.flows();
            heapBytes += matrix.heapBytes();
        }
        Size background = backgroundSize(backgroundId);
        return new Size(flows + ids.size() * background.flows(), heapBytes + background.heapBytes());
    }

    public Size backgroundSize(@Nullable UUID id) {
        if (id == null) {
            return new Size(0, 0);
        }
        TrafficMatrixEntity matrix = matrices.referenced(BACKGROUND, id);
        return new Size(matrix.flows(), matrix.heapBytes());
    }

    private Loaded load(
            String field,
            List<UUID> ids,
            @Nullable UUID backgroundId,
            Cluster cluster,
            Function<TrafficMatrixEntity, TrafficMatrix> loader) {
        List<TrafficMatrix> loaded = ids.stream()
                .map(id -> loader.apply(matrices.referenced(field, id)))
                .toList();
        Workload workload = new Workload(
                loaded.stream()
                        .map(matrix -> aligned(field, matrix, loaded.get(0)))
                        .toList(),
                background(backgroundId, cluster, loader));
        return new Loaded(workload, namedServers(field, loaded.get(0), cluster));
    }

    /** Other jobs' traffic, with row r on the r-th server. */
    public @Nullable TrafficMatrix background(@Nullable UUID id, Cluster cluster) {
        return background(id, cluster, matrices::load);
    }

    public @Nullable TrafficMatrix backgroundOutline(@Nullable UUID id, Cluster cluster) {
        return background(id, cluster, matrices::outline);
    }

    private @Nullable TrafficMatrix background(
            @Nullable UUID id, Cluster cluster, Function<TrafficMatrixEntity, TrafficMatrix> loader) {
        if (id == null) {
            return null;
        }
        TrafficMatrix matrix = loader.apply(matrices.referenced(BACKGROUND, id));
        Placement named = namedServers(BACKGROUND, matrix, cluster);
        return named == null
                ? matrix
                : renumbered(matrix, named.toArray(), cluster.servers().size());
    }

    private TrafficMatrix renumbered(TrafficMatrix matrix, int[] newNumbers, int endpoints) {
        budget.hold("The traffic matrix", TrafficMatrix.heapBytes(endpoints, matrix.flowCount()));
        return matrix.renumbered(newNumbers, endpoints);
    }

    /** Names of which none is a server's, such as ranks' or cities', are only labels. */
    private static @Nullable Placement namedServers(String field, TrafficMatrix matrix, Cluster cluster) {
        return matrix.names().stream()
                        .anyMatch(name -> cluster.serverNamed(name).isPresent())
                ? Designs.placement("The matrix of " + field, matrix.names(), cluster)
                : null;
    }

    /** One placement serves all matrices, so a name must mean the same row in each. */
    private TrafficMatrix aligned(String field, TrafficMatrix matrix, TrafficMatrix first) {
        if (matrix.names().equals(first.names())) {
            return matrix;
        }
        Map<String, Integer> rows = new HashMap<>();
        first.names().forEach(name -> rows.put(name, rows.size()));
        if (matrix.names().isEmpty() || !rows.keySet().containsAll(matrix.names())) {
            throw Refusal.impossible(
                    "The matrices of %s do not name the same endpoints. Put one that names them all first, or number the rows of all.",
                    field);
        }
        return renumbered(
                matrix,
                matrix.names().stream()
                        .mapToInt(name -> requireNonNull(rows.get(name)))
                        .toArray(),
                first.endpoints());
    }
}

package dev.lightloom.routing;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The traffic that a design is judged on.
 *
 * @param matrices the job's traffic at different times; the worst counts
 * @param background other jobs' traffic, added to each matrix. Its row r is always on the cluster's r-th server.
 */
public record Workload(
        List<TrafficMatrix> matrices, @Nullable TrafficMatrix background) {
    public Workload {
        matrices = List.copyOf(matrices);
        if (matrices.isEmpty()) {
            throw Refusal.impossible("There is no traffic matrix. Name at least one.");
        }
    }

    public static Workload of(TrafficMatrix matrix) {
        return new Workload(List.of(matrix), null);
    }

    /** The rows that need a server. */
    public int rows() {
        return matrices.stream().mapToInt(TrafficMatrix::endpoints).max().orElseThrow();
    }

    /** Over all matrices, each with the background. */
    public long flows() {
        long added = background == null ? 0 : background.flowCount();
        return matrices.stream().mapToLong(matrix -> matrix.flowCount() + added).sum();
    }

    /** Refuses a workload that has a row with no server to run on. */
    public void checkFits(Cluster cluster, Placement placement) {
        int servers = cluster.servers().size();
        if (background != null && background.endpoints() > servers) {
            throw Refusal.impossible(
                    "The background matrix has %d endpoints, but the cluster has only %d servers.",
                    background.endpoints(), servers);
        }
        if (rows() > placement.rows()) {
            throw Refusal.impossible(
                    "The traffic matrix has %d endpoints, but the topology has servers for only %d. "
                            + "Give it a placement with a server for every row, or let a search with ranksPerServer make one.",
                    rows(), placement.rows());
        }
    }
}

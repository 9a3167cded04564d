package dev.lightloom.rehearsal;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.EdgeSource;
import dev.lightloom.graph.Permutation;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.Cut;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.Workload;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Runs real breadth-first searches on a partitioned graph and puts each step's messages through the cost model. A step
 * ends when its slowest cable has finished, and only then does the next begin. Latency and computing are left out.
 */
public final class Rehearsal {
    /** Graph500 searches from so many. */
    public static final int MOST_ROOTS = 64;

    /** The most rows of steps in a result, over all its roots. */
    static final int MOST_ROWS = 2048;

    private final Adjacency graph;
    private final Assignment assignment;
    private final int[] partOf;
    private final double bytesPerEdge;
    private final List<Design> designs;
    private final List<Routes> routes;

    /** Part p is row p of each design's placement. */
    public Rehearsal(Adjacency graph, Assignment assignment, double bytesPerEdge, List<Design> designs) {
        this.graph = graph;
        this.assignment = assignment;
        this.partOf = ExplicitAssignment.toArray(assignment);
        this.bytesPerEdge = bytesPerEdge;
        this.designs = List.copyOf(designs);
        this.routes = designs.stream().map(Routes::of).toList();
    }

    /** Refuses a graph that is known to be of no use without reading it. */
    public static void check(EdgeSource graph) {
        if (graph.edges() == 0) {
            throw noEdges();
        }
        if (!Adjacency.canHold(graph)) {
            throw Refusal.tooLarge(
                    "The graph has %,d edges, which is too many to search in memory. Rehearse a smaller one of its kind.",
                    graph.edges());
        }
    }

    private static Refusal noEdges() {
        return Refusal.impossible("The graph has no edges, so a search of it sends nothing. Use another graph.");
    }

    /** The most heap that a rehearsal needs, the {@link Adjacency} included. */
    public static long heapBytes(EdgeSource graph, int parts, int threads) {
        long perSearch = (Integer.BYTES + 1) * graph.vertices() + 4L * Integer.BYTES * parts;
        long shared = 3L * Integer.BYTES * graph.vertices() + 2 * Cut.heapBytes(parts, graph.edges());
        return Adjacency.heapBytes(graph) + shared + threads * perSearch;
    }

    /**
     * Searches from distinct random vertices that have an edge to send along, side by side.
     *
     * @param roots how many, if the graph has as many such vertices
     */
    public RehearsalResult run(int roots, long seed, Workers workers, Progress progress) {
        List<Double> estimates = seconds(Cut.of(graph, assignment).traffic(bytesPerEdge));
        int[] chosen = chooseRoots(roots, seed);
        AtomicLong done = new AtomicLong();
        List<Traversal> traversals = workers.map(
                chosen.length,
                index -> traverse(
                        chosen[index],
                        MOST_ROWS / chosen.length,
                        vertices ->
                                progress.report(done.addAndGet(vertices), (long) chosen.length * graph.vertices())));
        List<Timing> timings = IntStream.range(0, designs.size())
                .mapToObj(design -> {
                    double total = traversals.stream()
                            .mapToDouble(each -> each.total().seconds().get(design))
                            .sum();
                    return new Timing(estimates.get(design), total / chosen.length, total);
                })
                .toList();
        return new RehearsalResult(timings, traversals);
    }

    private int[] chooseRoots(int roots, long seed) {
        Permutation order = new Permutation(graph.vertices(), seed);
        int[] chosen = IntStream.range(0, graph.vertices())
                .map(turn -> (int) order.positionOf(turn))
                .filter(vertex -> graph.sendEnd(vertex) > graph.offsets()[vertex])
                .limit(roots)
                .toArray();
        if (chosen.length == 0) {
            throw noEdges();
        }
        return chosen;
    }

    /** Tells {@code settled} of every vertex of the graph once: when it has sent, or has proved unreachable. */
    private Traversal traverse(int root, int mostRows, IntConsumer settled) {
        BreadthFirstSearch search = new BreadthFirstSearch(graph, partOf, assignment.parts(), bytesPerEdge, root);
        StepList steps = new StepList(mostRows);
        for (int distance = 0; search.frontier() > 0; distance++) {
            int frontier = search.frontier();
            BreadthFirstSearch.Sending sent = search.step();
            List<Double> seconds = sent.messages() == 0
                    ? Collections.nCopies(designs.size(), 0.0)
                    : seconds(sent.flows().build(assignment.parts()));
            steps.add(new Step(distance, distance, frontier, sent.messages(), seconds));
            settled.accept(frontier);
        }
        settled.accept(graph.vertices() - search.reachedVertices());
        return new Traversal(root, steps.rows());
    }

    private List<Double> seconds(TrafficMatrix traffic) {
        Workload workload = Workload.of(traffic);
        return IntStream.range(0, designs.size())
                .mapToObj(index -> CostModel.of(designs.get(index), workload)
                        .cost(routes.get(index))
                        .seconds())
                .toList();
    }
}

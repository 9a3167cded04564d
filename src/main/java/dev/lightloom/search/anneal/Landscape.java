package dev.lightloom.search.anneal;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Uplink;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.Problem;
import dev.lightloom.search.Seats;
import dev.lightloom.search.load.Attachments;
import dev.lightloom.search.load.RowFlows;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that can be worked out once for a problem and shared by the threads that search it. Immutable. */
public final class Landscape {
    private final Problem problem;
    private final Objective objective;
    private final LaneCheck laneCheck;
    private final List<RowFlows> flows;
    private final Set<Move> moves = EnumSet.noneOf(Move.class);

    final int[] movableChannels;

    /** The servers that rows may move to, all together and by the switch of their first adapter. */
    final int[] servers;

    final int[][] serversAt;
    final int seatsPerServer;

    private final boolean serverTimeVaries;

    /** LASH's paths are held to the lanes under {@code tuned} too, because tuned tables can then fall back on them. */
    public Landscape(Problem problem, Meter meter) {
        this(
                problem,
                new LaneCheck(
                        problem.routing() == RoutingEngine.TUNED ? RoutingEngine.LASH : problem.routing(),
                        problem.lanes(),
                        meter));
    }

    private Landscape(Problem problem, LaneCheck laneCheck) {
        this.laneCheck = laneCheck;
        this.problem = problem;
        objective = new Objective(problem);
        Cluster cluster = problem.cluster();
        Wiring wiring = objective.start();
        movableChannels = IntStream.range(0, wiring.channels())
                .filter(channel -> wiring.patchField(channel) != Wiring.FIXED)
                .toArray();
        Seats seats = problem.movableTo();
        int rows = problem.placement().rows();
        servers = seats == null
                ? new int[0]
                : seats.servers().stream().mapToInt(Integer::intValue).toArray();
        seatsPerServer = seats == null ? 1 : Math.min(seats.ranksPerServer(), rows);
        Attachments attachments = new Attachments(cluster);
        serversAt = byHomeSwitch(attachments, wiring.switches());
        serverTimeVaries = servers.length > 1
                && (seatsPerServer > 1
                        || problem.workload().background() != null
                        || IntStream.of(servers)
                                        .mapToDouble(attachments::secondsPerByte)
                                        .distinct()
                                        .count()
                                > 1);
        boolean rowsMove = servers.length > 1 && rows > 1;
        flows = rowsMove
                ? problem.workload().matrices().stream()
                        .map(matrix -> new RowFlows(matrix, rows))
                        .toList()
                : List.of();
        if (rowsMove) {
            moves.addAll(Move.ON_PLACEMENT);
        }
        if (movableChannels.length > 1 && wiring.switches() > 1 && objective.maxAdded() > 0) {
            moves.addAll(Move.ON_CABLING);
        }
        if (!objective.hasStart()) {
            moves.remove(Move.RESTORE);
        }
    }

    private int[][] byHomeSwitch(Attachments attachments, int switches) {
        List<List<Integer>> lists =
                Stream.<List<Integer>>generate(ArrayList::new).limit(switches).toList();
        for (int server : servers) {
            lists.get(attachments.homeSwitch(server)).add(server);
        }
        return lists.stream()
                .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }

    /** The same traffic and routing on a cluster, with no start and no row moving. */
    public Landscape bare(Cluster cluster) {
        return new Landscape(
                new Problem(
                        cluster,
                        problem.workload(),
                        problem.routing(),
                        problem.lanes(),
                        problem.placement(),
                        null,
                        null),
                laneCheck);
    }

    /** The same problem, which must have a start, with only rows allowed to move. */
    public Landscape frozen() {
        return new Landscape(problem.withStart(requireNonNull(problem.start()).frozen()), laneCheck);
    }

    public LaneCheck laneCheck() {
        return laneCheck;
    }

    public Problem problem() {
        return problem;
    }

    public Objective objective() {
        return objective;
    }

    /** One for each matrix; none if rows stay where they are. */
    public List<RowFlows> flows() {
        return flows;
    }

    /** The moves that the problem allows. */
    public Set<Move> moves() {
        return EnumSet.copyOf(moves);
    }

    /** How many things can be moved: ports and rows. */
    public int size() {
        return (cablesMove() ? movableChannels.length : 0)
                + (rowsMove() ? problem.placement().rows() : 0);
    }

    public boolean rowsMove() {
        return !flows.isEmpty();
    }

    /** Whether moving rows can change the time that server cables take. */
    public boolean serverTimeVaries() {
        return serverTimeVaries;
    }

    public boolean cablesMove() {
        return moves.contains(Move.CROSS);
    }

    /** Whether it can matter which of a switch's ports a cable uses, even if the routing treats them alike. */
    boolean portsDiffer() {
        return objective.hasStart()
                || problem.cluster().switches().stream()
                                .flatMap(each -> each.uplinks().stream())
                                .map(Uplink::gbps)
                                .distinct()
                                .count()
                        > 1;
    }

    /** The servers of a switch that rows may move to. */
    public int[] serversAt(int switchIndex) {
        return serversAt[switchIndex].clone();
    }

    public int seatsPerServer() {
        return seatsPerServer;
    }
}

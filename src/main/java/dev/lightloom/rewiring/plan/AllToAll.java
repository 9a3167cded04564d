package dev.lightloom.rewiring.plan;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.rewiring.Connectivity;
import dev.lightloom.rewiring.Stage;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Demand;
import dev.lightloom.routing.Lanes;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.TableEngine;
import dev.lightloom.routing.Wiring;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the running jobs, which the planner does not know: every server sends as much to every other. A
 * slowdown is against the slower of the start and the target, since no plan can avoid those two.
 */
final class AllToAll implements AutoCloseable {
    /** Routing costs about switches times links. This much may go on stages that are turned down, for each limit. */
    private static final double WORK_FOR_FAILURES = 2e7;

    private static final int FEWEST_FAILURES = 24;
    private static final double ROUNDING = 1e-9;

    private final Cluster cluster;
    private final Connectivity connectivity;
    private final Set<Link> start;
    private final Set<Link> target;
    private final Wiring unwired;
    private final CostModel model;
    private final Executor helper;
    private @Nullable CompletableFuture<Double> baseline;

    AllToAll(Cluster cluster, Connectivity connectivity, Collection<Link> start, Set<Link> target, Executor helper) {
        this.cluster = cluster;
        this.connectivity = connectivity;
        this.start = new HashSet<>(start);
        this.target = target;
        this.helper = helper;
        unwired = new Wiring(cluster);
        model = new CostModel(Demand.allToAll(cluster, cluster.routing()));
    }

    /** Routes the start and the target in the background, unless that has begun. */
    CompletableFuture<Double> baseline() {
        if (baseline == null) {
            baseline =
                    aside(() -> seconds(islands(start))).thenCombine(aside(() -> seconds(islands(target))), Math::max);
        }
        return baseline;
    }

    /** Waits for that, whose memory the request has claimed. */
    @Override
    public void close() {
        if (baseline != null) {
            baseline.exceptionally(reportedByItsUser -> 0.0).join();
        }
    }

    Judge within(double limit, BooleanSupplier outOfTime) {
        return new Judge() {
            private double failuresLeft =
                    FEWEST_FAILURES + WORK_FOR_FAILURES / unwired.switches() / (unwired.channels() + 1);

            @Override
            public Optional<List<Stage>> admit(Set<Link> before, List<Stage> stages) {
                List<Stage> admitted = new ArrayList<>();
                Set<Link> links = before;
                for (Stage stage : stages) {
                    Set<Link> after = stage.after(links);
                    double worst = worstSlowdown(stage.staying(links), after, limit, outOfTime);
                    if (worst > limit) {
                        failuresLeft--;
                        return Optional.empty();
                    }
                    admitted.add(new Stage(stage.remove(), stage.add(), worst));
                    links = after;
                }
                return Optional.of(admitted);
            }

            /** With paths no longer and loads even, a share of 1 - 1 / limit could go. Neither quite holds. */
            @Override
            public double shareOfLinks() {
                return 0.6 * (1 - 1 / limit);
            }

            @Override
            public boolean isSpent() {
                return failuresLeft < 0 || outOfTime.getAsBoolean();
            }
        };
    }

    private double worstSlowdown(Set<Link> one, Set<Link> other, double limit, BooleanSupplier outOfTime) {
        if (isAnEnd(one) && isAnEnd(other)) {
            return 1;
        }
        double ends = baseline().join();
        // Routing is most of a large plan's time, so two cablings are routed at once.
        CompletableFuture<Double> second =
                aside(() -> one.equals(other) ? 1.0 : slowdown(other, ends, limit, outOfTime));
        return Math.max(slowdown(one, ends, limit, outOfTime), second.join());
    }

    private boolean isAnEnd(Set<Link> links) {
        return links.equals(start) || links.equals(target);
    }

    private CompletableFuture<Double> aside(Supplier<Double> routing) {
        return CompletableFuture.supplyAsync(routing, helper);
    }

    /** Infinite if the routes do not fit the lanes, which is not asked once the limit is passed. */
    private double slowdown(Set<Link> links, double endSeconds, double limit, BooleanSupplier outOfTime) {
        if (isAnEnd(links)) {
            return 1;
        }
        List<Wiring> islands = islands(links);
        double seconds = seconds(islands);
        double slowdown = seconds <= endSeconds * (1 + ROUNDING) ? 1 : seconds / endSeconds;
        return slowdown > limit
                        || islands.stream()
                                .allMatch(island -> Lanes.fit(island, cluster.routing(), cluster.lanes(), outOfTime))
                ? slowdown
                : Double.POSITIVE_INFINITY;
    }

    private double seconds(List<Wiring> islands) {
        return islands.stream()
                .mapToDouble(
                        island -> modelOf(island.cluster()).cost(routes(island)).seconds())
                .max()
                .orElse(0);
    }

    private Routes routes(Wiring island) {
        if (cluster.routing() == RoutingEngine.ECMP) {
            return Routes.of(island, RoutingEngine.ECMP);
        }
        TableEngine engine = TableEngine.of(island, cluster.routing());
        engine.refillForAdapters();
        return engine.routes();
    }

    private CostModel modelOf(Cluster part) {
        return part.equals(cluster) ? model : new CostModel(Demand.allToAll(part, cluster.routing()));
    }

    private List<Wiring> islands(Collection<Link> links) {
        Wiring wiring = unwired.copy();
        wiring.connectAll(links.stream().filter(connectivity::isSound).toList());
        return wiring.isConnected() ? List.of(wiring) : Islands.of(wiring);
    }
}

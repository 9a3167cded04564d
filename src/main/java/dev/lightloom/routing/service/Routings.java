package dev.lightloom.routing.service;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.platform.limits.Turnstile;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.routing.Cost;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Explainer;
import dev.lightloom.routing.Explanation;
import dev.lightloom.routing.Footprint;
import dev.lightloom.routing.Lanes;
import dev.lightloom.routing.LoadedFabric;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.TunedTables;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.tuned.TableTuner;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Routes on a request's thread, within the request's memory and time. A large fabric waits for a core of its own. */
@Service
public final class Routings {
    private static final String SUBJECT = "Routing this fabric";

    /** Up to here, routing takes less time than waiting would. */
    private static final int SMALL_SWITCHES = 128;

    /** Tuning inside a request is counted, so that it is repeatable, and short. A search tunes for longer. */
    private static final long TUNING_STEPS = 20_000;

    private final Turnstile cores = Turnstile.ofCores("requests that route a large fabric");
    private final RequestBudget budget;

    Routings(RequestBudget budget) {
        this.budget = budget;
    }

    /** Work that needs so much heap until it returns. It is given the test of whether its time is up. */
    public <T> T run(Cluster cluster, long heapBytes, Function<BooleanSupplier, T> work) {
        try (HeapBudget.Claim claim = budget.open(SUBJECT)) {
            claim.expect(heapBytes);
            try (Turnstile.Turn ignored = cluster.switches().size() > SMALL_SWITCHES ? cores.enter() : () -> {}) {
                claim.add(heapBytes);
                return work.apply(budget.outOfTime());
            }
        }
    }

    /** Their memory stays claimed until the reply has been written. */
    public Routes routes(Design design) {
        Cluster cluster = design.topology().cluster();
        budget.hold(SUBJECT, new Footprint(cluster).routes(design.routing()));
        return run(cluster, 0, outOfTime -> Routes.of(design));
    }

    public Cost cost(Design design, Workload workload) {
        return run(
                design.topology().cluster(),
                costBytes(design, workload),
                outOfTime -> CostModel.cost(design, workload));
    }

    public Explanation explain(Design design, Workload workload) {
        return run(
                design.topology().cluster(),
                explanationBytes(design, workload),
                outOfTime -> Explainer.explain(design, workload, outOfTime));
    }

    public Explanation.BusyLink flowsFrom(Port port, Design design, Workload workload, int mostFlows) {
        Cluster cluster = design.topology().cluster();
        return run(
                cluster,
                costBytes(design, workload)
                        + new Footprint(cluster).flowsOfLinks(design.routing(), workload.flows(), 1),
                outOfTime -> new LoadedFabric(design, workload).flowsFrom(port, mostFlows));
    }

    private static long explanationBytes(Design design, Workload workload) {
        return costBytes(design, workload)
                + new Footprint(design.topology().cluster())
                        .explanation(
                                design.routing(),
                                Cluster.MAX_LANES,
                                workload.flows(),
                                Footprint.hops(design.topology()));
    }

    public static long costBytes(Design design, Workload workload) {
        return new Footprint(design.topology().cluster())
                .cost(design.routing(), workload.matrices().size(), workload.flows());
    }

    /** Refuses a topology that does not fit its cluster's lanes, or of which that cannot be told within the limits. */
    public void checkLanes(Topology topology, RoutingEngine engine) {
        run(topology.cluster(), laneBytes(topology, engine), outOfTime -> {
            Lanes.check(topology, engine, outOfTime);
            return topology;
        });
    }

    /** Empty if that cannot be told within the limits. */
    public Optional<Boolean> fitsLanes(Topology topology, RoutingEngine engine) {
        long bytes = laneBytes(topology, engine);
        if (!budget.hasRoomFor(bytes)) {
            return Optional.empty();
        }
        return run(topology.cluster(), bytes, outOfTime -> {
            boolean fits =
                    Lanes.fit(Wiring.of(topology), engine, topology.cluster().lanes(), outOfTime);
            return fits || !outOfTime.getAsBoolean() ? Optional.of(fits) : Optional.empty();
        });
    }

    public static long laneBytes(Topology topology, RoutingEngine engine) {
        return new Footprint(topology.cluster())
                .laneCount(engine, topology.cluster().lanes(), Footprint.hops(topology));
    }

    /** The design with tables that are fitted briefly: the best so far, if time runs out. */
    public Design tuned(Design design, Workload workload, int lanes) {
        Footprint footprint = new Footprint(design.topology().cluster());
        TunedTables tables = run(
                design.topology().cluster(),
                footprint.tuning(lanes, workload.matrices().size(), workload.flows()),
                outOfTime -> TableTuner.tune(
                        Wiring.of(design.topology()), workload, design.placement(), lanes, 1, TUNING_STEPS, outOfTime));
        budget.hold(SUBJECT, footprint.storedTables());
        return new Design(design.topology(), RoutingEngine.TUNED, design.placement(), tables);
    }
}

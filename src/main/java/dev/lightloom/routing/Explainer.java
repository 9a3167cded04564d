package dev.lightloom.routing;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Says why a design takes as long as it does. Its work is bounded by counts, so the answer is repeatable. */
public final class Explainer {
    static final int LINKS_SHOWN = 5;
    private static final int FLOWS_SHOWN = 5;

    private final RoutingEngine routing;
    private final LoadedFabric fabric;
    private final Routes routes;
    private final Wiring wiring;

    private Explainer(Design design, Workload workload) {
        routing = design.routing();
        fabric = new LoadedFabric(design, workload);
        routes = fabric.routes();
        wiring = routes.wiring();
    }

    public static Explanation explain(Design design, Workload workload) {
        return explain(design, workload, Lanes.NEVER);
    }

    /** The lanes are left out if {@code giveUp} turns true before they are counted. */
    public static Explanation explain(Design design, Workload workload, BooleanSupplier giveUp) {
        return new Explainer(design, workload).explanation(giveUp);
    }

    private Explanation explanation(BooleanSupplier giveUp) {
        List<LinkLoad> busiest = fabric.loads().stream()
                .limit(LINKS_SHOWN)
                .filter(load -> load.bytes() > 0)
                .toList();
        Integer lanes = lanes(giveUp);
        return new Explanation(
                fabric.withFlows(busiest, FLOWS_SHOWN),
                fabric.meanHops(),
                diameter(),
                lanes,
                creditLoop(lanes),
                new CableFailures(routes, fabric.model(), fabric.cost()).worst(fabric.loads()));
    }

    private int diameter() {
        int[] hops = new int[wiring.switches()];
        int[] order = new int[wiring.switches()];
        int diameter = 0;
        for (int origin = 0; origin < hops.length; origin++) {
            wiring.hopsFrom(origin, hops, order);
            diameter = Math.max(diameter, hops[order[order.length - 1]]);
        }
        return diameter;
    }

    private @Nullable Integer lanes(BooleanSupplier giveUp) {
        return switch (routing) {
            case LASH, DFSSSP -> {
                int needed = Lanes.needed(wiring, routing, giveUp);
                yield needed > Cluster.MAX_LANES && giveUp.getAsBoolean() ? null : needed;
            }
            case TUNED -> CreditLoops.proveNone(routes);
            case MINHOP, ECMP, FTREE, UPDN, OTHER -> null;
        };
    }

    private @Nullable Boolean creditLoop(@Nullable Integer lanes) {
        return switch (routing) {
            case LASH, DFSSSP, TUNED ->
                lanes == null ? null : lanes > wiring.cluster().lanes();
            case MINHOP -> CreditLoops.exist(routes);
            case ECMP, FTREE, UPDN, OTHER -> null;
        };
    }
}

package dev.lightloom.routing;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Port;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Explanation.BusyLink;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why a design takes as long as it does. Its work is bounded by counts, so the answer is repeatable. */
public final class Explainer {
    private static final int LINKS_SHOWN = 5;
    private static final int FLOWS_SHOWN = 5;

    private final Design design;
    private final Workload workload;
    private final Routes routes;
    private final Wiring wiring;
    private final CostModel model;
    private final Cost cost;
    private final double[] channelBytes;

    /** Both directions of every cable, the slowest first. */
    private final List<LinkLoad> loads;

    private Explainer(Design design, Workload workload) {
        this.design = design;
        this.workload = workload;
        routes = Routes.of(design);
        wiring = routes.wiring();
        model = CostModel.of(design, workload);
        List<double[]> perMatrix = model.channelBytes(routes);
        cost = model.cost(wiring, perMatrix);
        channelBytes = perMatrix.get(cost.worstMatrix());
        loads = IntStream.range(0, wiring.channels())
                .filter(channel -> wiring.peer(channel) != Wiring.FREE)
                .mapToObj(channel -> LinkLoad.of(wiring, channel, channelBytes))
                .sorted(Comparator.comparingDouble(LinkLoad::seconds).reversed())
                .toList();
    }

    public static Explanation explain(Design design, Workload workload) {
        return explain(design, workload, Lanes.NEVER);
    }

    /** The lanes are left out if {@code giveUp} turns true before they are counted. */
    public static Explanation explain(Design design, Workload workload, BooleanSupplier giveUp) {
        return new Explainer(design, workload).explanation(giveUp);
    }

    /** Both directions of every switch-to-switch cable under the workload's worst matrix, the slowest first. */
    public static List<LinkLoad> linkLoads(Design design, Workload workload) {
        return new Explainer(design, workload).loads;
    }

    /** The direction of a switch-to-switch cable that leaves by this port, with its heaviest flows. */
    public static BusyLink flowsFrom(Port port, Design design, Workload workload, int mostFlows) {
        Explainer explainer = new Explainer(design, workload);
        LinkLoad load = explainer.loads.stream()
                .filter(each -> each.from().equals(port))
                .findFirst()
                .orElseThrow(() -> Refusal.impossible(
                        "The topology has no cable to another switch on %s. Take a port from its links.",
                        design.topology().cluster().describe(port)));
        return explainer.withFlows(Stream.of(load), mostFlows).get(0);
    }

    private Explanation explanation(BooleanSupplier giveUp) {
        double totalBytes = model.demands().get(cost.worstMatrix()).totalBytes();
        double meanHops = totalBytes == 0 ? 0 : Arrays.stream(channelBytes).sum() / totalBytes;
        Integer lanes = lanes(giveUp);
        return new Explanation(
                busiestLinks(),
                meanHops,
                diameter(),
                lanes,
                creditLoop(lanes),
                new CableFailures(routes, model, cost).worst(loads));
    }

    private List<BusyLink> busiestLinks() {
        return withFlows(loads.stream().limit(LINKS_SHOWN).filter(load -> load.bytes() > 0), FLOWS_SHOWN);
    }

    private List<BusyLink> withFlows(Stream<LinkLoad> chosen, int mostFlows) {
        ServerTraffic traffic = new ServerTraffic(
                wiring.cluster(),
                workload.matrices().get(cost.worstMatrix()),
                design.placement(),
                workload.background());
        List<LinkFlows> links =
                chosen.map(load -> new LinkFlows(routes, load, mostFlows)).toList();
        LinkFlows[] watching = links.toArray(LinkFlows[]::new);
        traffic.forEachServerPair((source, target, bytes) -> {
            for (LinkFlows link : watching) {
                link.consider(source, target, bytes);
            }
        });
        return links.stream().map(LinkFlows::toBusyLink).toList();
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
        return switch (design.routing()) {
            case LASH, DFSSSP -> {
                int needed = Lanes.needed(wiring, design.routing(), giveUp);
                yield needed > Cluster.MAX_LANES && giveUp.getAsBoolean() ? null : needed;
            }
            case TUNED -> CreditLoops.proveNone(routes);
            case MINHOP, ECMP, FTREE, UPDN, OTHER -> null;
        };
    }

    private @Nullable Boolean creditLoop(@Nullable Integer lanes) {
        return switch (design.routing()) {
            case LASH, DFSSSP, TUNED ->
                lanes == null ? null : lanes > wiring.cluster().lanes();
            case MINHOP -> CreditLoops.exist(routes);
            case ECMP, FTREE, UPDN, OTHER -> null;
        };
    }
}

package dev.lightloom.routing;

import dev.lightloom.fabric.Port;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Explanation.BusyLink;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A design, routed once, and what the workload's worst matrix puts on each of its cables. */
public final class LoadedFabric {
    private final Design design;
    private final Workload workload;
    private final Routes routes;
    private final CostModel model;
    private final Cost cost;
    private final double[] channelBytes;
    private final List<LinkLoad> loads;

    public LoadedFabric(Design design, Workload workload) {
        this.design = design;
        this.workload = workload;
        routes = Routes.of(design);
        model = CostModel.of(design, workload);
        Wiring wiring = routes.wiring();
        List<double[]> perMatrix = model.channelBytes(routes);
        cost = model.cost(wiring, perMatrix);
        channelBytes = perMatrix.get(cost.worstMatrix());
        loads = IntStream.range(0, wiring.channels())
                .filter(channel -> wiring.peer(channel) != Wiring.FREE)
                .mapToObj(channel -> LinkLoad.of(wiring, channel, channelBytes))
                .sorted(Comparator.comparingDouble(LinkLoad::seconds).reversed())
                .toList();
    }

    Routes routes() {
        return routes;
    }

    CostModel model() {
        return model;
    }

    public Cost cost() {
        return cost;
    }

    /** Both directions of every switch-to-switch cable, the slowest first. */
    public List<LinkLoad> loads() {
        return loads;
    }

    double meanHops() {
        double totalBytes = model.demands().get(cost.worstMatrix()).totalBytes();
        return totalBytes == 0 ? 0 : Arrays.stream(channelBytes).sum() / totalBytes;
    }

    /** The direction of a switch-to-switch cable that leaves by this port, with its heaviest flows. */
    public BusyLink flowsFrom(Port port, int mostFlows) {
        LinkLoad load = loads.stream()
                .filter(each -> each.from().equals(port))
                .findFirst()
                .orElseThrow(() -> Refusal.impossible(
                        "The topology has no cable to another switch on %s. Take a port from its links.",
                        design.topology().cluster().describe(port)));
        return withFlows(List.of(load), mostFlows).get(0);
    }

    List<BusyLink> withFlows(List<LinkLoad> chosen, int mostFlows) {
        ServerTraffic traffic = new ServerTraffic(
                design.topology().cluster(),
                workload.matrices().get(cost.worstMatrix()),
                design.placement(),
                workload.background());
        LinkFlows[] links = chosen.stream()
                .map(load -> new LinkFlows(routes, load, mostFlows))
                .toArray(LinkFlows[]::new);
        traffic.forEachServerPair((source, target, bytes) -> {
            for (LinkFlows link : links) {
                link.consider(source, target, bytes);
            }
        });
        return Arrays.stream(links).map(LinkFlows::toBusyLink).toList();
    }
}

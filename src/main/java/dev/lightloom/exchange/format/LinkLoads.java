package dev.lightloom.exchange.format;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.format.NamedPort;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.LoadedFabric;
import dev.lightloom.routing.Workload;
import dev.lightloom.routing.format.CostView;
import java.util.List;

/**
 * What a job's traffic puts on each cable. Times are modelled.
 *
 * @param links both directions of every switch-to-switch cable, the slowest first
 */
public record LinkLoads(@JsonUnwrapped CostView cost, List<LinkLoadView> links) {
    /**
     * One direction of a cable.
     *
     * @param from the port that sends
     * @param to the port that receives
     * @param bytes all that crosses it
     * @param seconds how long that takes
     */
    public record LinkLoadView(NamedPort from, NamedPort to, double bytes, double seconds) {}

    public static LinkLoads of(Design design, Workload workload) {
        Cluster cluster = design.topology().cluster();
        LoadedFabric fabric = new LoadedFabric(design, workload);
        return new LinkLoads(
                CostView.of(fabric.cost()),
                fabric.loads().stream()
                        .map(load -> new LinkLoadView(
                                NamedPort.of(load.from(), cluster),
                                NamedPort.of(load.to(), cluster),
                                load.bytes(),
                                load.seconds()))
                        .toList());
    }
}

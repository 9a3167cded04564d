package dev.lightloom.routing.format;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.format.NamedLink;
import dev.lightloom.fabric.format.NamedPort;
import dev.lightloom.routing.Explanation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a design takes as long as it does, under the worst matrix.
 *
 * @param busiestLinks the slowest directions of switch-to-switch cables, the slowest first
 * @param meanHops switch-to-switch cables crossed, averaged over the bytes that leave their server
 * @param diameter the most cables on a shortest path between two switches
 * @param lanes the virtual lanes that the routes need; absent if the routing uses none, or counting them took too long
 * @param creditLoop whether the routes can deadlock; absent if that is not known
 * @param worstFailure the cable whose loss hurts most
 */
public record ExplanationView(
        List<BusyLinkView> busiestLinks,
        double meanHops,
        int diameter,
        @Nullable Integer lanes,
        @Nullable Boolean creditLoop,
        @Nullable FailureView worstFailure) {

    /**
     * One direction of a cable.
     *
     * @param from the port that sends
     * @param to the port that receives
     * @param bytes all that crosses it
     * @param seconds how long that takes
     * @param flows the heaviest of its flows
     */
    public record BusyLinkView(NamedPort from, NamedPort to, double bytes, double seconds, List<FlowView> flows) {}

    /**
     * What one server sends to another over a link.
     *
     * @param source the server that sends
     * @param target the server that receives
     * @param bytes the share of their traffic that takes this link
     */
    public record FlowView(String source, String target, double bytes) {}

    /**
     * The loss of one cable, once the fabric has been routed anew.
     *
     * @param link the cable
     * @param splitsFabric whether some switches can then not reach each other
     * @param slowdown the time without the cable over the time with it; absent if the fabric is split
     * @param cablesTried all of them in a small fabric, and the busiest in a large one
     */
    public record FailureView(
            NamedLink link, boolean splitsFabric, @Nullable Double slowdown, int cablesTried) {}

    public static ExplanationView of(Explanation explanation, Cluster cluster) {
        Explanation.Failure failure = explanation.worstFailure();
        return new ExplanationView(
                explanation.busiestLinks().stream()
                        .map(link -> of(link, cluster))
                        .toList(),
                explanation.meanHops(),
                explanation.diameter(),
                explanation.lanes(),
                explanation.creditLoop(),
                failure == null
                        ? null
                        : new FailureView(
                                NamedLink.of(failure.link(), cluster),
                                failure.slowdown() == null,
                                failure.slowdown(),
                                failure.cablesTried()));
    }

    public static BusyLinkView of(Explanation.BusyLink link, Cluster cluster) {
        List<FlowView> flows = link.flows().stream()
                .map(flow -> new FlowView(
                        cluster.servers().get(flow.sourceServer()).name(),
                        cluster.servers().get(flow.targetServer()).name(),
                        flow.bytes()))
                .toList();
        return new BusyLinkView(
                NamedPort.of(link.from(), cluster),
                NamedPort.of(link.to(), cluster),
                link.bytes(),
                link.seconds(),
                flows);
    }
}

package dev.lightloom.fabric.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.UniformCluster;
import dev.lightloom.refusal.Refusal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's hardware: either the short form, which is {@code switches}, {@code serversPerSwitch}, {@code
 * uplinksPerSwitch} and {@code linkGbps}, or a {@code layout}.
 *
 * @param name a label of your choice
 * @param switches how many equal switches, named s0, s1, ...
 * @param serversPerSwitch the servers h0, h1, ... sit on each switch's lowest ports
 * @param uplinksPerSwitch the ports after those, whose cables can be moved
 * @param linkGbps the speed of switch-to-switch cables
 * @param serverGbps the speed of server cables; by default {@code linkGbps}
 * @param links the most switch-to-switch cables, fixed ones included; by default all that the ports allow
 * @param routing the engine that the site runs; by default lash
 * @param lanes the virtual lanes that routes may use; by default 8
 * @param opticalSwitch the configured optical switch that the uplinks go to
 * @param layout named switches and servers, in place of the three counts
 * @param outOfService ports that no design may use
 */
public record ClusterDescription(
        @Nullable String name,
        @Nullable Integer switches,
        @Nullable Integer serversPerSwitch,
        @Nullable Integer uplinksPerSwitch,
        @Nullable Double linkGbps,
        @Nullable Double serverGbps,
        @Nullable Integer links,
        @Nullable RoutingEngine routing,
        @Nullable Integer lanes,
        @Nullable String opticalSwitch,
        @Nullable Layout layout,
        @Nullable List<NamedPort> outOfService) {

    /** The layout from which {@link #toCluster} builds the same cluster again. */
    public static ClusterDescription of(Cluster cluster) {
        return of(cluster, cluster.linkBudget(), null);
    }

    /** The cluster's layout, under a budget of links if there is one, and with some of its ports out of service. */
    public static ClusterDescription of(
            Cluster cluster, @Nullable Integer links, @Nullable List<NamedPort> outOfService) {
        return new ClusterDescription(
                null,
                null,
                null,
                null,
                null,
                null,
                links,
                cluster.routing(),
                cluster.lanes(),
                null,
                Layout.of(cluster),
                outOfService);
    }

    /** As it is stored: with the defaults spelt out, and without the name, which belongs to the resource. */
    public ClusterDescription normalised() {
        return new ClusterDescription(
                null,
                switches,
                serversPerSwitch,
                uplinksPerSwitch,
                linkGbps,
                serverGbps != null ? serverGbps : linkGbps,
                links,
                requireNonNullElse(routing, RoutingEngine.LASH),
                requireNonNullElse(lanes, UniformCluster.DEFAULT_LANES),
                opticalSwitch,
                layout,
                outOfService);
    }

    /** Refuses a description that is incomplete, contradicts itself or cannot be connected. */
    public Cluster toCluster() {
        Cluster whole = withAllPorts();
        return outOfService == null ? whole : Outages.apply(whole, outOfService, links);
    }

    /** About what {@link #toCluster} takes, whether or not the description is valid. */
    public long heapBytes() {
        long count = atLeastZero(switches);
        long once = layout != null
                ? layout.heapBytes()
                : Cluster.heapBytes(
                        count, count * atLeastZero(serversPerSwitch), count * atLeastZero(uplinksPerSwitch));
        return outOfService == null ? once : 2 * once;
    }

    private static long atLeastZero(@Nullable Integer count) {
        return count == null ? 0 : Math.max(0, count);
    }

    /** As if no port were out of service. */
    public Cluster withAllPorts() {
        return normalised().expand();
    }

    /** Whether it names an optical switch, for all its uplinks or for any one. */
    public boolean reachesOpticalSwitch() {
        return opticalSwitch != null
                || (layout != null
                        && layout.switches().stream()
                                .flatMap(each ->
                                        Stream.ofNullable(each.uplinks()).flatMap(List::stream))
                                .anyMatch(uplink -> uplink.opticalSwitch() != null));
    }

    private Cluster expand() {
        if (layout == null) {
            return new UniformCluster(
                            required("switches", switches),
                            required("serversPerSwitch", serversPerSwitch),
                            required("uplinksPerSwitch", uplinksPerSwitch),
                            required("linkGbps", linkGbps),
                            requireNonNull(serverGbps),
                            links,
                            requireNonNull(routing),
                            requireNonNull(lanes),
                            opticalSwitch)
                    .expand();
        }
        if (switches != null || serversPerSwitch != null || uplinksPerSwitch != null) {
            throw Refusal.impossible(
                    "layout replaces switches, serversPerSwitch and uplinksPerSwitch. Give it or them, not both.");
        }
        return new LayoutReader(this, layout).read(requireNonNull(routing), requireNonNull(lanes));
    }

    private static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw Refusal.unreadable(
                    "%s is missing. Give switches, serversPerSwitch, uplinksPerSwitch and linkGbps, or a layout.",
                    field);
        }
        return value;
    }
}

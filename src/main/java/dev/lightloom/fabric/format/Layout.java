package dev.lightloom.fabric.format;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.lightloom.fabric.Adapter;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.OpticalPort;
import dev.lightloom.fabric.Uplink;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's hardware, piece by piece.
 *
 * @param switches the packet switches
 * @param servers in the order in which a matrix's rows run on them
 * @param otherAdapters adapters of no server, such as aggregation nodes: they have routes, but no row runs on them
 * @param fixedLinks switch-to-switch cables that cannot be moved; several may join the same two switches
 */
public record Layout(
        List<SwitchLayout> switches,
        List<ServerLayout> servers,
        @Nullable List<AdapterLayout> otherAdapters,
        @Nullable List<FixedLinkLayout> fixedLinks) {
    public static final int LONGEST_NAME = 200;

    /**
     * A packet switch.
     *
     * @param name unique among the switches
     * @param guid its node GUID in hexadecimal, which decides the order in which OpenSM visits it
     * @param uplinks the ports whose cables can be moved
     */
    public record SwitchLayout(
            String name, @Nullable String guid, @Nullable List<UplinkLayout> uplinks) {}

    /**
     * A port whose cable can be moved.
     *
     * @param port as printed on the switch, from 1
     * @param gbps by default the cluster's {@code linkGbps}. A cable runs at the speed of its slower end.
     * @param opticalSwitch by default the cluster's {@code opticalSwitch}
     * @param opticalPort the duplex port at which its fibre ends; absent if it is cabled by hand
     */
    public record UplinkLayout(
            int port,
            @Nullable Double gbps,
            @Nullable String opticalSwitch,
            @Nullable Integer opticalPort) {}

    /**
     * A machine that runs ranks.
     *
     * @param name unique among the servers
     * @param adapters its cables, over which it spreads its traffic evenly
     */
    public record ServerLayout(String name, List<AdapterLayout> adapters) {}

    /**
     * A cable from a server to a switch.
     *
     * @param name by default the server's, followed by {@code /1}, {@code /2} and so on if it has several
     * @param guid its port GUID in hexadecimal
     * @param switchName the switch that it is cabled to
     * @param port the port of that switch
     * @param gbps by default the cluster's {@code serverGbps}
     */
    public record AdapterLayout(
            @Nullable String name,
            @Nullable String guid,
            @JsonProperty("switch") String switchName,
            int port,
            @Nullable Double gbps) {}

    /**
     * A cable that is part of every topology.
     *
     * @param a one end
     * @param b the other end
     * @param gbps by default the cluster's {@code linkGbps}
     */
    public record FixedLinkLayout(
            NamedPort a, NamedPort b, @Nullable Double gbps) {}

    long heapBytes() {
        return Cluster.heapBytes(
                switches.size(),
                servers.stream().mapToLong(server -> server.adapters().size()).sum() + count(otherAdapters),
                switches.stream().mapToLong(each -> count(each.uplinks())).sum() + 2 * count(fixedLinks));
    }

    private static long count(@Nullable List<?> items) {
        return items == null ? 0 : items.size();
    }

    /** Spells everything out, and leaves nothing to a default. */
    static Layout of(Cluster cluster) {
        return new Layout(
                cluster.switches().stream()
                        .map(each -> new SwitchLayout(
                                each.name(),
                                hex(each.guid()),
                                each.uplinks().stream().map(Layout::of).toList()))
                        .toList(),
                cluster.servers().stream()
                        .map(server -> new ServerLayout(
                                server.name(),
                                server.adapters().stream()
                                        .map(adapter -> of(adapter, cluster))
                                        .toList()))
                        .toList(),
                cluster.otherAdapters().stream()
                        .map(adapter -> of(adapter, cluster))
                        .toList(),
                cluster.fixedLinks().stream()
                        .map(fixed -> new FixedLinkLayout(
                                NamedPort.of(fixed.link().a(), cluster),
                                NamedPort.of(fixed.link().b(), cluster),
                                fixed.gbps()))
                        .toList());
    }

    private static UplinkLayout of(Uplink uplink) {
        OpticalPort optical = uplink.opticalPort();
        return optical == null
                ? new UplinkLayout(uplink.port(), uplink.gbps(), null, null)
                : new UplinkLayout(uplink.port(), uplink.gbps(), optical.opticalSwitch(), optical.number());
    }

    private static AdapterLayout of(Adapter adapter, Cluster cluster) {
        NamedPort end = NamedPort.of(adapter.port(), cluster);
        return new AdapterLayout(adapter.name(), hex(adapter.guid()), end.switchName(), end.port(), adapter.gbps());
    }

    private static String hex(long guid) {
        return "0x" + HexFormat.of().toHexDigits(guid);
    }
}

package dev.lightloom.fabric;

import dev.lightloom.refusal.Refusal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What makes a cluster's description believable. */
final class ClusterRules {
    /** The range keeps every time that the cost model computes far from overflow and underflow. */
    private static final double MIN_GBPS = 1e-6;

    private static final double MAX_GBPS = 1e9;

    private final Cluster cluster;
    private final Map<Port, String> portUsers = new HashMap<>();

    private ClusterRules(Cluster cluster) {
        this.cluster = cluster;
    }

    static void check(Cluster cluster) {
        checkSize(cluster.switches().size(), cluster.adapters().size());
        checkTrunkPorts(cluster.trunkPorts());
        if (cluster.lanes() < 1 || cluster.lanes() > Cluster.MAX_LANES) {
            throw Refusal.impossible(
                    "lanes is %d, but a fabric has from 1 to %d data lanes. Most offer 8.",
                    cluster.lanes(), Cluster.MAX_LANES);
        }
        ClusterRules rules = new ClusterRules(cluster);
        rules.checkNames();
        rules.checkPorts();
        rules.checkOpticalPorts();
        SpanningLinks.of(cluster);
    }

    static void checkSize(long switches, long adapters) {
        if (switches < 1 || adapters < 1) {
            throw Refusal.impossible(
                    "The cluster has %d switches and %d server cables. It needs at least one of each.",
                    switches, adapters);
        }
        if (switches > Cluster.MAX_SWITCHES || adapters > Cluster.MAX_ADAPTERS) {
            throw Refusal.tooLarge(
                    "The cluster has %d switches and %d server cables, and the limits are %d and %d. "
                            + "Describe one part of the fabric at a time.",
                    switches, adapters, Cluster.MAX_SWITCHES, Cluster.MAX_ADAPTERS);
        }
    }

    static void checkTrunkPorts(int ports) {
        if (ports > Cluster.MAX_TRUNK_PORTS) {
            throw Refusal.tooLarge(
                    "The cluster has %d ports for switch-to-switch cables, and the limit is %d. Leave out spare uplinks.",
                    ports, Cluster.MAX_TRUNK_PORTS);
        }
    }

    static void checkSpeed(String what, double gbps) {
        if (!(gbps >= MIN_GBPS && gbps <= MAX_GBPS)) {
            throw Refusal.impossible(
                    "%s is %s Gbps. Give a speed from %s to %s Gbps, such as 100.", what, gbps, MIN_GBPS, MAX_GBPS);
        }
    }

    private void checkNames() {
        checkDistinct("switches", "name", cluster.switches(), Switch::name);
        checkDistinct("servers", "name", cluster.servers(), Server::name);
        checkDistinct("adapters", "name", cluster.adapters(), Adapter::name);
        checkDistinct("switches", "GUID", cluster.switches(), s -> "0x" + Long.toHexString(s.guid()));
        checkDistinct("adapters", "GUID", cluster.adapters(), a -> "0x" + Long.toHexString(a.guid()));
    }

    private static <T> void checkDistinct(String kind, String field, List<T> items, Function<T, String> value) {
        Set<String> seen = new HashSet<>();
        for (T item : items) {
            if (!seen.add(value.apply(item))) {
                throw Refusal.impossible("Two %s have the %s '%s'. Give each its own.", kind, field, value.apply(item));
            }
        }
    }

    private void checkPorts() {
        for (Server server : cluster.servers()) {
            if (server.adapters().isEmpty()) {
                throw Refusal.impossible("Server '%s' has no adapter. Give it one, or leave it out.", server.name());
            }
        }
        cluster.adapters().forEach(adapter -> claim(adapter.port(), adapter.name(), adapter.gbps()));
        for (FixedLink fixed : cluster.fixedLinks()) {
            Link link = fixed.link();
            if (link.a().switchIndex() == link.b().switchIndex()) {
                throw Refusal.impossible(
                        "The fixed cable from %s joins a switch to itself. Leave it out.", cluster.describe(link));
            }
            claim(link.a(), "a fixed cable", fixed.gbps());
            claim(link.b(), "a fixed cable", fixed.gbps());
        }
        for (int index = 0; index < cluster.switches().size(); index++) {
            for (Uplink uplink : cluster.switches().get(index).uplinks()) {
                claim(new Port(index, uplink.port()), "an uplink", uplink.gbps());
            }
        }
    }

    private void claim(Port port, String user, double gbps) {
        if (port.number() < 1 || port.number() > Port.MAX_NUMBER) {
            throw Refusal.impossible(
                    "There is no %s: ports are numbered from 1 to %d.", cluster.describe(port), Port.MAX_NUMBER);
        }
        checkSpeed("The speed of " + cluster.describe(port), gbps);
        String earlier = portUsers.putIfAbsent(port, user);
        if (earlier != null) {
            throw Refusal.impossible(
                    "%s is given to both %s and %s. A port takes one cable.", cluster.describe(port), earlier, user);
        }
    }

    private void checkOpticalPorts() {
        Map<OpticalPort, Port> reachedFrom = new HashMap<>();
        for (int index = 0; index < cluster.switches().size(); index++) {
            for (Uplink uplink : cluster.switches().get(index).uplinks()) {
                OpticalPort optical = uplink.opticalPort();
                if (optical == null) {
                    continue;
                }
                Port port = new Port(index, uplink.port());
                if (optical.number() < 1) {
                    throw Refusal.impossible(
                            "%s goes to optical port %d, but optical ports are numbered from 1.",
                            cluster.describe(port), optical.number());
                }
                Port earlier = reachedFrom.putIfAbsent(optical, port);
                if (earlier != null) {
                    throw Refusal.impossible(
                            "Both %s and %s go to port %d of optical switch '%s'. Give each its own.",
                            cluster.describe(earlier),
                            cluster.describe(port),
                            optical.number(),
                            optical.opticalSwitch());
                }
            }
        }
    }
}

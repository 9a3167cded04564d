package dev.lightloom.fabric;

import dev.lightloom.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The short form of a cluster: equal switches {@code s0, s1, ...} with the servers {@code h0, h1, ...} on their low
 * ports and the uplinks after them.
 *
 * @param links the budget of switch-to-switch cables; null for all that the uplinks allow
 * @param opticalSwitch the one that all uplinks go to, in order from its port 1; null if they are cabled by hand
 */
public record UniformCluster(
        int switches,
        int serversPerSwitch,
        int uplinksPerSwitch,
        double linkGbps,
        double serverGbps,
        @Nullable Integer links,
        RoutingEngine routing,
        int lanes,
        @Nullable String opticalSwitch) {
    public static final int DEFAULT_LANES = 8;

    /** A cluster under LASH with one speed for all cables. */
    public static UniformCluster of(int switches, int serversPerSwitch, int uplinksPerSwitch, double gbps) {
        return new UniformCluster(
                switches,
                serversPerSwitch,
                uplinksPerSwitch,
                gbps,
                gbps,
                null,
                RoutingEngine.LASH,
                DEFAULT_LANES,
                null);
    }

    public UniformCluster withServerGbps(double gbps) {
        return new UniformCluster(
                switches, serversPerSwitch, uplinksPerSwitch, linkGbps, gbps, links, routing, lanes, opticalSwitch);
    }

    public Cluster expand() {
        check();
        List<Switch> switchList = new ArrayList<>();
        List<Server> servers = new ArrayList<>();
        for (int index = 0; index < switches; index++) {
            for (int port = 1; port <= serversPerSwitch; port++) {
                String name = "h" + servers.size();
                long guid = Adapter.defaultGuid(servers.size());
                servers.add(new Server(name, List.of(new Adapter(name, guid, new Port(index, port), serverGbps))));
            }
            List<Uplink> uplinks = new ArrayList<>();
            for (int uplink = 1; uplink <= uplinksPerSwitch; uplink++) {
                OpticalPort optical = opticalSwitch == null
                        ? null
                        : new OpticalPort(opticalSwitch, index * uplinksPerSwitch + uplink);
                uplinks.add(new Uplink(serversPerSwitch + uplink, linkGbps, optical));
            }
            switchList.add(new Switch("s" + index, Switch.defaultGuid(index), uplinks));
        }
        return new Cluster(switchList, servers, List.of(), links, routing, lanes);
    }

    private void check() {
        if (switches < 1 || serversPerSwitch < 1 || uplinksPerSwitch < 0) {
            throw Refusal.impossible(
                    "switches is %d, serversPerSwitch %d and uplinksPerSwitch %d. "
                            + "The first two must be at least 1, and the last at least 0.",
                    switches, serversPerSwitch, uplinksPerSwitch);
        }
        ClusterRules.checkSize(switches, (long) switches * serversPerSwitch);
        if ((long) serversPerSwitch + uplinksPerSwitch > Port.MAX_NUMBER) {
            throw Refusal.impossible(
                    "serversPerSwitch %d and uplinksPerSwitch %d need more than the %d ports that a switch can have.",
                    serversPerSwitch, uplinksPerSwitch, Port.MAX_NUMBER);
        }
        ClusterRules.checkTrunkPorts(switches * uplinksPerSwitch);
        ClusterRules.checkSpeed("linkGbps", linkGbps);
        ClusterRules.checkSpeed("serverGbps", serverGbps);
        int most = switches * uplinksPerSwitch / 2;
        if (links != null && links > most) {
            throw Refusal.impossible(
                    "links is %d, but %d switches with %d uplinks each hold at most %d. Lower it or leave it out.",
                    links, switches, uplinksPerSwitch, most);
        }
    }
}

package dev.lightloom.exchange.format;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.CreditLoops;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Destinations;
import dev.lightloom.routing.Lanes;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.format.LftDump;
import java.io.IOException;
import java.util.HexFormat;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The files that make OpenSM route as a design does. OpenSM loads tables with gaps, loops or credit loops without a
 * word, and replaces an engine that fails, so nothing is written that has not been proved here.
 */
public final class OpenSmFiles {
    private static final Pattern DIRECTORY = Pattern.compile("/[A-Za-z0-9._/-]{0,200}");

    private OpenSmFiles() {}

    /** Lines for {@code opensm.conf}, on a host that will have the tables and the policy in this directory. */
    public static Document options(Design design, String directory, BooleanSupplier giveUp) {
        if (!DIRECTORY.matcher(directory).matches()) {
            throw Refusal.unreadable(
                    "directory is '%.100s'. Give an absolute path of letters, digits, '.', '-' and '_'.", directory);
        }
        RoutingEngine routing = design.routing();
        Lanes.check(design.topology(), routing, giveUp);
        String engine = "routing_engine " + routing + "\n";
        String options = switch (routing) {
            case LASH, DFSSSP -> engine + "qos TRUE\n";
            case MINHOP ->
                CreditLoops.exist(Routes.of(design))
                        ? "# These routes have a credit loop, and can deadlock.\n" + engine
                        : engine;
            case FTREE, UPDN -> engine;
            case TUNED -> fileEngine(design, directory.endsWith("/") ? directory : directory + "/");
            case ECMP, OTHER ->
                throw Refusal.impossible(
                        "The topology's routing is %s, which names no engine of OpenSM. Search with a routing such as lash or tuned.",
                        routing);
        };
        return out -> out.append("# Merge into opensm.conf. Afterwards, check which engine OpenSM's log names before\n")
                .append("# \"tables configured on all switches\": one that fails is replaced by minhop.\n")
                .append(options)
                .append("lmc 0\n");
    }

    private static String fileEngine(Design design, String directory) {
        String tables = "routing_engine file\nlfts_file " + directory + ExportFormat.OPENSM_TABLES.fileName() + "\n";
        return CreditLoops.proveNone(Routes.of(design)) == 1
                ? tables
                : tables + "qos TRUE\nqos_policy_file " + directory + ExportFormat.OPENSM_QOS.fileName() + "\n";
    }

    /** An entry in every switch for every adapter and every switch. */
    public static Document tables(Design design) {
        Routes routes = tunedRoutes(design);
        int lanes = CreditLoops.proveNone(routes);
        return out -> {
            if (lanes > 1) {
                out.append("# These tables use " + lanes + " lanes, and can deadlock without their QoS policy.\n");
            }
            LftDump.write(routes, out);
        };
    }

    /** A port group for each switch, a service level for each lane, and the rules that join them. */
    public static Document qosPolicy(Design design) {
        Routes routes = tunedRoutes(design);
        int lanes = CreditLoops.proveNone(routes);
        checkOneLanePerSwitchPair(routes);
        return out -> {
            writeGroups(routes, out);
            out.append("qos-levels\n");
            for (int lane = 0; lane < lanes; lane++) {
                out.append("  qos-level\n    name: " + level(lane) + "\n    sl: " + lane + "\n  end-qos-level\n");
            }
            out.append("end-qos-levels\n");
            if (lanes > 1) {
                writeRules(routes, lanes, out);
            }
        };
    }

    private static Routes tunedRoutes(Design design) {
        if (design.routing() != RoutingEngine.TUNED) {
            throw Refusal.impossible(
                    "The topology's routing is %s, and only tuned has tables of our own. Export opensm-options, or search with routing tuned.",
                    design.routing());
        }
        return Routes.of(design);
    }

    /** The proof is about the lanes of entries, and holds for the policy only if that says the same. */
    private static void checkOneLanePerSwitchPair(Routes routes) {
        Destinations destinations = routes.destinations();
        for (int adapter = 0; adapter < destinations.adapters(); adapter++) {
            int target = destinations.switchOf(adapter);
            for (int source = 0; source < routes.wiring().switches(); source++) {
                if (source != target && routes.lane(source, adapter) != lane(routes, source, target)) {
                    throw new IllegalStateException(
                            "Two routes from switch " + source + " to " + target + " differ in lane");
                }
            }
        }
    }

    private static int lane(Routes routes, int source, int target) {
        return source == target ? 0 : routes.lane(source, routes.destinations().ofSwitch(target));
    }

    private static void writeGroups(Routes routes, Appendable out) throws IOException {
        Destinations destinations = routes.destinations();
        out.append("port-groups\n");
        for (int here = 0; here < routes.wiring().switches(); here++) {
            out.append("  port-group\n    name: " + group(here) + "\n");
            for (int destination = 0; destination < destinations.count(); destination++) {
                if (destinations.switchOf(destination) == here) {
                    out.append("    port-guid: 0x" + HexFormat.of().toHexDigits(destinations.guid(destination)) + "\n");
                }
            }
            out.append("  end-port-group\n");
        }
        out.append("end-port-groups\n");
    }

    private static void writeRules(Routes routes, int lanes, Appendable out) throws IOException {
        out.append("qos-match-rules\n");
        for (int source = 0; source < routes.wiring().switches(); source++) {
            for (int lane = 1; lane < lanes; lane++) {
                String targets = groupsOnLane(routes, source, lane);
                if (!targets.isEmpty()) {
                    out.append("  qos-match-rule\n    source: " + group(source) + "\n    destination: " + targets
                            + "\n    qos-level-name: " + level(lane) + "\n  end-qos-match-rule\n");
                }
            }
        }
        out.append("end-qos-match-rules\n");
    }

    private static String groupsOnLane(Routes routes, int source, int lane) {
        return IntStream.range(0, routes.wiring().switches())
                .filter(target -> lane(routes, source, target) == lane)
                .mapToObj(OpenSmFiles::group)
                .collect(Collectors.joining(", "));
    }

    private static String group(int switchIndex) {
        return "Switch" + switchIndex;
    }

    /** OpenSM gives a path that no rule matches the level of this name. */
    private static String level(int lane) {
        return lane == 0 ? "DEFAULT" : "Lane" + lane;
    }
}

package dev.lightloom.routing.format;

import static dev.lightloom.routing.Destinations.UNKNOWN;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.Switch;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.routing.Destinations;
import dev.lightloom.routing.Routes;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Forwarding tables in the form of {@code opensm-lfts.dump}, which OpenSM's {@code file} engine also reads. Switches
 * and destinations are matched by GUID, so the LIDs need not be the site's.
 */
public final class LftDump {
    private static final Pattern HEADER =
            Pattern.compile("\\s*Unicast lids .*? guid 0x(\\p{XDigit}{1,16})\\b", Pattern.CASE_INSENSITIVE);
    private static final Pattern ENTRY = Pattern.compile("\\s*+0[xX](\\p{XDigit}{1,4}+)\\s++(\\d{1,3}+)(?!\\w)");
    private static final Pattern PORT_GUID =
            Pattern.compile("portguid 0x(\\p{XDigit}{1,16})\\b", Pattern.CASE_INSENSITIVE);
    private static final int LIDS = 1 << 16;

    /** OpenSM's own mark for a destination that has no route. */
    private static final byte NO_PATH = (byte) 255;

    private static final int UNSEEN = -2;

    private final int switches;
    private final byte[] ports;

    private LftDump(int switches, byte[] ports) {
        this.switches = switches;
        this.ports = ports;
    }

    /** The switch's output port for one of the cluster's {@link Destinations}, if the dump has one. */
    public OptionalInt port(int switchIndex, int destination) {
        byte port = ports[destination * switches + switchIndex];
        return port == NO_PATH ? OptionalInt.empty() : OptionalInt.of(Byte.toUnsignedInt(port));
    }

    /**
     * Reads the entries for the cluster's switches and adapters. Those for other ports, such as aggregation nodes, are
     * passed over. Of a port's several LIDs, the first counts.
     */
    public static LftDump read(BufferedReader in, Cluster cluster) throws IOException {
        Destinations destinations = new Destinations(cluster);
        Long2IntMap byGuid = destinations.byGuid();
        int switches = cluster.switches().size();
        byte[] ports = new byte[destinations.count() * switches];
        Arrays.fill(ports, NO_PATH);
        Matcher header = HEADER.matcher("");
        Matcher entry = ENTRY.matcher("");
        // A LID is the same port in every table, so only its first entry need be read to the end.
        int[] byLid = new int[LIDS];
        Arrays.fill(byLid, UNSEEN);
        int here = UNKNOWN;
        long number = 0;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            number++;
            if (entry.reset(line).lookingAt()) {
                int port = checkedPort(Integer.parseInt(line, entry.start(2), entry.end(2), 10), here, number);
                int lid = HexFormat.fromHexDigits(line, entry.start(1), entry.end(1));
                if (byLid[lid] == UNSEEN) {
                    Matcher named = PORT_GUID.matcher(line);
                    byLid[lid] = named.find() ? byGuid.get(guid(named.group(1))) : UNSEEN;
                }
                int destination = byLid[lid];
                if (destination >= 0 && ports[destination * switches + here] == NO_PATH) {
                    ports[destination * switches + here] = (byte) port;
                }
            } else if (header.reset(line).lookingAt()) {
                here = byGuid.get(guid(header.group(1))) - destinations.adapters();
                if (here < 0) {
                    throw Refusal.impossible(
                            "Line %d has the table of switch 0x%s, which the cluster lacks. "
                                    + "Take the dump and the cluster's description from the same fabric.",
                            number, header.group(1));
                }
            }
        }
        if (here == UNKNOWN) {
            throw Refusal.unreadable("No line starts with 'Unicast lids'. Send the file opensm-lfts.dump.");
        }
        return new LftDump(switches, ports);
    }

    private static long guid(String digits) {
        return Long.parseUnsignedLong(digits, 16);
    }

    private static int checkedPort(int port, int switchIndex, long line) {
        if (switchIndex == UNKNOWN) {
            throw Refusal.unreadable(
                    "Line %d is an entry, but no 'Unicast lids' line has named its switch. Send the whole dump.", line);
        }

        if (port > Byte.toUnsignedInt(NO_PATH)) {
            throw Refusal.unreadable(
                    "Line %d forwards to port %d, but ports end at %d. Send the dump as OpenSM wrote it.",
                    line, port, Port.MAX_NUMBER);
        }
        return port;
    }

    /** Writes any routes but those of {@code ecmp}, with the LIDs of {@link LidFile}. */
    public static void write(Routes routes, Appendable out) throws IOException {
        Cluster cluster = routes.wiring().cluster();
        Destinations destinations = routes.destinations();
        String[] beforePort = new String[destinations.count() + 1];
        String[] afterPort = new String[beforePort.length];
        for (int lid = 1; lid < beforePort.length; lid++) {
            int destination = LidFile.destinationOf(lid, destinations);
            beforePort[lid] = String.format(Locale.ROOT, "0x%04x ", lid);
            afterPort[lid] = String.format(
                    Locale.ROOT,
                    " # %s portguid 0x%016x: '%s'\n",
                    destination < destinations.adapters() ? "Channel Adapter" : "Switch",
                    destinations.guid(destination),
                    NodeDescription.of(destinations.name(destination)));
        }
        String[] portText = new String[Port.MAX_NUMBER + 1];
        Arrays.setAll(portText, port -> String.format(Locale.ROOT, "%03d", port));
        int[] exit = new int[1];
        for (int here = 0; here < cluster.switches().size(); here++) {
            Switch node = cluster.switches().get(here);
            out.append(String.format(
                    Locale.ROOT,
                    "Unicast lids [0-%d] of switch Lid %d guid 0x%016x ('%s'):\n",
                    destinations.count(),
                    here + 1,
                    node.guid(),
                    NodeDescription.of(node.name())));
            for (int lid = 1; lid < beforePort.length; lid++) {
                int destination = LidFile.destinationOf(lid, destinations);
                int port = routes.exits(here, destination, exit) == 0
                        ? destinations.lastPort(destination)
                        : routes.wiring().port(exit[0]).number();
                out.append(beforePort[lid]).append(portText[port]).append(afterPort[lid]);
            }
        }
    }
}

package dev.lightloom.exchange.format;

import dev.lightloom.exchange.Scan;
import dev.lightloom.exchange.Scan.End;
import dev.lightloom.exchange.Scan.Kind;
import dev.lightloom.exchange.format.ScanListing.Place;
import dev.lightloom.refusal.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@code ibnetdiscover} prints: a record for each node, which is also ibsim's net file, or with {@code -p} a
 * line for each port. Progress lines, warnings and the headings of {@code -g} are passed over.
 */
public final class Ibnetdiscover {
    private static final String GUID = "(?:0x)?(\\p{XDigit}{1,16})";
    private static final String PORT = "\\[(\\d{1,3})](?:\\[ext \\d+])?\\s*+(?:\\(" + GUID + "\\))?";
    private static final String PORT_OF_REPORT = "(SW|CA|RT)\\s++\\d++\\s++(\\d{1,3})\\s++" + GUID;

    private static final Pattern NODE_GUID = pattern("(?:switch|ca|rt)guid=" + GUID + "\\b.*");
    private static final Pattern NODE = pattern("(Switch|Ca|Hca|Rt)\\s++\\d++\\s++\"([^\"]++)\"(.*)");
    private static final Pattern CABLE = pattern(PORT + "\\s*+\"([^\"]++)\"\\s*+" + PORT + "(.*)");
    private static final Pattern REPORT_LINE = pattern("(?:SW|CA|RT)\\s++\\d");
    private static final Pattern UNCABLED = pattern(PORT_OF_REPORT + "\\s[^-']*+(?:'.*)?");
    private static final Pattern CABLED =
            pattern(PORT_OF_REPORT + "(\\s[^-']*+)-\\s++" + PORT_OF_REPORT + "\\s*+(?:\\(\\s*+'(.*?)'\\s++-\\s++'.*)?");

    private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\h]+");

    /** A node's description has 64 bytes. */
    private static final int LONGEST_DESCRIPTION = 64;

    private final ScanListing listing = new ScanListing();
    private long line;
    private @Nullable Long nextGuid;
    private @Nullable Node node;

    private record Node(String id, Kind kind, long guid, String description) {}

    private Ibnetdiscover() {}

    private static Pattern pattern(String expression) {
        return Pattern.compile(expression, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }

    /** The usual speed is that of cables for which the file gives none. */
    public static Scan read(InputStream file, @Nullable Double usualGbps) throws IOException {
        Ibnetdiscover reader = new Ibnetdiscover();
        BufferedReader lines = TextLines.of(file);
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            reader.line++;
            reader.read(text.strip());
        }
        return reader.listing.toScan(usualGbps);
    }

    private void read(String text) {
        Matcher guid = NODE_GUID.matcher(text);
        Matcher header = NODE.matcher(text);
        if (guid.matches()) {
            nextGuid = guid(guid.group(1));
        } else if (header.matches()) {
            begin(header);
        } else if (text.length() > 1 && text.charAt(0) == '[' && Character.isDigit(text.charAt(1)) && node != null) {
            readCable(node, matched(CABLE, text));
        } else if (REPORT_LINE.matcher(text).lookingAt()
                && !UNCABLED.matcher(text).matches()) {
            readReportLine(matched(CABLED, text));
        }
    }

    private Matcher matched(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            throw Refusal.unreadable(
                    "Line %d is '%.100s', which is not a whole line about a port. Send the output as ibnetdiscover wrote it.",
                    line, text);
        }
        return matcher;
    }

    private void begin(Matcher header) {
        if (nextGuid == null) {
            throw Refusal.unreadable(
                    "Line %d starts the node %.100s, but no switchguid= or caguid= line comes before it. Send the whole output.",
                    line, header.group(2));
        }
        String comment = header.group(3);
        int first = comment.indexOf('"');
        int last = comment.lastIndexOf('"');
        node = new Node(
                header.group(2),
                kind(header.group(1)),
                nextGuid,
                description(first < last ? comment.substring(first + 1, last) : header.group(2)));
        nextGuid = null;
    }

    private void readCable(Node near, Matcher cable) {
        int port = Integer.parseInt(cable.group(1));
        long guid = near.guid();
        if (near.kind() != Kind.SWITCH) {
            // A net file leaves the port's GUID out, and ibsim then counts on from the node's.
            guid = cable.group(2) != null ? guid(cable.group(2)) : near.guid() + port;
        }
        String comment = cable.group(6);
        listing.add(
                line,
                near.id(),
                new End(near.kind(), guid, port, near.description()),
                new Place(cable.group(3), Integer.parseInt(cable.group(4))),
                LinkRates.gbps(comment.substring(comment.lastIndexOf('"') + 1)));
    }

    private void readReportLine(Matcher cable) {
        listing.add(
                line,
                reportId(cable.group(1), cable.group(3)),
                new End(
                        kind(cable.group(1)),
                        guid(cable.group(3)),
                        Integer.parseInt(cable.group(2)),
                        cable.group(8) == null ? "" : description(cable.group(8))),
                new Place(reportId(cable.group(5), cable.group(7)), Integer.parseInt(cable.group(6))),
                LinkRates.gbps(cable.group(4)));
    }

    private static String reportId(String type, String guid) {
        return type.toUpperCase(Locale.ROOT) + " 0x" + Long.toHexString(guid(guid));
    }

    private static long guid(String digits) {
        return Long.parseUnsignedLong(digits, 16);
    }

    private static Kind kind(String type) {
        return switch (Character.toUpperCase(type.charAt(0))) {
            case 'S' -> Kind.SWITCH;
            case 'R' -> Kind.ROUTER;
            default -> Kind.ADAPTER;
        };
    }

    private static String description(String text) {
        return BLANKS.matcher(StringUtils.left(text, LONGEST_DESCRIPTION))
                .replaceAll(" ")
                .strip();
    }
}

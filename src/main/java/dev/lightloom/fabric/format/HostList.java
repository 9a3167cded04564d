package dev.lightloom.fabric.format;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Server;
import dev.lightloom.refusal.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Servers by name, and Slurm's host lists: {@code node[01-04,09],login} is five nodes and {@code login}. */
public final class HostList {
    private static final Pattern HOST = Pattern.compile("(?:[^\\[,\\s]++|\\[[^\\]]*+\\]?)++");
    private static final Pattern RANGE = Pattern.compile("\\s*(\\d{1,9})(?:\\s*-\\s*(\\d{1,9}))?\\s*");
    private static final int MOST_BRACKETS = 8;
    private static final int LONGEST_LIST = 1 << 18;

    private HostList() {}

    /** The servers' positions in the cluster. The field is where the names stand in the request. */
    public static List<Integer> positions(String field, List<String> names, Cluster cluster) {
        return names.stream()
                .map(name -> cluster.serverNamed(name)
                        .orElseThrow(() -> Refusal.impossible(
                                "%s names the server '%.100s', which the cluster lacks. Its servers have names such as '%s'. An import has only those that were up and named.",
                                field, name, mostAlike(name, cluster))))
                .toList();
    }

    /** A name that starts alike shows a difference in padding, letter case or domain. */
    private static String mostAlike(String name, Cluster cluster) {
        String wanted = name.toLowerCase(Locale.ROOT);
        return cluster.servers().stream()
                .map(Server::name)
                .max(Comparator.comparingInt(
                        known -> StringUtils.getCommonPrefix(wanted, known.toLowerCase(Locale.ROOT))
                                .length()))
                .orElseThrow();
    }

    /** The names in the order in which they are written. Commas or white space separate them. */
    public static List<String> expand(String list) {
        if (list.length() > LONGEST_LIST) {
            throw Refusal.tooLarge(
                    "The host list has %,d characters, and the limit is %,d. Write ranges, as in 'h[0-15]'.",
                    list.length(), LONGEST_LIST);
        }
        List<String> names = new ArrayList<>();
        for (Matcher host = HOST.matcher(list); host.find(); ) {
            if (host.group().chars().filter(c -> c == '[').count() > MOST_BRACKETS) {
                throw malformed(host.group());
            }
            expand("", host.group(), names);
        }
        if (names.isEmpty()) {
            throw Refusal.impossible("The host list names no server. Write one such as 'h[0-15]', or leave it out.");
        }
        return names;
    }

    private static void expand(String prefix, String rest, List<String> names) {
        int open = rest.indexOf('[');
        if (open < 0) {
            if (names.size() == Cluster.MAX_ADAPTERS || prefix.length() + rest.length() > Layout.LONGEST_NAME) {
                throw Refusal.impossible(
                        "The host list has more than %d servers or a name of more than %d characters, which no cluster has.",
                        Cluster.MAX_ADAPTERS, Layout.LONGEST_NAME);
            }
            names.add(prefix + rest);
            return;
        }
        int close = rest.indexOf(']', open);
        if (close < 0) {
            throw malformed(rest);
        }
        for (String text : rest.substring(open + 1, close).split(",", -1)) {
            Matcher range = RANGE.matcher(text);
            if (!range.matches()) {
                throw malformed(rest);
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (last < first) {
                throw malformed(rest);
            }
            // The first number's leading zeros set the width of all.
            int width = range.group(1).length();
            for (int number = first; number <= last; number++) {
                String digits = Integer.toString(number);
                expand(
                        prefix + rest.substring(0, open) + "0".repeat(Math.max(0, width - digits.length())) + digits,
                        rest.substring(close + 1),
                        names);
            }
        }
    }

    private static Refusal malformed(String host) {
        return Refusal.unreadable(
                "The host list cannot be read at '%.60s'. Write rising ranges in brackets, as in 'h[0-15,32]'.", host);
    }
}

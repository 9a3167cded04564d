package dev.lightloom.exchange;

import static java.util.Objects.requireNonNull;

import dev.lightloom.exchange.Scan.Cable;
import dev.lightloom.exchange.Scan.End;
import dev.lightloom.exchange.Scan.Kind;
import dev.lightloom.fabric.Adapter;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Components;
import dev.lightloom.fabric.FixedLink;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.Port;
import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Switch;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.NaturalOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a cluster of a scan. Every cable is fixed, and there is one lane, until the operator says otherwise. */
public final class ScannedCluster {
    /** A managed switch calls itself {@code MF0;hostname:model/U1}. */
    private static final Pattern MANAGED_SWITCH = Pattern.compile("MF\\d+;([^:]+):.*");

    /** How a description starts when no host has written its name there. */
    private static final Pattern NO_HOSTNAME = Pattern.compile(
            "localhost(\\..*|\\d)?|MT\\d{4,5}|mellanox|nvidia|qlogic|intel|cornelis|voltaire|cisco|unknown"
                    + "|(connectx|infinihost|bluefield)(-?\\d\\w*)?|hca(-?\\d+)?|mlx\\d_\\w+|qib\\d+|hfi\\d_\\d+",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern AGGREGATION_NODE = Pattern.compile("aggregation\\s+node", Pattern.CASE_INSENSITIVE);

    private final List<Switch> switches = new ArrayList<>();
    private final Map<Long, Integer> switchByGuid = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** A machine, and which of its ports this is. */
    private record Seat(String host, String device) {}

    private ScannedCluster() {}

    public static Noted of(Scan scan, RoutingEngine routing) {
        ScannedCluster made = new ScannedCluster();
        made.nameSwitches(scan);
        Map<Boolean, List<Cable>> toSwitch = scan.cables().stream()
                .collect(Collectors.partitioningBy(cable -> cable.b().kind() == Kind.SWITCH));
        List<FixedLink> links = made.links(requireNonNull(toSwitch.get(true)));
        Roster roster = made.roster(requireNonNull(toSwitch.get(false)));
        return new Noted(
                new Cluster(made.switches, roster.servers(), roster.others(), links, null, routing, 1), made.notes);
    }

    /** The shortest name that no other switch has: its hostname, its whole description, or that and its GUID. */
    private void nameSwitches(Scan scan) {
        Map<Long, String> descriptions = scan.cables().stream()
                .flatMap(cable -> Stream.of(cable.a(), cable.b()))
                .filter(end -> end.kind() == Kind.SWITCH)
                .collect(Collectors.toMap(End::guid, End::description, (first, again) -> first));
        Map<String, Long> hostnames = counts(descriptions.values(), ScannedCluster::hostnameOfSwitch);
        Map<String, Long> wholes = counts(descriptions.values(), Function.identity());
        descriptions.forEach((guid, description) -> {
            String name = description.isEmpty() ? "switch" : description;
            if (description.isEmpty() || wholes.getOrDefault(description, 0L) > 1) {
                name += "-" + Roster.hex(guid);
            } else if (hostnames.getOrDefault(hostnameOfSwitch(description), 0L) == 1) {
                name = hostnameOfSwitch(description);
            }
            switches.add(new Switch(name, guid, List.of()));
        });
        switches.sort(Comparator.comparing(Switch::name, NaturalOrder.OF_NAMES));
        switches.forEach(each -> switchByGuid.put(each.guid(), switchByGuid.size()));
    }

    private static String hostnameOfSwitch(String description) {
        Matcher managed = MANAGED_SWITCH.matcher(description);
        return managed.matches() ? managed.group(1) : description;
    }

    private static <T, K> Map<K, Long> counts(Collection<T> items, Function<T, K> key) {
        return items.stream().collect(Collectors.groupingBy(key, Collectors.counting()));
    }

    private Port port(End end) {
        return new Port(requireNonNull(switchByGuid.get(end.guid())), end.port());
    }

    private List<FixedLink> links(List<Cable> cables) {
        List<FixedLink> links = cables.stream()
                .filter(cable -> cable.a().guid() != cable.b().guid())
                .map(cable -> new FixedLink(new Link(port(cable.a()), port(cable.b())), cable.gbps()))
                .sorted(Comparator.comparing(FixedLink::link))
                .toList();
        if (links.size() < cables.size()) {
            notes.add("Cables that join a switch to itself are left out: " + (cables.size() - links.size()) + ".");
        }
        Components parts = Components.of(
                switches.size(), links.stream().map(FixedLink::link).toList());
        if (parts.count() > 1) {
            throw Refusal.impossible(
                    "The file holds %d separate fabrics: %s cannot reach %s. Import one subnet at a time.",
                    parts.count(),
                    switches.get(parts.firstApart()).name(),
                    switches.get(0).name());
        }
        return links;
    }

    private Roster roster(List<Cable> cables) {
        // Two machines that both call themselves "ubuntu mlx5_0" are not one, and their name leads to neither.
        Map<Cable, Optional<Seat>> seats = new LinkedHashMap<>();
        cables.forEach(cable -> seats.put(cable, seat(cable.b())));
        Set<String> sharedNames = counts(seats.values(), Function.identity()).entrySet().stream()
                .filter(claim -> claim.getValue() > 1)
                .flatMap(claim -> claim.getKey().stream().map(Seat::host))
                .collect(Collectors.toCollection(TreeSet::new));
        Roster roster = new Roster();
        seats.forEach((cable, claimed) -> {
            End end = cable.b();
            Adapter adapter = new Adapter(nameWithoutServer(end), end.guid(), port(cable.a()), cable.gbps());
            claimed.filter(seat -> !sharedNames.contains(seat.host()))
                    .ifPresentOrElse(
                            seat -> roster.add(seat.host(), seat.device(), adapter), () -> roster.addOther(adapter));
        });
        note(roster.others(), sharedNames);
        return roster;
    }

    private static Optional<Seat> seat(End end) {
        String[] words = end.description().split(" ", 2);
        if (end.kind() != Kind.ADAPTER
                || AGGREGATION_NODE.matcher(end.description()).find()
                || !Hostnames.isValid(words[0])
                || NO_HOSTNAME.matcher(words[0]).matches()) {
            return Optional.empty();
        }
        String device = words.length > 1 ? words[1] : "hca";
        return Optional.of(new Seat(words[0], end.port() == 1 ? device : device + ":" + end.port()));
    }

    private static String nameWithoutServer(End end) {
        if (AGGREGATION_NODE.matcher(end.description()).find()) {
            return Roster.aggregationNodeName(end.guid());
        }
        return (end.kind() == Kind.ROUTER ? "router-" : "unnamed-") + Roster.hex(end.guid());
    }

    private void note(List<Adapter> others, Set<String> sharedNames) {
        long aggregationNodes =
                others.stream().filter(Roster::isAggregationNode).count();
        if (aggregationNodes > 0) {
            notes.add("Aggregation nodes, which are no servers: " + aggregationNodes + ".");
        }
        if (others.size() > aggregationNodes) {
            notes.add("Adapters without a hostname of their own: " + (others.size() - aggregationNodes)
                    + ". No rank runs on them until a map sent to /clusters/{id}/hostnames names them.");
        }
        if (!sharedNames.isEmpty()) {
            notes.add("Several machines go by each of these names, so their adapters count as unnamed: "
                    + String.join(", ", sharedNames) + ".");
        }
    }
}

package dev.lightloom.rewiring;

import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Components;
import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.LinkChanges;
import dev.lightloom.fabric.Uplink;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Reading;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * How a cluster is cabled at one moment, fixed links aside.
 *
 * @param links those patched in both directions, and those cabled by hand
 * @param dark those of the links that carry no light
 * @param strays patches within the cluster's ports that make no link, such as half of one
 * @param crossings patches from one of its ports to a port that it does not own
 */
public record Survey(List<Link> links, List<Link> dark, List<Patch> strays, List<Patch> crossings) {
    /** Links that are cabled by hand cannot be read, and are taken from the known ones. */
    public static Survey of(Patchboard board, Reading reading, Collection<Link> known) {
        Set<Link> links = new TreeSet<>();
        known.stream()
                .filter(link ->
                        !board.cluster().isFixed(link) && board.circuit(link).isEmpty())
                .filter(link -> Stream.of(link.a(), link.b())
                        .noneMatch(port -> board.cluster()
                                .uplink(port)
                                .map(Uplink::opticalPort)
                                .isPresent()))
                .forEach(links::add);
        Set<Link> dark = new TreeSet<>();
        Set<Patch> strays = new TreeSet<>();
        Set<Patch> crossings = new TreeSet<>();
        for (Patch patch : reading.patches()) {
            Link link =
                    reading.holds(patch.circuit()) ? board.link(patch.circuit()).orElse(null) : null;
            if (link != null) {
                links.add(link);
                if (reading.dark().contains(patch)) {
                    dark.add(link);
                }
            } else if (board.touches(patch)) {
                (board.owns(patch) ? strays : crossings).add(patch);
            }
        }
        return new Survey(List.copyOf(links), List.copyOf(dark), List.copyOf(strays), List.copyOf(crossings));
    }

    /** Whether the links with light and the fixed ones join all switches. */
    public boolean isConnected(Cluster cluster) {
        Components groups = Components.of(
                cluster.switches().size(), LinkChanges.between(links, dark).removed());
        cluster.fixedLinks().forEach(fixed -> groups.join(fixed.link()));
        return groups.count() == 1;
    }

    /** The patches that are on the cluster's ports and no part of a link. */
    public List<Patch> loosePatches() {
        return Stream.concat(strays.stream(), crossings.stream()).toList();
    }

    /** The expected links leave out the fixed ones. */
    public Difference differenceFrom(Collection<Link> expected) {
        LinkChanges changes = LinkChanges.between(expected, links);
        return new Difference(changes.removed(), changes.added(), dark, loosePatches());
    }

    /** Only what is new: links that were dark then, and patches that were loose then, are left out. */
    public Difference differenceFrom(Survey earlier) {
        LinkChanges changes = LinkChanges.between(earlier.links, links);
        Set<Patch> looseThen = Set.copyOf(earlier.loosePatches());
        return new Difference(
                changes.removed(),
                changes.added(),
                LinkChanges.between(earlier.dark, dark).added(),
                loosePatches().stream()
                        .filter(patch -> !looseThen.contains(patch))
                        .toList());
    }
}

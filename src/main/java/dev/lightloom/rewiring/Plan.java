package dev.lightloom.rewiring;

import dev.lightloom.fabric.Link;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Timings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way from a surveyed cabling to a topology. The first stage also clears the survey's strays.
 *
 * @param maxSlowdown what the stages were sized to; null if the plan is not for live traffic
 * @param whyNotLive null if it is
 * @param disconnects whether it separates switches, as its request allowed
 */
public record Plan(
        Survey start,
        List<Stage> stages,
        @Nullable Double maxSlowdown,
        @Nullable String whyNotLive,
        boolean disconnects) {

    /** The links once so many stages are done. */
    public Set<Link> linksAfter(int done) {
        Set<Link> links = new HashSet<>(start.links());
        for (Stage stage : stages.subList(0, done)) {
            stage.remove().forEach(links::remove);
            links.addAll(stage.add());
        }
        return links;
    }

    /** The patches that a stage, counted from 0, removes. */
    public List<Patch> removals(int stage, Patchboard board) {
        return Stream.concat(
                        stage == 0 ? start.strays().stream() : Stream.empty(),
                        board.patches(stages.get(stage).remove()).stream())
                .toList();
    }

    /** The links that are dark at the start, and that a stage, counted from 0, removes and adds again. */
    public List<Link> remade(int stage) {
        Set<Link> both = new HashSet<>(stages.get(stage).remove());
        both.retainAll(new HashSet<>(stages.get(stage).add()));
        return start.dark().stream().filter(both::contains).toList();
    }

    /** The commands of one stage, which go out one after another. */
    public double seconds(int stage, Patchboard board, Function<String, Timings> timings) {
        return removals(stage, board).stream()
                        .mapToDouble(
                                patch -> timings.apply(patch.opticalSwitch()).delete() / 2)
                        .sum()
                + board.circuits(stages.get(stage).add()).stream()
                        .mapToDouble(circuit ->
                                timings.apply(circuit.opticalSwitch()).add())
                        .sum();
    }

    /** One login to each switch, all commands, and the pauses between stages. */
    public double seconds(Patchboard board, Function<String, Timings> timings) {
        if (stages.isEmpty()) {
            return 0;
        }
        List<Timings> all = board.opticalSwitches().stream().map(timings).toList();
        return all.stream().mapToDouble(Timings::login).sum()
                + IntStream.range(0, stages.size())
                        .mapToDouble(stage -> seconds(stage, board, timings))
                        .sum()
                + (stages.size() - 1)
                        * all.stream().mapToDouble(Timings::settle).max().orElse(0);
    }
}

package dev.lightloom.rewiring.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Command;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.Timings;
import dev.lightloom.rewiring.Difference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brings the switches to the end of a leg: read, send what is left to do, and read again. */
final class Mover {
    /** Tries in a row that get no nearer, before a leg is given up. */
    private static final int MOST_TRIES = 3;

    /** How soon a pause notices a cancellation or a shutdown, in seconds. */
    private static final double NAP = 0.1;

    /** However slow a reading was, no command goes out on it after this many seconds. */
    private static final double LONGEST_TRUST = 1;

    private static final Set<Setback.Kind> SWITCH_STILL_ANSWERS =
            Set.of(Setback.Kind.FAILURE, Setback.Kind.DISTURBED, Setback.Kind.TOO_LATE);

    private final Lookout lookout;
    private final Sessions sessions;
    private final Journal journal;
    private final Orders orders;
    private final Pacer pacer;
    private final Set<Circuit> excused;
    private final Set<Circuit> darkOnce = new HashSet<>();

    /** The latest in this attempt at a leg, as a clause. */
    private @Nullable String refusal;

    private boolean recovering;
    private boolean changed;
    private double quietUntil = Double.NEGATIVE_INFINITY;

    /** @param excused circuits that need no light; grows by those that stay dark on the way back */
    Mover(Lookout lookout, Sessions sessions, Journal journal, Orders orders, Pacer pacer, Set<Circuit> excused) {
        this.lookout = lookout;
        this.sessions = sessions;
        this.journal = journal;
        this.orders = orders;
        this.pacer = pacer;
        this.excused = excused;
    }

    /** Takes over from an executor that may have stopped at any point, such as in a pause. */
    void resume() {
        recovering = true;
        journal.unanswered().ifPresent(lookout::sent);
        quietUntil = pacer.now() + sessions.longest(Timings::settle);
    }

    void reach(Leg leg) throws Setback {
        int fewestLeft = Integer.MAX_VALUE;
        int tries = 0;
        while (true) {
            try {
                attempt(leg, tries > 0);
                startPause();
                return;
            } catch (Setback setback) {
                recovering = true;
                if (!setback.isMendable() || (leg.isForward() && setback.kind() == Setback.Kind.FAILURE)) {
                    throw setback;
                }
                int left = leg.outstanding(lookout.look()).size();
                tries = left < fewestLeft ? 1 : tries + 1;
                fewestLeft = Math.min(left, fewestLeft);
                if (tries > MOST_TRIES) {
                    // A rollback goes on to the stage before, which must not follow at once.
                    if (!leg.isForward()) {
                        startPause();
                    }
                    throw setback;
                }
                journal.note(setback.getMessage() + "; going on from what the switch holds");
            }
        }
    }

    private void startPause() {
        if (changed) {
            quietUntil = pacer.now() + sessions.longest(Timings::settle);
            changed = false;
        }
    }

    private void attempt(Leg leg, boolean again) throws Setback {
        if (leg.outstanding(lookout.look()).isEmpty()) {
            return;
        }
        pause(leg, again);
        if (leg.isForward()) {
            Optional<String> obstacle =
                    leg.obstacle(lookout.await(now -> leg.obstacle(now).isEmpty()));
            if (obstacle.isPresent()) {
                throw failure(obstacle.get());
            }
            if (recovering) {
                lookout.await(now -> !leg.hasUnfinished(now));
            }
        }
        // On the way back, a batch that failed as a whole may pass in parts.
        boolean singly = again && !leg.isForward();
        refusal = null;
        remove(leg, singly);
        add(leg, singly);
        if (!leg.outstanding(lookout.look()).isEmpty()) {
            throw failure(requireNonNullElse(refusal, leg.shortfall(lookout.look())));
        }
    }

    private void remove(Leg leg, boolean singly) throws Setback {
        List<Patch> patches = leg.safeToRemove(lookout.look());
        if (leg.isForward() && patches.size() < leg.surplus(lookout.look()).size()) {
            throw failure("the stage would now separate switches");
        }
        List<Command> accepted = send(leg, commands(patches, singly, Patch::circuit, sessions::disconnect));
        Reading now = lookout.awaitEffects(accepted);
        if (leg.isForward() && patches.stream().anyMatch(now.patches()::contains)) {
            throw failure("the switch accepted a removal, but still holds "
                    + Difference.some(
                            patches.stream().filter(now.patches()::contains).toList(), Patch::toString));
        }
    }

    private void add(Leg leg, boolean singly) throws Setback {
        List<Circuit> accepted =
                send(leg, commands(leg.addable(lookout.look()), singly, circuit -> circuit, sessions::connect)).stream()
                        .flatMap(command -> command.makes().stream())
                        .map(Patch::circuit)
                        .distinct()
                        .toList();

        Reading now = lookout.await(reading -> accepted.stream().allMatch(circuit -> leg.isWorking(circuit, reading)));
        leg.madeAnew(accepted);
        for (Circuit circuit : accepted) {
            if (!leg.isForward() && now.holds(circuit) && !now.isUp(circuit) && !darkOnce.add(circuit)) {
                excused.add(circuit);
            }
        }
    }

    private static <T> List<Command> commands(
            List<T> changes,
            boolean singly,
            Function<T, Circuit> circuitOf,
            Function<List<T>, List<Command>> spelling) {
        return singly
                ? changes.stream().collect(groupingBy(circuitOf, TreeMap::new, Collectors.toList())).values().stream()
                        .flatMap(one -> spelling.apply(one).stream())
                        .toList()
                : spelling.apply(changes);
    }

    /**
     * Returns the commands that were accepted. On the way back, a refusal does not hold up the others.
     *
     * @param commands made from the present reading
     */
    private List<Command> send(Leg leg, List<Command> commands) throws Setback {
        Reading basis = lookout.look();
        Set<Patch> touched = new HashSet<>();
        double trustedUntil = Double.NEGATIVE_INFINITY;
        List<Command> accepted = new ArrayList<>();
        try {
            for (Command command : commands) {
                // The first has just had its reading, and one that finishes what another began can harm nothing else.
                if (!touched.isEmpty() && !touched.containsAll(command.patches()) && pacer.now() >= trustedUntil) {
                    double began = pacer.now();
                    checkUndisturbed(basis, touched);
                    // A reading is out of date by as long as it took. A new one any sooner would gain little.
                    trustedUntil = pacer.now() + Math.min(LONGEST_TRUST, pacer.now() - began);
                }
                touched.addAll(command.patches());
                if (sendOne(leg, command)) {
                    accepted.add(command);
                }
            }
        } catch (Setback setback) {
            // Accepted is not yet done. A rollback or a report that looked too early would find nothing changed.
            if (SWITCH_STILL_ANSWERS.contains(setback.kind()) && !accepted.isEmpty()) {
                lookout.awaitEffects(accepted);
            }
            throw setback;
        }
        return accepted;
    }

    /** A command might replace or remove a patch that has appeared since, or take the last link with light. */
    private void checkUndisturbed(Reading basis, Set<Patch> touched) throws Setback {
        Reading then = basis.only(patch -> !touched.contains(patch));
        Reading now = lookout.look().only(patch -> !touched.contains(patch));
        boolean wentDark = now.dark().stream()
                .anyMatch(patch -> !then.dark().contains(patch) && !excused.contains(patch.circuit()));
        if (wentDark || !now.patches().equals(then.patches())) {
            throw new Setback(Setback.Kind.DISTURBED, "something else changed the switch between two commands");
        }
    }

    private boolean sendOne(Leg leg, Command command) throws Setback {
        obeyCancel(leg);
        if (recovering && orders.isPastDeadline() && (leg.isForward() || !orders.cancelled())) {
            throw new Setback(Setback.Kind.TOO_LATE, "recovery was needed after notAfter");
        }
        journal.intend(command);
        lookout.sent(command);
        changed = true;
        Sessions.Answer answer = sessions.send(command);
        lookout.answered();
        journal.answered(command, answer.text());
        if (!answer.accepted()) {
            refusal = "optical switch '" + command.opticalSwitch() + "' refused a command: " + answer.text();
            if (leg.isForward()) {
                throw failure(refusal);
            }
        }
        return answer.accepted();
    }

    /** Lets the subnet manager route the last stage's result. Only here does an executor hand over. */
    private void pause(Leg leg, boolean underWay) throws Setback {
        while (true) {
            obeyCancel(leg);
            if (!underWay && !changed && orders.suspended()) {
                throw new Setback(Setback.Kind.SUSPENDED, "the service is stopping");
            }
            double left = quietUntil - pacer.now();
            if (left <= 0) {
                return;
            }
            lookout.sleep(Math.min(left, NAP));
        }
    }

    private void obeyCancel(Leg leg) throws Setback {
        if (leg.isForward() && orders.cancelled()) {
            throw failure("it was cancelled");
        }
    }

    private static Setback failure(String reason) {
        return new Setback(Setback.Kind.FAILURE, reason);
    }
}

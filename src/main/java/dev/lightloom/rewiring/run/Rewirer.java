package dev.lightloom.rewiring.run;

import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Reading;
import dev.lightloom.rewiring.Connectivity;
import dev.lightloom.rewiring.Difference;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Plan;
import dev.lightloom.rewiring.Survey;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * The executor: takes a plan from wherever its journal stands to one of its ends. A rollback walks the stages
 * backwards, and so passes only through cablings that the plan has judged.
 */
public final class Rewirer {
    private final Patchboard board;
    private final Plan plan;
    private final Journal journal;
    private final Orders orders;
    private final Set<Circuit> excused;
    private final Lookout lookout;
    private final Mover mover;

    public Rewirer(Patchboard board, Plan plan, Sessions sessions, Journal journal, Orders orders, Pacer pacer) {
        this.board = board;
        this.plan = plan;
        this.journal = journal;
        this.orders = orders;
        excused = new HashSet<>(board.circuits(plan.start().dark()));
        lookout = new Lookout(board, sessions, journal, pacer);
        mover = new Mover(lookout, sessions, journal, orders, pacer, excused);
    }

    /** Returns the last position, which is an end unless the executor was suspended. */
    public Position run() {
        Position at = journal.position();
        if (at.phase().isPartWay() && !at.phase().hasEnded()) {
            journal.note("taking over in stage " + at.stage());
            mover.resume();
        }
        while (!at.phase().hasEnded()) {
            Position next = step(at);
            if (next.equals(at)) {
                break;
            }
            journal.moveTo(next);
            at = next;
        }
        return at;
    }

    private Position step(Position at) {
        try {
            return switch (at.phase()) {
                case CHECKING -> check(at);
                case ADVANCING -> advance(at);
                default -> revert(at);
            };
        } catch (CancellationException interrupted) {
            // A shutdown interrupts a stage that outlasts its patience. The next executor goes on, as after a crash.
            if (orders.suspended()) {
                return at;
            }
            throw interrupted;
        }
    }

    private Position check(Position at) {
        if (orders.isPastDeadline()) {
            return at.to(Phase.DECLINED).because("notAfter had passed when its turn came");
        }
        Survey now;
        try {
            now = survey(lookout.firstLook());
        } catch (Setback setback) {
            return at.to(Phase.DECLINED).because(setback.getMessage());
        }
        Difference drift = now.differenceFrom(plan.start());
        if (!drift.isNone()) {
            return at.to(Phase.DECLINED)
                    .because(
                            "the plan is stale, since the switch has changed (" + drift.describe(board.cluster()) + ")")
                    .leaving(drift, now.isConnected(board.cluster()));
        }
        if (orders.cancelled()) {
            return at.to(Phase.DECLINED).because("it was cancelled");
        }
        return plan.stages().isEmpty() ? at.to(Phase.UNCHANGED) : at.to(Phase.ADVANCING, 1);
    }

    private Position advance(Position at) {
        try {
            mover.reach(new Leg(board, plan, at.stage(), true, excused));
            if (at.stage() < plan.stages().size()) {
                return at.to(Phase.ADVANCING, at.stage() + 1);
            }
            return orders.cancelled() ? at.to(Phase.REVERTING).because("it was cancelled") : at.to(Phase.APPLIED);
        } catch (Setback setback) {
            return switch (setback.kind()) {
                case SUSPENDED -> at;
                case TOO_LATE -> stopped(at.to(Phase.HELD), setback);
                case FAILURE, DOUBT, DISTURBED, UNREACHABLE ->
                    at.to(Phase.REVERTING).because("in stage " + at.stage() + ", " + setback.getMessage());
            };
        }
    }

    private Position revert(Position at) {
        Leg leg = new Leg(board, plan, at.stage(), false, excused);
        try {
            Optional<String> trouble = tryToReach(leg);
            return at.stage() > 1 ? at.to(Phase.REVERTING, at.stage() - 1) : verdict(at, leg, trouble);
        } catch (Setback setback) {
            return switch (setback.kind()) {
                case SUSPENDED -> at;
                case TOO_LATE -> stopped(at.to(Phase.HELD), setback);
                case FAILURE, DOUBT, DISTURBED, UNREACHABLE -> stopped(at.to(Phase.ROLLBACK_FAILED), setback);
            };
        }
    }

    /** A stage that cannot be undone in full does not end the rollback: the next may get past what is in the way. */
    private Optional<String> tryToReach(Leg leg) throws Setback {
        try {
            mover.reach(leg);
            return Optional.empty();
        } catch (Setback setback) {
            if (!setback.isMendable()) {
                throw setback;
            }
            journal.note("a stage could not be undone in full: " + setback.getMessage());
            return Optional.ofNullable(setback.getMessage());
        }
    }

    /** Rolled back means that the start's links are patched, none of the plan's are left, and dark ones split nothing. */
    private Position verdict(Position at, Leg lastLeg, Optional<String> trouble) throws Setback {
        Reading now = lookout.look();
        Survey survey = survey(now);
        Difference left = survey.differenceFrom(plan.start());
        boolean connected = survey.isConnected(board.cluster());
        boolean splitByDarkness = !new Connectivity(board, plan.start())
                .needed(plan.start().links(), left.dark())
                .isEmpty();
        if (lastLeg.outstanding(now).isEmpty() && !splitByDarkness) {
            return at.to(Phase.ROLLED_BACK).leaving(left.isNone() ? null : left, connected);
        }
        return at.to(Phase.ROLLBACK_FAILED)
                .because("on the way back, " + trouble.orElse("dark links left switches separated"))
                .leaving(left, connected);
    }

    private Position stopped(Position end, Setback setback) {
        Reading last = lookout.lastSeen();
        Position stop = end.because(setback.getMessage());
        if (last != null) {
            Survey survey = survey(last);
            stop = stop.leaving(survey.differenceFrom(plan.start()), survey.isConnected(board.cluster()));
        }
        return setback.kind() == Setback.Kind.UNREACHABLE ? stop.withoutContact() : stop;
    }

    private Survey survey(Reading reading) {
        return Survey.of(board, reading, plan.start().links());
    }
}

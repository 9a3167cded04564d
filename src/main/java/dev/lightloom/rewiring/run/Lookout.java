package dev.lightloom.rewiring.run;

import dev.lightloom.optical.Command;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.Timings;
import dev.lightloom.rewiring.Patchboard;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Knows what a cluster's optical ports hold. A reading stands until a command goes out or the executor waits. */
final class Lookout {
    private static final double FIRST_POLL = 0.05;
    private static final double LONGEST_POLL = 1;

    private final Patchboard board;
    private final Sessions sessions;
    private final Journal journal;
    private final Pacer pacer;

    private @Nullable Reading last;
    private boolean lastIsCurrent;

    /** A command that got no answer, and may yet take effect. */
    private @Nullable Command inDoubt;

    Lookout(Patchboard board, Sessions sessions, Journal journal, Pacer pacer) {
        this.board = board;
        this.sessions = sessions;
        this.journal = journal;
        this.pacer = pacer;
    }

    @Nullable
    Reading lastSeen() {
        return last;
    }

    /** Before anything has changed, so that a switch which is out of reach is soon given up. */
    Reading firstLook() throws Setback {
        return keep(sessions.readAtRest());
    }

    /** What the switches hold. A command in doubt is first given as long again to take effect. */
    Reading look() throws Setback {
        Command command = inDoubt;
        if (command != null) {
            read();
            poll(command::showsIn, sessions.longest(timings -> timings.patienceFor(command)));
            inDoubt = null;
        }
        return read();
    }

    /** The command is in doubt until it is {@link #answered}. */
    void sent(Command command) {
        inDoubt = command;
        lastIsCurrent = false;
    }

    void answered() {
        inDoubt = null;
    }

    Reading awaitEffects(List<Command> commands) throws Setback {
        return await(now -> commands.stream().allMatch(command -> command.showsIn(now)));
    }

    /** The first reading that meets the condition, or the last in the time that a link has to come up. */
    Reading await(Predicate<Reading> condition) throws Setback {
        return poll(condition, sessions.longest(Timings::linkUp));
    }

    void sleep(double seconds) {
        lastIsCurrent = false;
        pacer.sleep(seconds);
    }

    private Reading poll(Predicate<Reading> condition, double seconds) throws Setback {
        double deadline = pacer.now() + seconds;
        for (double pause = FIRST_POLL; ; pause = Math.min(LONGEST_POLL, 2 * pause)) {
            boolean lastChance = pacer.now() >= deadline;
            Reading now = read();
            if (condition.test(now) || lastChance) {
                return now;
            }
            sleep(pause);
        }
    }

    private Reading read() throws Setback {
        return last != null && lastIsCurrent ? last : keep(sessions.readPatiently());
    }

    private Reading keep(Reading whole) {
        Reading now = whole.only(board::touches);
        if (!now.equals(last)) {
            journal.saw(now);
        }
        last = now;
        lastIsCurrent = true;
        return now;
    }
}

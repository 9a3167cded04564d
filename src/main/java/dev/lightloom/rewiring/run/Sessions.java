package dev.lightloom.rewiring.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Command;
import dev.lightloom.optical.Denial;
import dev.lightloom.optical.Driver;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.SwitchSettings;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.dialect.Drivers;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** One session with each of a cluster's optical switches, opened when it is needed and again when it is lost. */
public final class Sessions implements AutoCloseable {
    /** Before anything has changed, a switch gets this long to answer; somebody is waiting for the verdict. */
    private static final double BRIEF_SECONDS = 2;

    private static final double STALE_SECONDS = 5;
    private static final double LONGEST_PAUSE = 5;
    private static final int LONGEST_QUOTE = 500;

    private final Map<String, SwitchSettings> settings = new TreeMap<>();
    private final Map<String, Driver> open = new HashMap<>();
    private final Drivers drivers;
    private final Pacer pacer;
    private final Consumer<String> notes;

    private enum Patience {
        NONE,
        FOR_REST,
        FOR_CONTACT_TOO
    }

    /** What a switch said to a command. */
    record Answer(boolean accepted, String text) {}

    public Sessions(List<SwitchSettings> switches, Drivers drivers, Pacer pacer, Consumer<String> notes) {
        switches.forEach(one -> settings.put(one.name(), one));
        this.drivers = drivers;
        this.pacer = pacer;
        this.notes = notes;
    }

    /** The longest that any of the switches has for this. */
    double longest(ToDoubleFunction<Timings> time) {
        return settings.values().stream()
                .map(SwitchSettings::timings)
                .mapToDouble(time)
                .max()
                .orElse(0);
    }

    /** Gives up soon, and at once on a refused login, which more tries might turn into a locked account. */
    public Reading readBriefly() throws Setback {
        return read(Patience.NONE);
    }

    /** The same, but waits for a switch that answers and is still at other work. */
    Reading readAtRest() throws Setback {
        return read(Patience.FOR_REST);
    }

    /** Keeps trying, since a fabric that is part-way depends on it. */
    Reading readPatiently() throws Setback {
        return read(Patience.FOR_CONTACT_TOO);
    }

    private Reading read(Patience patience) throws Setback {
        double began = pacer.now();
        Reading all = readEach(patience);
        // One switch kept the others waiting, whose readings have aged meanwhile.
        return settings.size() > 1 && pacer.now() - began > STALE_SECONDS ? readEach(patience) : all;
    }

    private Reading readEach(Patience patience) throws Setback {
        Reading all = Reading.EMPTY;
        for (SwitchSettings one : settings.values()) {
            all = all.and(read(one, patience));
        }
        return all;
    }

    private Reading read(SwitchSettings one, Patience patience) throws Setback {
        boolean patient = patience == Patience.FOR_CONTACT_TOO;
        double deadline = Double.NaN;
        boolean secondChance = false;
        for (int failures = 1; ; failures++) {
            try {
                Driver driver = driver(one);
                driver.awaitRest(patience != Patience.NONE);
                return driver.read();
            } catch (IOException e) {
                String problem = "optical switch '" + one.name() + "' could not be read: " + quote(one, e);
                boolean loginRefused = e instanceof Denial && !open.containsKey(one.name());
                if (failures == 1) {
                    deadline = pacer.now() + (patient ? one.timings().reconnect() : BRIEF_SECONDS);
                }
                // Each session gets one. A Calient may deny the first command after every login.
                secondChance = !secondChance && mayStillAnswer(e) && open.containsKey(one.name());
                if (!secondChance) {
                    drop(one.name());
                }
                if ((loginRefused && !patient) || (failures > 1 && pacer.now() >= deadline)) {
                    throw new Setback(Setback.Kind.UNREACHABLE, problem);
                }
                notes.accept(problem);
                pacer.sleep(Math.min(LONGEST_PAUSE, 0.5 * failures));
            }
        }
    }

    private Driver driver(SwitchSettings one) throws IOException {
        Driver driver = open.get(one.name());
        if (driver == null) {
            driver = drivers.open(one);
            open.put(one.name(), driver);
            notes.accept("logged in to optical switch '" + one.name() + "'");
        }
        return driver;
    }

    /** The commands for a stage's additions. The switches must just have been read. */
    public List<Command> connect(List<Circuit> circuits) {
        return commands(circuits, Circuit::opticalSwitch, Driver::connect);
    }

    /** The same for its removals. */
    public List<Command> disconnect(List<Patch> patches) {
        return commands(patches, Patch::opticalSwitch, Driver::disconnect);
    }

    private <T> List<Command> commands(
            List<T> changes, Function<T, String> switchOf, BiFunction<Driver, List<T>, List<Command>> spelling) {
        List<Command> commands = new ArrayList<>();
        changes.stream()
                .collect(groupingBy(switchOf, TreeMap::new, Collectors.toList()))
                .forEach((name, own) -> commands.addAll(spelling.apply(requireNonNull(open.get(name)), own)));
        return commands;
    }

    /** Sends it once, whatever happens. */
    Answer send(Command command) throws Setback {
        SwitchSettings one = requireNonNull(settings.get(command.opticalSwitch()));
        try {
            return new Answer(
                    true, quote(one, requireNonNull(open.get(one.name())).send(command)));
        } catch (Denial e) {
            return new Answer(false, quote(one, e));
        } catch (IOException e) {
            if (!mayStillAnswer(e)) {
                drop(one.name());
            }
            throw new Setback(
                    Setback.Kind.DOUBT, "optical switch '" + one.name() + "' left a command open: " + quote(one, e));
        }
    }

    /** Such a session is worth keeping: it takes commands in order, so its next answer shows the late one done. */
    private static boolean mayStillAnswer(IOException failure) {
        return failure instanceof Denial || failure instanceof InterruptedIOException;
    }

    private static String quote(SwitchSettings one, IOException failure) {
        return quote(one, requireNonNullElse(failure.getMessage(), "the connection failed"));
    }

    /** The only way by which a switch's words get any further. */
    private static String quote(SwitchSettings one, String words) {
        String text =
                one.access().redact(words).replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }

    private void drop(String name) {
        Optional.ofNullable(open.remove(name)).ifPresent(Driver::close);
    }

    @Override
    public void close() {
        settings.keySet().forEach(this::drop);
    }
}

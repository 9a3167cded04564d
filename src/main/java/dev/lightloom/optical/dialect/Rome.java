package dev.lightloom.optical.dialect;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.lightloom.optical.Circuit;
import dev.lightloom.optical.Command;
import dev.lightloom.optical.Denial;
import dev.lightloom.optical.Driver;
import dev.lightloom.optical.Pacer;
import dev.lightloom.optical.Patch;
import dev.lightloom.optical.PortMap;
import dev.lightloom.optical.Reading;
import dev.lightloom.optical.SwitchSettings;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** ROME, whose robot works through a queue. A logical port such as A5 is the fibres E5 and W5. */
final class Rome implements Driver {
    /** The robot is given two minutes for each fibre of a link. */
    private static final double QUEUE_SECONDS = 240;

    private static final double MOMENT_SECONDS = 0.3;

    /** Not anchored to lines: where a notice fell between two rows, cutting it out has joined them. */
    private static final Pattern ROW =
            Pattern.compile("(?:(?<fibre>[EW]\\d+)\\[)?(?<place>\\d[A-Z](?<side>[EW])\\d+)\\]?"
                    + "\\s+(?:Unl|L)ocked\\s+(?<working>\\w+)\\s+(?<status>[A-Za-z]++(?: ++[A-Za-z]++)*+)\\s+\\d+"
                    + "(?: +(?:[EW]\\d+\\[)?(?<peer>\\d[A-Z][EW]\\d+)\\]?(?!\\S| +(?:Unl|L)ocked))?"
                    + "(?: +(?:(?<alias>[EW]\\d+),)?(?<logical>[A-DF-VX-Z]\\d+?)(?=\\s|$|[EW]\\d+\\[|\\d[A-Z][EW]))?");

    private static final Pattern ANY_ROW = Pattern.compile("\\s(?:Unl|L)ocked\\s");

    private static final Pattern QUEUED = Pattern.compile("\\n\\h*+\\d++\\s++[A-Z]\\d++\\s");

    private final SwitchSettings settings;
    private final PortMap ports;
    private final PromptSession session;
    private final Pacer pacer;

    /** For each patch, its two fibres as a command names them. */
    private final Map<Patch, String> fibresOf = new HashMap<>();

    private record Fibre(
            String name,
            boolean east,
            String port,
            boolean joined,
            boolean up,
            @Nullable String peer) {}

    Rome(SwitchSettings settings, PromptSession session, Pacer pacer) {
        this.settings = settings;
        this.ports = settings.ports();
        this.session = session;
        this.pacer = pacer;
    }

    @Override
    public Reading read() throws IOException {
        Map<String, Fibre> fibres = fibres();
        fibresOf.clear();
        Set<Patch> dark = new HashSet<>();
        for (Fibre fibre : fibres.values()) {
            // A disconnected fibre may still show its last partner.
            if (fibre.joined()) {
                Fibre peer = fibres.getOrDefault(fibre.peer(), new Fibre("", !fibre.east(), "", true, false, null));
                Fibre east = fibre.east() ? fibre : peer;
                Fibre west = fibre.east() ? peer : fibre;
                ports.patch(settings.name(), east.port(), west.port()).ifPresent(patch -> {
                    fibresOf.put(patch, east.name() + " from " + west.name());
                    if (!fibre.up()) {
                        dark.add(patch);
                    }
                });
            }
        }
        return new Reading(Set.copyOf(fibresOf.keySet()), dark);
    }

    /** By their places in the matrix. */
    private Map<String, Fibre> fibres() throws IOException {
        String table = PromptSession.withoutNotices(ask("port show"));
        Map<String, Fibre> fibres = new HashMap<>();
        for (Matcher row = ROW.matcher(table); row.find(); ) {
            String status = row.group("status");
            fibres.put(
                    row.group("place"),
                    new Fibre(
                            requireNonNullElse(row.group("fibre"), requireNonNullElse(row.group("alias"), "")),
                            row.group("side").equals("E"),
                            requireNonNullElse(row.group("logical"), ""),
                            !status.equalsIgnoreCase("Disconnected"),
                            status.equalsIgnoreCase("Connected")
                                    && row.group("working").equalsIgnoreCase("Enabled"),
                            row.group("peer")));
        }
        if (fibres.size() != ANY_ROW.matcher(table).results().count()) {
            throw new IOException("the table of ports has a row that cannot be read");
        }
        Map<String, Long> counts = fibres.values().stream().collect(groupingBy(Fibre::port, Collectors.counting()));
        for (int port : ports.ports()) {
            if (counts.getOrDefault(ports.input(port), 0L) != 2) {
                throw new IOException("the table of ports does not show " + ports.input(port) + " as two fibres");
            }
        }
        return fibres;
    }

    @Override
    public void awaitRest(boolean patient) throws IOException {
        double deadline = pacer.now() + (patient ? QUEUE_SECONDS : MOMENT_SECONDS);
        for (double pause = 0.05; ; pause = Math.min(3, 2 * pause)) {
            String queue = PromptSession.withoutNotices(ask("connection show pending"));
            if (queue.contains("no request in process")
                    && !QUEUED.matcher(queue).find()) {
                return;
            }
            if (!queue.contains("in process") || pacer.now() > deadline) {
                throw new IOException("its robot has not come to rest: " + queue.strip());
            }
            pacer.sleep(pause);
        }
    }

    @Override
    public List<Command> connect(List<Circuit> circuits) {
        return circuits.stream()
                .map(circuit -> new Command(
                        settings.name(), "connection create " + ends(circuit, " to "), circuit.patches(), List.of()))
                .toList();
    }

    @Override
    public List<Command> disconnect(List<Patch> patches) {
        return Batches.byCircuit(patches).stream()
                .map(halves -> new Command(
                        settings.name(),
                        "connection disconnect "
                                + (halves.size() == 2
                                        ? ends(halves.get(0).circuit(), " from ")
                                        : fibresOf.get(halves.get(0))),
                        List.of(),
                        halves))
                .toList();
    }

    private String ends(Circuit circuit, String word) {
        return ports.input(circuit.a()) + word + ports.input(circuit.b());
    }

    /** One request at a time, so that a failure leaves none in the queue. */
    @Override
    public String send(Command command) throws IOException {
        String answer = ask(command.text());
        if (!PromptSession.withoutNotices(answer).contains("request added to pending queue")) {
            throw new Denial(answer);
        }
        awaitRest(true);
        return PromptSession.withoutNotices(answer).strip();
    }

    private String ask(String command) throws IOException {
        return session.ask(command, settings.timings().timeout());
    }

    @Override
    public void close() {
        session.logOut();
    }
}

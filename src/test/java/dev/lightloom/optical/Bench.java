package dev.lightloom.optical;

import dev.lightloom.optical.dialect.Drivers;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.optical.transport.SimulatorServer;
import java.io.IOException;
import java.util.stream.Stream;

/** A simulated switch behind a connection in memory, on a clock that moves only when somebody waits. */
public final class Bench implements Pacer, Connection.Dialer {
    public static final String NAME = "lab";
    public static final String PASSWORD = "Corr3ct horse";
    public static final Timings PAPER = new Timings(1.3, 0.2, 0.08, 0, 2, 0.3, 5);

    public final SimulatedSwitch device;
    public final SwitchSettings settings;
    private double now;

    public Bench(Dialect dialect, int size, boolean replacesBusyPorts, int linksPerCommand) {
        this(NAME, dialect, size, replacesBusyPorts, linksPerCommand, PAPER);
    }

    public Bench(
            String name, Dialect dialect, int size, boolean replacesBusyPorts, int linksPerCommand, Timings timings) {
        device = new SimulatedSwitch(
                name, new SimulatedSwitch.Build(dialect, size, replacesBusyPorts, timings, "admin", PASSWORD), this);
        Access access = new Access(Transport.SSH, "unused", 22, "admin", PASSWORD, null, "unused");
        settings = new SwitchSettings(
                name, dialect, access, new PortMap(dialect, "1-" + size, null, null), timings, linksPerCommand, -30);
    }

    /** The arguments that tell a service of a Polatis switch with 24 ports, served over TCP, and then any others. */
    public static String[] arguments(SimulatorServer server, int settleSeconds, String... others) {
        Stream<String> lab = Stream.of(
                        "dialect=polatis-tl1",
                        "transport=tcp",
                        "host=127.0.0.1",
                        "port=" + server.access().port(),
                        "username=admin",
                        "password=" + PASSWORD,
                        "ports=1-24",
                        "timeout-seconds=120",
                        "settle-seconds=" + settleSeconds)
                .map(setting -> "--lightloom.optical-switches." + NAME + "." + setting);
        return Stream.concat(lab, Stream.of(others)).toArray(String[]::new);
    }

    public Drivers drivers() {
        return new Drivers(this, this);
    }

    @Override
    public double now() {
        return now;
    }

    @Override
    public void sleep(double seconds) {
        now += Math.max(seconds, 1e-9);
    }

    @Override
    public Connection dial(SwitchSettings ignored) {
        device.admitsOverSsh("admin", PASSWORD);
        return new Line();
    }

    private final class Line implements Connection {
        private final SimulatedSwitch.Terminal terminal = device.openTerminal();
        private String unread = "";

        @Override
        public void write(String text) throws IOException {
            unread += terminal.type(text);
        }

        @Override
        public String read(double seconds) throws IOException {
            String text = unread + terminal.type("");
            unread = "";
            sleep(text.isEmpty() ? seconds : 0);
            return text;
        }

        @Override
        public Exit exec(String command, double seconds) throws IOException {
            Exit exit = device.exec(command);
            if (exit == null) {
                sleep(seconds);
                throw new IOException("no answer");
            }
            return exit;
        }

        @Override
        public void close() {}
    }
}

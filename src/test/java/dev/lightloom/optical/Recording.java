package dev.lightloom.optical;

import dev.lightloom.optical.Connection.Exit;
import dev.lightloom.optical.dialect.Drivers;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Prints a fixed text in the given pieces, whatever is typed, and then falls silent. */
public final class Recording implements Connection, Pacer {
    private final Deque<String> pieces;

    private double now;

    public Recording(List<String> pieces) {
        this.pieces = new ArrayDeque<>(pieces);
    }

    public Driver open(Dialect dialect, String ports, String outputs) throws IOException {
        Access access = new Access(Transport.SSH, "unused", 22, "admin", Bench.PASSWORD, null, "unused");
        return new Drivers(settings -> this, this)
                .open(new SwitchSettings(
                        "lab", dialect, access, new PortMap(dialect, ports, null, outputs), Bench.PAPER, 16, -30));
    }

    public Driver polatis() throws IOException {
        return open(Dialect.POLATIS_TL1, "1-32", "33-64");
    }

    @Override
    public void write(String text) {}

    @Override
    public String read(double seconds) {
        now += (pieces.isEmpty() || pieces.peek().isEmpty()) ? seconds : 0;
        return pieces.isEmpty() ? "" : pieces.poll();
    }

    @Override
    public Exit exec(String command, double seconds) {
        return new Exit(0, pieces.isEmpty() ? "" : pieces.poll());
    }

    @Override
    public void close() {}

    @Override
    public double now() {
        return now;
    }

    @Override
    public void sleep(double seconds) {
        now += seconds;
    }
}

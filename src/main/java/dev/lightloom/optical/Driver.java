package dev.lightloom.optical;

import java.io.IOException;
import java.util.List;

/**
 * A logged-in session in one dialect. A {@link Denial} is an answer; any other {@link IOException} leaves open what the
 * switch did, and after an {@link java.io.InterruptedIOException} the session may still answer. Not thread-safe.
 */
public interface Driver extends AutoCloseable {
    /**
     * Comes before a reading, which would miss what a switch with a queue has yet to do.
     *
     * @param patient wait as long as a queued change may take, and not just a moment
     */
    default void awaitRest(boolean patient) throws IOException {}

    /** Every patch with an end on a configured port. A listing that cannot be read in full is an error. */
    Reading read() throws IOException;

    /** The commands that make these circuits on free ports. Call {@link #read} first. */
    List<Command> connect(List<Circuit> circuits);

    /** The commands that remove these patches and no others. Call {@link #read} first. */
    List<Command> disconnect(List<Patch> patches);

    /** Returns the switch's answer. Only {@link #read} shows what the command did. */
    String send(Command command) throws IOException;

    /** Logs out, if the switch still listens. */
    @Override
    void close();
}

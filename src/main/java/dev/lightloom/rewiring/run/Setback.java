package dev.lightloom.rewiring.run;

/** Something has kept a stage from its end. The message is a clause. */
public final class Setback extends Exception {
    private static final long serialVersionUID = 1L;

    enum Kind {
        /** The switch refused, or does not hold what it should. */
        FAILURE,
        /** A command got no answer. */
        DOUBT,
        /** Between two commands the switch changed in a way that neither explains. */
        DISTURBED,
        /** A switch could not be read, however often it was asked. */
        UNREACHABLE,
        /** Recovery is needed, and its time is over. */
        TOO_LATE,
        SUSPENDED
    }

    private final Kind kind;

    Setback(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    Kind kind() {
        return kind;
    }

    /** Whether more commands may help. */
    boolean isMendable() {
        return kind == Kind.FAILURE || kind == Kind.DOUBT || kind == Kind.DISTURBED;
    }
}

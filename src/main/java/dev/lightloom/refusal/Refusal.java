package dev.lightloom.refusal;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A request that cannot be met, through no fault of the program. The message goes to the user as it is, so it names
 * the field or line, the value and a likely fix.
 */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why the request was turned down. */
    public enum Kind {
        UNREADABLE,
        FORBIDDEN,
        UNKNOWN,
        CONFLICT,
        TOO_LARGE,
        IMPOSSIBLE,
        BUSY
    }

    private final Kind kind;

    @FormatMethod
    private Refusal(Kind kind, String format, @Nullable Object... values) {
        super(String.format(Locale.ROOT, format, values));
        this.kind = kind;
    }

    /** The input is not in the form that was expected. */
    @FormatMethod
    public static Refusal unreadable(String format, @Nullable Object... values) {
        return new Refusal(Kind.UNREADABLE, format, values);
    }

    /** The caller's role does not allow it. */
    @FormatMethod
    public static Refusal forbidden(String format, @Nullable Object... values) {
        return new Refusal(Kind.FORBIDDEN, format, values);
    }

    /** The resource that the path names does not exist. */
    @FormatMethod
    public static Refusal unknown(String format, @Nullable Object... values) {
        return new Refusal(Kind.UNKNOWN, format, values);
    }

    /** The present state of a resource forbids the request. */
    @FormatMethod
    public static Refusal conflict(String format, @Nullable Object... values) {
        return new Refusal(Kind.CONFLICT, format, values);
    }

    /** The input is past a stated limit. */
    @FormatMethod
    public static Refusal tooLarge(String format, @Nullable Object... values) {
        return new Refusal(Kind.TOO_LARGE, format, values);
    }

    /** The input is readable, but asks for what cannot be. */
    @FormatMethod
    public static Refusal impossible(String format, @Nullable Object... values) {
        return new Refusal(Kind.IMPOSSIBLE, format, values);
    }

    /** There is no room for the request now; it may succeed later. */
    @FormatMethod
    public static Refusal busy(String format, @Nullable Object... values) {
        return new Refusal(Kind.BUSY, format, values);
    }

    public Kind kind() {
        return kind;
    }
}

package dev.lightloom.spark.input;

import dev.lightloom.refusal.Refusal;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How often something is wrong, and the first few cases. */
public record Faults(long count, List<String> examples) implements Serializable {
    public static final Faults NONE = new Faults(0, List.of());

    static final int MOST_EXAMPLES = 5;

    public Faults plus(String example) {
        return plus(new Faults(1, List.of(example)));
    }

    public Faults plus(Faults later) {
        return new Faults(
                count + later.count,
                examples.size() == MOST_EXAMPLES
                        ? examples
                        : Stream.concat(examples.stream(), later.examples.stream())
                                .limit(MOST_EXAMPLES)
                                .toList());
    }

    /** The count and the examples, after a name in the plural such as "Malformed rows". */
    public String describe(String what) {
        return String.format(
                Locale.ROOT,
                "%s: %,d%s\n  %s",
                what,
                count,
                count > examples.size() ? ", such as" : "",
                String.join("\n  ", examples));
    }

    void refuseAny(String what) {
        if (count > 0) {
            throw Refusal.unreadable("%s", describe(what));
        }
    }
}

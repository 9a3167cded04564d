package dev.lightloom.spark;

import dev.lightloom.refusal.Refusal;
import dev.lightloom.spark.transport.Token;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Options of the form {@code --name=value} or {@code --name value}, where a name alone means true. */
final class Arguments {
    private final Map<String, String> values = new HashMap<>();

    /** Messages never repeat what is not understood, which might be a token. */
    Arguments(List<String> words, List<String> known) {
        for (int index = 0; index < words.size(); index++) {
            if (!words.get(index).startsWith("--")) {
                throw Refusal.unreadable(
                        "Argument %d after the command is no option. Write each as --name=value.", index + 1);
            }
            String[] option = words.get(index).substring(2).split("=", 2);
            String name = option[0];
            if (name.equals("token")) {
                throw Refusal.unreadable(
                        "Spark shows arguments to others. Use --tokenFile, or set %s.", Token.VARIABLE);
            }
            if (!known.contains(name)) {
                throw Refusal.unreadable(
                        "There is no option --%s. This command has --%s.", name, String.join(", --", known));
            }
            boolean valueFollows = option.length == 1
                    && index + 1 < words.size()
                    && !words.get(index + 1).startsWith("--");
            String value = option.length == 2 ? option[1] : valueFollows ? words.get(++index) : "true";
            if (value.isBlank()) {
                throw Refusal.unreadable("--%s is empty.", name);
            }
            if (values.put(name, value) != null) {
                throw Refusal.unreadable("--%s is given twice.", name);
            }
        }
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** Refuses options that would have no effect. */
    void refuse(String reason, String... names) {
        for (String name : names) {
            if (has(name)) {
                throw Refusal.impossible("--%s %s.", name, reason);
            }
        }
    }

    @Nullable
    String text(String name) {
        return values.get(name);
    }

    String required(String name) {
        String value = values.get(name);
        if (value == null) {
            throw Refusal.unreadable("--%s is missing.", name);
        }
        return value;
    }

    long whole(String name, long least, long most) {
        String value = required(name);
        BigInteger number = value.matches("-?\\d+") ? new BigInteger(value) : null;
        if (number == null
                || number.bitLength() >= Long.SIZE
                || number.longValue() < least
                || number.longValue() > most) {
            throw Refusal.unreadable("--%s is %s, but must be a whole number from %d to %d.", name, value, least, most);
        }
        return number.longValue();
    }

    long seed(String name) {
        return has(name) ? whole(name, Long.MIN_VALUE, Long.MAX_VALUE) : 1;
    }

    @Nullable
    Double number(String name) {
        try {
            return has(name) ? Double.valueOf(required(name)) : null;
        } catch (NumberFormatException notNumber) {
            throw Refusal.unreadable("--%s is %s, but must be a number such as 0.5.", name, required(name));
        }
    }

    boolean flag(String name) {
        return has(name) && choice(name, "true", "false").equals("true");
    }

    /** The first is the default. */
    String choice(String name, String... choices) {
        String value = values.getOrDefault(name, choices[0]);
        if (!List.of(choices).contains(value)) {
            throw Refusal.unreadable("--%s is %s, but must be %s.", name, value, String.join(" or ", choices));
        }
        return value;
    }
}

package dev.lightloom.platform.json;

import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/** How the API spells Java's names. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 60;

    private Spelling() {}

    /** {@code ROLLED_BACK} is {@code rolled-back}. */
    public static String of(Enum<?> constant) {
        return ofConstant(constant.name());
    }

    public static String ofConstant(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static List<String> choices(Class<?> enumType) {
        return Arrays.stream(enumType.getEnumConstants())
                .map(constant -> of((Enum<?>) constant))
                .toList();
    }

    /** What a value of this type looks like, to follow "must be". */
    public static String expected(Class<?> type) {
        Class<?> boxed = ClassUtils.resolvePrimitiveIfNecessary(type);
        if (type.isEnum()) {
            return "one of " + String.join(", ", choices(type));
        } else if (boxed == Integer.class || boxed == Long.class) {
            return "a whole number";
        } else if (Number.class.isAssignableFrom(boxed)) {
            return "a number";
        } else if (boxed == Boolean.class) {
            return "true or false";
        } else if (type == String.class) {
            return "text in quotes";
        } else if (type == UUID.class) {
            return "an id as the service gave it (a UUID)";
        } else if (type == Instant.class) {
            return "a time such as 2030-01-31T12:00:00Z";
        }
        return type.isArray() || Collection.class.isAssignableFrom(type) ? "a list in [ ]" : "an object in { }";
    }

    /** A user's value, short enough for a message. */
    public static String quote(@Nullable Object value) {
        String text = String.valueOf(value);
        return "'"
                + (text.codePointCount(0, text.length()) > LONGEST_QUOTE
                        ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..."
                        : text)
                + "'";
    }

    /** Suggests the known name that a user probably meant, or else lists them all. */
    public static String suggest(String unknown, Collection<String> known) {
        String typed = unknown.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
        Function<String, Integer> distance =
                name -> LevenshteinDistance.getDefaultInstance().apply(typed, name.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(name -> distance.apply(name) <= Math.max(1, name.length() / 3))
                .min(Comparator.comparing(distance))
                .map(name -> "Did you mean '" + name + "'?")
                .orElseGet(() -> known.isEmpty() ? "Leave it out." : "Use one of: " + String.join(", ", known) + ".");
    }
}

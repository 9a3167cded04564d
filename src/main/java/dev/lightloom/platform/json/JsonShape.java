package dev.lightloom.platform.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.lightloom.refusal.Refusal;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.core.Nullness;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.annotation.JsonDeserialize;

/**
 * Checks JSON against the record that it is to become, so that nothing is dropped, rounded or guessed. A component is
 * required unless it is {@code @Nullable}. Jackson's own checks would call a misspelt field a missing one.
 */
public final class JsonShape {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (RecordComponent component : type.getRecordComponents()) {
                JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
                fields.put(
                        renamed == null || renamed.value().isEmpty() ? component.getName() : renamed.value(),
                        new Field(
                                ResolvableType.forType(component.getGenericType()),
                                Nullness.forMethodReturnType(component.getAccessor()) != Nullness.NULLABLE));
            }
            return fields;
        }
    };

    private record Field(ResolvableType type, boolean required) {}

    private JsonShape() {}

    public static List<String> requiredFields(Class<?> recordType) {
        return FIELDS.get(recordType).entrySet().stream()
                .filter(field -> field.getValue().required())
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * Throws a refusal that names the first thing wrong.
     *
     * @param path where the value stands, as in {@code links[2].a}; empty for the whole body
     */
    public static void check(String path, JsonNode value, ResolvableType type) {
        Class<?> raw = ClassUtils.resolvePrimitiveIfNecessary(type.toClass());
        if (raw.isAnnotationPresent(JsonDeserialize.class)) {
            return;
        }
        if (!fits(value, raw)) {
            boolean overflows = value.canConvertToExactIntegral() && (raw == Integer.class || raw == Long.class);
            throw Refusal.unreadable(
                    "%s is %s, but must be %s%s.",
                    path.isEmpty() ? "The body" : path,
                    value.isString() ? "the text " + Spelling.quote(value.asString()) : Spelling.quote(value),
                    Spelling.expected(raw),
                    overflows ? " with fewer digits" : "");
        }
        if (value.isString() && value.asString().codePoints().anyMatch(JsonShape::cannotBeStored)) {
            throw Refusal.unreadable("%s holds the character U+0000 or half of a surrogate pair. Remove it.", path);
        }
        if (raw.isRecord()) {
            checkFields(path.isEmpty() ? "" : path + ".", value, FIELDS.get(raw));
        } else if (Map.class.isAssignableFrom(raw)) {
            value.forEachEntry(
                    (key, entry) -> check(path + "." + key, entry, type.asMap().getGeneric(1)));
        } else if (value.isArray()) {
            ResolvableType element = raw.isArray()
                    ? type.getComponentType()
                    : type.asCollection().getGeneric();
            for (int index = 0; index < value.size(); index++) {
                check(path + "[" + index + "]", value.get(index), element);
            }
        }
    }

    private static void checkFields(String prefix, JsonNode object, Map<String, Field> fields) {
        for (String name : object.propertyNames()) {
            if (!fields.containsKey(name)) {
                throw Refusal.unreadable(
                        "Unknown field %s. %s", Spelling.quote(prefix + name), Spelling.suggest(name, fields.keySet()));
            }
        }
        fields.forEach((name, field) -> {
            if (object.hasNonNull(name)) {
                check(prefix + name, object.get(name), field.type());
            } else if (field.required()) {
                throw Refusal.unreadable(
                        "%s%s is missing. Add it, as %s.",
                        prefix, name, Spelling.expected(field.type().toClass()));
            }
        });
    }

    private static boolean fits(JsonNode value, Class<?> type) {
        if (type == Integer.class) {
            return value.canConvertToExactIntegral() && value.canConvertToInt();
        } else if (type == Long.class) {
            // 1e6 is a whole number, but past 2^53 a number with a fraction or exponent has lost digits already.
            return value.isIntegralNumber()
                    ? value.canConvertToLong()
                    : value.canConvertToExactIntegral() && Math.abs(value.asDouble()) <= 0x1p53;
        } else if (Number.class.isAssignableFrom(type)) {
            return value.isNumber() && Double.isFinite(value.numberValue().doubleValue());
        } else if (type == Boolean.class) {
            return value.isBoolean();
        } else if (type == String.class) {
            return value.isString();
        } else if (type == UUID.class) {
            return value.isString() && ID.matcher(value.asString()).matches();
        } else if (type == Instant.class) {
            return value.isString() && isTime(value.asString());
        } else if (type.isEnum()) {
            return value.isString() && Spelling.choices(type).stream().anyMatch(value.asString()::equalsIgnoreCase);
        } else if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return value.isArray();
        }
        return (type.isRecord() || Map.class.isAssignableFrom(type)) ? value.isObject() : !value.isNull();
    }

    private static boolean cannotBeStored(int codePoint) {
        return codePoint == 0 || Character.getType(codePoint) == Character.SURROGATE;
    }

    private static boolean isTime(String text) {
        try {
            return OffsetDateTime.parse(text).getYear() < 10_000;
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}

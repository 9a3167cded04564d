package dev.lightloom.fuzz;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Spoils a JSON value in one place at a time, at every place that its schema in the OpenAPI document allows. */
final class AwkwardValues {
    static final List<String> WHOLE_NUMBERS = List.of("0", "-1", "2147483647", "-2147483648", "9223372036854775807");
    static final List<String> FRACTIONS = List.of("0", "-1", "1e308", "1e999", "4.9e-324", "1e-12", "1e15", "NaN");

    private static final List<String> TEXTS = List.of(
            "\"\"",
            "\"a\\u0000\"",
            "\"\\ud800\"",
            "\"%s'\\\"\\n[\"",
            "\"" + "😀".repeat(99) + "\"",
            "\"" + "x".repeat(70_000) + "\"");
    private static final String HOLE = "the awkward value";
    private static final int HUGE_LIST = 5000;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final JsonNode document;
    private final Function<String, String> idForField;

    AwkwardValues(JsonNode document, Function<String, String> idForField) {
        this.document = document;
        this.idForField = idForField;
    }

    /** As JSON texts, since some are no valid JSON. */
    Stream<String> variants(String field, JsonNode value, JsonNode reference) {
        JsonNode schema = resolved(reference);
        if (schema.has("oneOf")) {
            return schema.get("oneOf").valueStream().flatMap(choice -> variants(field, sample(field, choice), choice));
        }
        if (schema.has("enum")) {
            return schema.get("enum").valueStream().map(JsonNode::toString);
        }
        return switch (schema.path("type").asString("")) {
            case "integer" -> WHOLE_NUMBERS.stream();
            case "number" -> FRACTIONS.stream();
            case "boolean" -> Stream.of("true", "false");
            case "array" ->
                ofList(field, value.isEmpty() ? sample(field, schema.get("items")) : value.get(0), value, schema);
            case "object" -> Stream.concat(Stream.of("{}"), ofFields((ObjectNode) value, schema));
            default ->
                switch (schema.path("format").asString("")) {
                    case "uuid" -> Stream.of(value.toString(), "\"" + new UUID(0, 0) + "\"");
                    case "date-time" ->
                        Stream.of(
                                "\"-999999999-01-01T00:00:00Z\"",
                                "\"0000-01-01T00:00:00Z\"",
                                "\"9999-12-31T23:59:59-18:00\"");
                    default -> TEXTS.stream();
                };
        };
    }

    private Stream<String> ofList(String field, JsonNode first, JsonNode list, JsonNode schema) {
        String rest = list.valueStream().skip(1).map(item -> "," + item).collect(joining());
        return Stream.concat(
                Stream.of(
                        "[]",
                        "[null]",
                        "[" + first + "," + first + rest + "]",
                        "[" + (first + ",").repeat(HUGE_LIST) + first + "]"),
                variants(field, first, schema.get("items")).map(item -> "[" + item + rest + "]"));
    }

    private Stream<String> ofFields(ObjectNode object, JsonNode schema) {
        return schema.path("properties").properties().stream().flatMap(property -> {
            String name = property.getKey();
            String holed = object.deepCopy().put(name, HOLE).toString();
            JsonNode value = object.has(name) ? object.get(name) : sample(name, property.getValue());
            return Stream.concat(
                            object.has(name) ? Stream.of("null") : Stream.empty(),
                            variants(name, value, property.getValue()))
                    .map(variant -> holed.replace('"' + HOLE + '"', variant));
        });
    }

    /** A plain value, with only the required fields. */
    JsonNode sample(String field, JsonNode reference) {
        JsonNode schema = resolved(reference);
        if (schema.has("oneOf") || schema.has("enum")) {
            return schema.has("enum")
                    ? schema.get("enum").get(0)
                    : sample(field, schema.get("oneOf").get(0));
        }
        return switch (schema.path("type").asString("")) {
            case "integer", "number" -> NODES.numberNode(2);
            case "boolean" -> NODES.booleanNode(true);
            case "array" -> NODES.arrayNode().add(sample(field, schema.get("items")));
            case "object" -> {
                ObjectNode object = NODES.objectNode();
                schema.path("required")
                        .forEach(name -> object.set(
                                name.asString(),
                                sample(name.asString(), schema.get("properties").get(name.asString()))));
                yield object;
            }
            default ->
                NODES.stringNode(schema.path("format").asString("").equals("uuid") ? idForField.apply(field) : "s0");
        };
    }

    JsonNode resolved(JsonNode schema) {
        return schema.has("$ref") ? document.at(schema.get("$ref").asString().substring(1)) : schema;
    }
}

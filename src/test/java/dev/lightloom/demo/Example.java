package dev.lightloom.demo;

import dev.lightloom.testing.Api;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** An operation for which the OpenAPI document has an example of everything that it requires. */
record Example(String operationId, String tag, String method, String url, Object body) {
    static List<Example> all(Api api) {
        List<Example> examples = new ArrayList<>();
        api.send("GET", "/v3/api-docs", null)
                .json()
                .get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) -> {
                    String url = withExamples(path, operation);
                    JsonNode body = operation.at("/requestBody/content").findValue("example");
                    if (!url.contains("{") && operation.has("requestBody") == (body != null)) {
                        examples.add(new Example(
                                operation.get("operationId").asString(),
                                operation.at("/tags/0").asString(),
                                method.toUpperCase(Locale.ROOT),
                                url,
                                body != null && body.isString() ? body.asString() : body));
                    }
                }));
        return examples;
    }

    /** A required parameter that has no example leaves braces in the URL. */
    private static String withExamples(String path, JsonNode operation) {
        String url = path + "?";
        for (JsonNode parameter : operation.path("parameters")) {
            String name = parameter.path("name").asString("");
            if (parameter.path("in").asString("").equals("query")
                    && (parameter.has("example") || parameter.path("required").asBoolean(false))) {
                url += name + "={" + name + "}&";
            }
            if (parameter.has("example")) {
                url = url.replace("{" + name + "}", parameter.get("example").asString());
            }
        }
        return url.substring(0, url.length() - 1);
    }
}

package dev.lightloom.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.exchange.SampleFabric;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.util.PropertyPlaceholderHelper;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Every parameter and JSON field of every operation in the OpenAPI document, with awkward values: none is a fault. */
@Tag("limits")
class RequestFuzzTest extends ServiceTest {
    /** Requests that work, by path, from which the others differ in one place. An operation without any gets a sample. */
    private static final String BODIES = """
            {"/clusters": [
               {"switches": 4, "serversPerSwitch": 2, "uplinksPerSwitch": 3, "linkGbps": 8},
               {"linkGbps": 8, "layout": {
                  "switches": [{"name": "s0", "uplinks": [{"port": 5}]}, {"name": "s1", "uplinks": [{"port": 5}]}],
                  "servers": [{"name": "h", "adapters": [{"switch": "s0", "port": 1}]}],
                  "fixedLinks": [{"a": {"switch": "s0", "port": 9}, "b": {"switch": "s1", "port": 9}}]}}],
             "/topologies": [
               {"clusterId": "${clusters}", "links": ${ring}, "placement": ["h1", "h0", "h2", "h3", "h4", "h5", "h6", "h7"]},
               {"clusterId": "${clusters}", "links": ${ring}, "routing": "tuned"}],
             "/evaluations": [{"topologyId": "${topologies}", "trafficMatrixId": "${traffic-matrices}", "explain": true}],
             "/graphs/generated": [
               {"model": "graph500", "scale": 6},
               {"model": "kronecker", "scale": 6, "edges": 99, "initiator": [[0.9, 0.5], [0.5, 0.2]]}],
             "/partitions": [{"graphId": "${graphs}", "parts": 8}],
             "/searches": [
               {"clusterId": "${clusters}", "trafficMatrixId": "${traffic-matrices}", "fromTopologyId": "${topologies}",
                "placement": "optimize", "timeLimitSeconds": 0.01},
               {"clusterId": "${clusters}", "graphId": "${graphs}", "timeLimitSeconds": 0.01}],
             "/rehearsals": [{"partitionId": "${partitions}", "topologyIds": ["${topologies}"]}],
             "/reconfigurations": [{"topologyId": "${topologies}", "fromTopologyId": "${topologies}"}],
             "/gpu-plans": [{"gpus": 2, "timeLimitSeconds": 0.01, "machines": [
               {"name": "A", "applications": [{"bytesPerSecond": 2e5, "transferBytes": 4}]}, {"name": "B"}, {"name": "C"}]}],
             "/gpu-pools": [{"gpus": 8}],
             "/gpu-pools/{poolId}/allocations": [
               {"machine": "m", "applications": [{"bytesPerSecond": 2e5, "transferBytes": 4}]}]}""";

    private static final Map<String, String> UPLOADS = Map.of(
            "/graphs",
            "0 1\n1 2\n2 0\n",
            "/traffic-matrices",
            "0,1,2,3\n1,0,2,3\n1,2,0,3\n1,2,3,0\n",
            "/partitions/imports",
            "0\n1\n".repeat(32),
            "/clusters/imports",
            SampleFabric.records().replace("4xEDR", ""),
            "/topologies/imports",
            "0 1\n1 2\n2 3\n",
            "/gpu-imports/applications",
            new String(Seeds.gpuTools().get(0), UTF_8),
            "/gpu-imports/gpus",
            "NVIDIA T4\n",
            "/gpu-imports/curve",
            new String(Seeds.gpuTools().get(2), UTF_8));

    private static final List<String> PARAMETERS = Stream.of(
                    AwkwardValues.WHOLE_NUMBERS,
                    AwkwardValues.FRACTIONS,
                    List.of("", "Infinity", "a\0", "%s'\"\n", ",", "x".repeat(5000)))
            .flatMap(List::stream)
            .distinct()
            .toList();

    /** By the name of their collection. */
    private final Map<String, String> ids = new HashMap<>();

    private final SoftAssertions softly = new SoftAssertions();
    private AwkwardValues values;
    private JsonNode bodies;
    private int sent;

    @Test
    void noAwkwardValueIsAFault() {
        JsonNode document = api.send("GET", "/v3/api-docs", null).json();
        values = new AwkwardValues(document, this::idForField);
        createResources();

        // A new revision, a cancellation or a deletion would leave less for the other requests to reach.
        for (String method : List.of("get", "patch", "post", "put")) {
            document.get("paths").forEachEntry((path, item) -> {
                if (item.has(method)) {
                    fuzz(method.toUpperCase(Locale.ROOT), path.substring("/api/v1".length()), item.get(method));
                }
            });
        }

        softly.assertAll();
        assertThat(sent).isGreaterThan(2000);
    }

    private void createResources() {
        ids.put("ring", JsonMapper.shared().writeValueAsString(Samples.ring(4, 3)));
        ids.put(
                "traffic-matrices",
                api.post("/traffic-matrices", Samples.randomTraffic(2, 1)).id());
        for (String path : List.of(
                "/clusters",
                "/topologies",
                "/graphs/generated",
                "/partitions",
                "/searches",
                "/rehearsals",
                "/reconfigurations",
                "/gpu-pools",
                "/gpu-pools/{poolId}/allocations")) {
            Api.Reply reply = api.post(filled(path), bodies().get(path).get(0));
            ids.put(path.replace("/generated", "").replaceFirst(".*/", ""), reply.id());
            if (reply.status() == 202) {
                api.awaitEnd(path + "/" + reply.id());
            }
        }
        bodies = bodies();
    }

    private JsonNode bodies() {
        return JsonMapper.shared()
                .readTree(new PropertyPlaceholderHelper("${", "}").replacePlaceholders(BODIES, this::idIn));
    }

    private String idIn(String collection) {
        return ids.getOrDefault(collection, new UUID(0, 0).toString());
    }

    private String idForField(String field) {
        return idIn(Stream.of("clusters", "topologies", "graphs", "partitions")
                .filter(collection -> field.toLowerCase(Locale.ROOT).contains(collection.substring(0, 5)))
                .findFirst()
                .orElse("traffic-matrices"));
    }

    private String filled(String path) {
        return Pattern.compile("/([a-z-]+)/\\{(id|poolId)}")
                .matcher(path)
                .replaceAll(step -> "/" + step.group(1) + "/" + idIn(step.group(1)));
    }

    private void fuzz(String method, String path, JsonNode operation) {
        JsonNode schema = operation.at("/requestBody/content/application~1json/schema");
        String key = method.equals("PUT") ? path.replace("/{id}", "") : path;
        List<JsonNode> bases = schema.isMissingNode()
                ? List.of()
                : bodies.has(key) ? bodies.get(key).valueStream().toList() : List.of(values.sample("", schema));
        String usualBody = bases.isEmpty()
                ? (method.equals("GET") ? null : UPLOADS.get(path))
                : bases.get(0).toString();

        Map<String, String> usual = new HashMap<>();
        List<JsonNode> parameters = operation
                .path("parameters")
                .valueStream()
                .map(values::resolved)
                .filter(parameter -> !parameter.get("in").asString().equals("header"))
                .toList();
        for (JsonNode parameter : parameters) {
            if (parameter.path("required").asBoolean(false)) {
                String name = parameter.get("name").asString();
                usual.put(name, values.sample(name, parameter.get("schema")).asString());
            }
        }
        for (JsonNode parameter : parameters) {
            JsonNode choices = values.resolved(parameter.get("schema")).path("enum");
            List<String> tried = choices.isMissingNode()
                    ? PARAMETERS
                    : choices.valueStream().map(JsonNode::asString).toList();
            for (String value : parameter.get("name").asString().matches("id|poolId") ? List.of("") : tried) {
                Map<String, String> changed = new HashMap<>(usual);
                changed.put(parameter.get("name").asString(), value);
                send(method, url(path, changed), usualBody);
            }
        }
        if (bodies.has(key)) {
            bases.forEach(base -> softly.assertThat(send(method, url(path, usual), base.toString()))
                    .as("%s %s", path, base)
                    .isLessThan(300));
        }
        bases.forEach(base -> values.variants("", base, schema).forEach(body -> send(method, url(path, usual), body)));
    }

    private String url(String path, Map<String, String> parameters) {
        String url = filled(path) + "?";
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            String place = "{" + parameter.getKey() + "}";
            String value = URLEncoder.encode(parameter.getValue(), UTF_8);
            url = path.contains(place) ? url.replace(place, value) : url + parameter.getKey() + "=" + value + "&";
        }
        return url.substring(0, url.length() - 1);
    }

    private int send(String method, String url, String body) {
        sent++;
        Api.Reply reply = api.send(method, "/api/v1" + url, body);
        String request =
                "%s %.200s %.600s".formatted(method, url, String.valueOf(body).replaceAll("x{99,}", "x..."));
        softly.assertThat(reply.status()).as(request).isLessThan(500);
        if (reply.status() == 202) {
            String job = reply.header("Location").substring("/api/v1".length());
            api.get(job + "?wait=0.5");
            api.post(job + "/cancel", null);
            softly.assertThat(api.awaitEnd(job).at("/problem/status").asInt(0))
                    .as("the job of %s", request)
                    .isLessThan(500);
        }
        if (reply.status() < 300 && !url.contains("=NaN") && !url.contains("=Infinity")) {
            softly.assertThat(reply.text()).as(request).doesNotContain("\"NaN\"", "Infinity\"");
        }
        return reply.status();
    }
}

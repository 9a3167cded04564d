package dev.lightloom.spark.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import java.util.function.Supplier;

/** Calls Lightloom's API from the driver. It follows no redirect, so the token goes to the given address alone. */
public final class Service {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Duration UPLOAD_TIMEOUT = Duration.ofHours(2);
    private static final int READ_ATTEMPTS = 3;

    /** With pauses that double from a second, they outlast a restart of two minutes. */
    private static final int UPLOAD_ATTEMPTS = 8;

    /** The same key is still at work, the service is busy, or it or a proxy before it has failed. */
    private static final Set<Integer> PASSING = Set.of(409, 429, 500, 502, 503, 504);

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
    private final String address;
    private final Token token;
    private final Duration firstPause;

    public Service(String address, Token token, Duration firstPause) {
        if (!isPlainAddress(address)) {
            throw Refusal.unreadable("--service must be an address such as https://lightloom.example:8080, without a"
                    + " user, a password, a query or an underscore in its host.");
        }
        this.address = address.replaceFirst("(/api/v1)?/*$", "");
        this.token = token;
        this.firstPause = firstPause;
    }

    private static boolean isPlainAddress(String address) {
        try {
            URI uri = new URI(address);
            return address.matches("https?://[^@?#]+") && uri.getHost() != null;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }

    /** Refuses a service that is out of reach, and a token that could not store a matrix. */
    public void checkMayPost() {
        JsonNode caller = get("/me");
        String role = caller.path("role").asText();
        if (!role.equals("planner") && !role.equals("operator")) {
            throw Refusal.impossible(
                    "The token of \"%s\" has the role %s, but posting a matrix takes planner or operator.",
                    caller.path("name").asText(), role);
        }
    }

    /** Reads a resource, by its path below {@code /api/v1}. */
    public JsonNode get(String path) {
        return send(request(path).timeout(TIMEOUT).build(), READ_ATTEMPTS);
    }

    public boolean hasMatrix(String id) {
        try {
            return get("/traffic-matrices/" + id).has("id");
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.UNKNOWN) {
                throw refusal;
            }
            return false;
        }
    }

    /** Returns the matrix's id. However often it is called with one key, the service stores one matrix. */
    public String postMatrix(String name, String idempotencyKey, Supplier<InputStream> content) {
        HttpRequest upload = request("/traffic-matrices?name=" + URLEncoder.encode(name, UTF_8))
                .timeout(UPLOAD_TIMEOUT)
                .header("Idempotency-Key", idempotencyKey)
                .header("Content-Type", "application/gzip")
                .POST(HttpRequest.BodyPublishers.ofInputStream(content))
                .build();
        return send(upload, UPLOAD_ATTEMPTS).required("id").asText();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address + "/api/v1" + path))
                .header("Authorization", token.authorization());
    }

    private JsonNode send(HttpRequest request, int attempts) {
        String call = request.method() + " " + request.uri();
        try {
            for (int attempt = 1; ; attempt++) {
                String failure;
                try {
                    HttpResponse<String> reply = client.send(request, HttpResponse.BodyHandlers.ofString());
                    JsonNode body = parse(reply.body());
                    if (reply.statusCode() / 100 == 2 && body.isObject()) {
                        return body;
                    }
                    failure = "was answered with " + reply.statusCode() + ": "
                            + body.path("detail").asText("is that Lightloom's address?");
                    if (!PASSING.contains(reply.statusCode())) {
                        throw reply.statusCode() == 404
                                ? Refusal.unknown("%s %s", call, failure)
                                : Refusal.impossible("%s %s", call, failure);
                    }
                } catch (IOException unreachable) {
                    failure = "got no answer (" + unreachable + ").";
                }
                if (attempt == attempts) {
                    throw Refusal.busy("After %d attempts, %s %s", attempts, call, failure);
                }
                Thread.sleep(firstPause.toMillis() << (attempt - 1));
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw Refusal.busy("%s was interrupted.", call);
        }
    }

    private static JsonNode parse(String body) {
        try {
            return JSON.readTree(body);
        } catch (JsonProcessingException notFromLightloom) {
            return JSON.missingNode();
        }
    }
}

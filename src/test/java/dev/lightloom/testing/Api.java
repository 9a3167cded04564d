package dev.lightloom.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the service as a client does. Paths are relative to {@code /api/v1}. */
public final class Api {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String origin;
    private final Map<String, String> headers;

    public Api(int port, String token) {
        // The Content-Type is the one that curl sends unless it is told otherwise.
        this(
                "http://127.0.0.1:" + port,
                Map.of("Authorization", "Bearer " + token, "Content-Type", "application/x-www-form-urlencoded"));
    }

    private Api(String origin, Map<String, String> headers) {
        this.origin = origin;
        this.headers = headers;
    }

    /** An answer, with assertions that show its body when they fail. */
    public record Reply(int status, java.net.http.HttpHeaders headers, String text) {
        public JsonNode json() {
            return JsonMapper.shared().readTree(text);
        }

        public JsonNode expect(int expectedStatus) {
            assertThat(status).as(text).isEqualTo(expectedStatus);
            return json();
        }

        /** The id of what was created or accepted. */
        public String id() {
            assertThat(status).as(text).isIn(201, 202);
            return json().get("id").asString();
        }

        public void expectProblem(int expectedStatus, String... partsOfDetail) {
            JsonNode problem = expect(expectedStatus);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            assertThat(problem.get("status").asInt()).isEqualTo(expectedStatus);
            Arrays.stream(partsOfDetail)
                    .forEach(
                            part -> assertThat(problem.get("detail").asString()).contains(part));
        }

        public String header(String name) {
            return headers.firstValue(name).orElse(null);
        }
    }

    /** Where the service listens, as in {@code http://127.0.0.1:8080}. */
    public String origin() {
        return origin;
    }

    /** A client that also sends this header; a null value leaves it out. */
    public Api with(String header, String value) {
        Map<String, String> changed = new HashMap<>(headers);
        changed.compute(header, (name, old) -> value);
        return new Api(origin, changed);
    }

    /** A client with another token. */
    public Api as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Reply get(String path) {
        return send("GET", "/api/v1" + path, null);
    }

    /** A string or bytes are sent as they are, and anything else as JSON. */
    public Reply post(String path, Object body) {
        return send("POST", "/api/v1" + path, body);
    }

    public Reply put(String path, Object body) {
        return send("PUT", "/api/v1" + path, body);
    }

    public Reply delete(String path) {
        return send("DELETE", "/api/v1" + path, null);
    }

    public Reply postMultipart(String path, String fileName, byte[] content) {
        String boundary = UUID.randomUUID().toString();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(("--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + fileName
                        + "\"\r\n\r\n")
                .getBytes(UTF_8));
        body.writeBytes(content);
        body.writeBytes(("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
        return with("Content-Type", "multipart/form-data; boundary=" + boundary).post(path, body.toByteArray());
    }

    /** The job at this path once it has ended. */
    public JsonNode awaitEnd(String path) {
        JsonNode job = get(path + "?wait=180").expect(200);
        assertThat(job.get("status").asString()).isNotIn("queued", "running");
        return job;
    }

    /** Submits a job and returns it once it has succeeded. */
    public JsonNode run(String path, Object request) {
        JsonNode job = awaitEnd(path + "/" + post(path, request).id());
        assertThat(job.get("status").asString()).as(job.toString()).isEqualTo("succeeded");
        return job;
    }

    /** Here the path is the whole path. */
    public Reply send(String method, String path, Object body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(origin + path))
                .timeout(Duration.ofMinutes(4))
                .method(method, body == null ? BodyPublishers.noBody() : BodyPublishers.ofByteArray(bytes(body)));
        headers.forEach(request::header);
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static byte[] bytes(Object body) {
        if (body instanceof byte[] bytes) {
            return bytes;
        }
        return body instanceof String text
                ? text.getBytes(UTF_8)
                : JsonMapper.shared().writeValueAsBytes(body);
    }
}

package dev.lightloom.benchmarks.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls a service; paths are below {@code /api/v1}. Its blocking connections take less of the cores that it shares with
 * the service than HttpClient's do.
 */
public record ServiceClient(String origin, Map<String, String> headers) {
    static {
        // By default a POST whose connection breaks is quietly sent again, and only five connections are kept.
        System.setProperty("sun.net.http.retryPost", "false");
        System.setProperty("http.maxConnections", "64");
    }

    public static ServiceClient of(String origin, String token) {
        return new ServiceClient(origin, Map.of("Authorization", "Bearer " + token, "Accept", "*/*"));
    }

    /** A body that is written while the request is under way. */
    public interface Streamed extends IOConsumer<OutputStream> {}

    public static final class Reply {
        private final int status;
        private final byte[] body;

        private Reply(int status, byte[] body) {
            this.status = status;
            this.body = body;
        }

        public int status() {
            return status;
        }

        public int size() {
            return body.length;
        }

        public String text() {
            return new String(body, UTF_8);
        }

        public Reply orThrow() {
            if (status >= 300) {
                throw new IllegalStateException(text());
            }
            return this;
        }

        public JsonNode json() {
            return JsonMapper.shared().readTree(orThrow().body);
        }
    }

    public ServiceClient with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new ServiceClient(origin, more);
    }

    public JsonNode get(String path) {
        return send("GET", path, null).json();
    }

    public JsonNode post(String path, Object body) {
        return send("POST", path, body).json();
    }

    /** Returns the new resource's id. */
    public String create(String path, Object body) {
        return post(path, body).get("id").asString();
    }

    /** Submits a job, and returns it once it has succeeded. */
    public JsonNode run(String path, Object request) {
        return awaitSuccess(path + "/" + create(path, request));
    }

    public JsonNode awaitSuccess(String path) {
        JsonNode job = get(path + "?wait=3600");
        if (!job.get("status").asString().equals("succeeded")) {
            throw new IllegalStateException(path + " did not succeed: " + job.path("problem"));
        }
        return job;
    }

    /** A string, bytes or a {@link Streamed} body is sent as it is, and anything else but null as JSON. */
    public Reply send(String method, String path, Object body) {
        return exchange(method, "/api/v1" + path, body);
    }

    /** Here the path is the whole path. */
    public Reply exchange(String method, String path, Object body) {
        try {
            HttpURLConnection connection =
                    (HttpURLConnection) URI.create(origin + path).toURL().openConnection(Proxy.NO_PROXY);
            connection.setRequestMethod(method);
            headers.forEach(connection::setRequestProperty);
            if (body != null) {
                write(connection, body);
            }
            int status = connection.getResponseCode();
            try (InputStream content = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
                return new Reply(status, content == null ? new byte[0] : content.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(HttpURLConnection connection, Object body) throws IOException {
        connection.setDoOutput(true);
        if (body instanceof Streamed) {
            connection.setChunkedStreamingMode(0);
        }
        try (OutputStream out = connection.getOutputStream()) {
            if (body instanceof Streamed streamed) {
                streamed.accept(out);
            } else if (body instanceof byte[] bytes) {
                out.write(bytes);
            } else {
                out.write(
                        body instanceof String text
                                ? text.getBytes(UTF_8)
                                : JsonMapper.shared().writeValueAsBytes(body));
            }
        }
    }
}

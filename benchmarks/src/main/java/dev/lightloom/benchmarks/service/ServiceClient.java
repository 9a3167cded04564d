package dev.lightloom.benchmarks.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.http.io.entity.EntityTemplate;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;
import org.apache.hc.core5.util.Timeout;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls a service; paths are below {@code /api/v1}. Its blocking connections take less of the cores that it shares with
 * the service than those of the JDK's client do.
 */
public record ServiceClient(String origin, Map<String, String> headers) {
    /** The minimal client repeats nothing by itself. */
    private static final CloseableHttpClient HTTP =
            HttpClients.createMinimal(PoolingHttpClientConnectionManagerBuilder.create()
                    .setMaxConnPerRoute(1000)
                    .setMaxConnTotal(1000)
                    .setDefaultSocketConfig(SocketConfig.custom()
                            .setSoTimeout(Timeout.ofHours(1))
                            .build())
                    .build());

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
        ClassicRequestBuilder request = ClassicRequestBuilder.create(method).setUri(origin + path);
        headers.forEach(request::addHeader);
        if (body instanceof Streamed streamed) {
            request.setEntity(new EntityTemplate(-1, null, null, streamed::accept));
        } else if (body != null) {
            request.setEntity(bytes(body), null);
        }
        try {
            return HTTP.execute(
                    request.build(),
                    response -> new Reply(
                            response.getCode(),
                            response.getEntity() == null
                                    ? new byte[0]
                                    : EntityUtils.toByteArray(response.getEntity())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As {@link #send} would write the body; null for none. */
    public static byte[] bytes(Object body) {
        if (body == null || body instanceof byte[]) {
            return (byte[]) body;
        }
        return body instanceof String text
                ? text.getBytes(UTF_8)
                : JsonMapper.shared().writeValueAsBytes(body);
    }
}

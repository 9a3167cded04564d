package dev.lightloom.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a job's server-sent events as they come. */
public final class Events implements AutoCloseable {
    private final HttpURLConnection connection;
    private final BufferedReader lines;

    public record Event(String name, JsonNode data) {}

    private Events(HttpURLConnection connection) throws IOException {
        this.connection = connection;
        lines = new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8));
        assertThat(connection.getContentType()).startsWith("text/event-stream");
    }

    public static Events open(Api api, String job) throws IOException {
        HttpURLConnection connection = (HttpURLConnection)
                URI.create(api.origin() + "/api/v1" + job + "/events").toURL().openConnection();
        connection.setRequestProperty("Authorization", "Bearer " + ServiceTest.TOKEN);
        connection.setReadTimeout(60_000);
        return new Events(connection);
    }

    /** Null once the stream has closed. */
    public Event next() throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith("event: ")) {
                return new Event(
                        line.substring("event: ".length()),
                        JsonMapper.shared().readTree(lines.readLine().substring("data: ".length())));
            }
        }
        return null;
    }

    public Event until(Predicate<Event> wanted) throws IOException {
        Event event;
        do {
            event = next();
            assertThat(event).as("an event before the stream closes").isNotNull();
        } while (!wanted.test(event));
        return event;
    }

    @Override
    public void close() {
        connection.disconnect();
    }
}

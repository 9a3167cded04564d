package dev.lightloom.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class IdempotencyTest extends ServiceTest {
    private final String key = UUID.randomUUID().toString();
    private Api keyed;

    @BeforeEach
    void useKey() {
        keyed = api.with("Idempotency-Key", key);
    }

    @Test
    void concurrentRepeatsCreateOneResource(@Autowired JdbcClient jdbc) throws Exception {
        ExecutorService clients = Executors.newFixedThreadPool(8);
        Callable<Api.Reply> post = () -> keyed.post("/notes", Map.of("text", key));
        List<Future<Api.Reply>> replies = clients.invokeAll(Collections.nCopies(8, post));
        clients.shutdown();

        Api.Reply first = replies.get(0).get();
        for (Future<Api.Reply> reply : replies) {
            assertThat(reply.get().expect(201)).isEqualTo(first.json());
            assertThat(reply.get().header("Location")).endsWith(first.id());
        }
        assertThat(jdbc.sql("select count(*) from notes where text = ?")
                        .param(key)
                        .query(Integer.class)
                        .single())
                .isOne();
    }

    @Test
    void anUploadIsKnownByItsContent() {
        String id = keyed.post("/notes/uploads", "one").id();
        assertThat(keyed.postMultipart("/notes/uploads", "f", "one".getBytes(UTF_8))
                        .id())
                .isEqualTo(id);
        keyed.post("/notes/uploads", "two").expectProblem(422, "different request");
        keyed.post("/notes/uploads?name=other", "one").expectProblem(422, "different request");
    }

    @Test
    void aMultipartUploadCanBeRepeated() {
        String id = keyed.postMultipart("/notes/uploads", "f", "one".getBytes(UTF_8))
                .id();
        assertThat(keyed.postMultipart("/notes/uploads", "f", "one".getBytes(UTF_8))
                        .id())
                .isEqualTo(id);
        keyed.postMultipart("/notes/uploads", "f", "two".getBytes(UTF_8)).expectProblem(422, "different request");
    }

    @Test
    void aFormsOtherFieldsCountToo() {
        String form = """
                --b\r
                Content-Disposition: form-data; name="name"\r
                \r
                %s\r
                --b\r
                Content-Disposition: form-data; name="file"; filename="f"\r
                \r
                one\r
                --b--\r
                """;
        Api multipart = keyed.with("Content-Type", "multipart/form-data; boundary=b");
        String id = multipart.post("/notes/uploads", form.formatted("first")).id();
        assertThat(multipart.post("/notes/uploads", form.formatted("first")).id())
                .isEqualTo(id);
        multipart.post("/notes/uploads", form.formatted("second")).expectProblem(422, "different request");
    }

    @Test
    void aRefusedRequestDoesNotUseUpItsKey() {
        keyed.post("/notes", Map.of("text", "x", "parentId", key)).expectProblem(422, "parentId");
        keyed.post("/notes", Map.of("text", "x")).expect(201);
    }

    @Test
    void aRepeatedJobRunsOnce() {
        JsonNode job = keyed.run("/probes", Map.of("behaviour", "succeed"));
        assertThat(keyed.run("/probes", Map.of("behaviour", "succeed"))).isEqualTo(job);
    }
}

package dev.lightloom.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ConventionsTest extends ServiceTest {
    @Test
    void dataNeedsTheToken() {
        Api anonymous = api.with("Authorization", null);
        anonymous.get("/notes").expectProblem(401, "Bearer");
        anonymous
                .with("Idempotency-Key", "k")
                .post("/notes", Map.of("text", "x"))
                .expectProblem(401);
        api.with("Authorization", "Bearer wrong").get("/notes").expectProblem(401);
        for (String open : List.of("/actuator/health/readiness", "/v3/api-docs", "/swagger-ui/index.html")) {
            assertThat(anonymous.send("GET", open, null).status()).as(open).isEqualTo(200);
        }
    }

    @Test
    void aResourceIsCreatedReadAndDeleted() {
        Api.Reply created = api.post("/notes", Map.of("name", "größe", "text", "a=b&c"));
        String path = "/notes/" + created.id();
        assertThat(created.header("Location")).isEqualTo("/api/v1" + path);
        assertThat(api.get(path).expect(200)).isEqualTo(created.json());
        assertThat(created.json().get("name").asString()).isEqualTo("größe");

        String child = api.post("/notes", Map.of("text", "x", "parentId", created.id()))
                .id();
        api.delete(path).expectProblem(409, "notes " + child);
        api.delete("/notes/" + child).expect(204);
        api.delete(path).expect(204);
        api.get(path).expectProblem(404, "No note has the id " + created.id());
        api.delete(path).expectProblem(404);
        api.post("/notes", Map.of("text", "x", "parentId", child)).expectProblem(422, "parentId", child);
    }

    @Test
    void pagesRunNewestFirstWhateverIsAddedMeanwhile() {
        List<String> ids = Stream.generate(
                        () -> api.post("/notes", Map.of("text", "x")).id())
                .limit(4)
                .toList();
        JsonNode first = api.get("/notes?limit=2").expect(200);
        api.post("/notes", Map.of("text", "late")).id();
        api.delete("/notes/" + ids.get(2)).expect(204);
        JsonNode second = api.get(
                        "/notes?limit=2&cursor=" + first.get("nextCursor").asString())
                .expect(200);

        assertThat(first.findValuesAsString("id")).containsExactly(ids.get(3), ids.get(2));
        assertThat(second.findValuesAsString("id")).containsExactly(ids.get(1), ids.get(0));
        assertThat(api.get("/notes?limit=500").expect(200).get("nextCursor").isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"txet": "x", "txt": 1}                                  | Unknown field 'txet'. Use one of: name, text
            {"text": "x", "parent_id": 1}                            | Did you mean 'parentId'?
            {}                                                       | text is missing
            {"text": null}                                           | text is missing
            {"text": 5}                                              | text is '5', but must be text
            {"text": "x", "parentId": "7"}                           | parentId is the text '7', but must be an id
            {"text": "x", "marks": {}}                               | must be a list
            {"text": "x", "marks": [null]}                           | marks[0] is 'null'
            {"text": "x", "marks": [{}]}                             | marks[0].count is missing
            {"text": "x", "marks": [{"count": 1.5}]}                 | marks[0].count is '1.5', but must be a whole number
            {"text": "x", "marks": [{"count": "1"}]}                 | the text '1'
            {"text": "x", "marks": [{"count": 3000000000}]}          | fewer digits
            {"text": "x", "marks": [{"count": 1, "weight": 1e999}]}  | must be a number
            {"text": "x", "marks": [{"count": 1, "colour": "blue"}]} | must be one of red, sky-blue
            {"text": "x", "text": "y"}                               | Duplicate
            {"text": "x"                                             | not valid JSON at line 1
            {"text": "x"} {}                                         | not valid JSON
            {"text": "\\u0000"}                                      | U+0000
            []                                                       | The body is '[]'
            ``                                                       | The body is missing
            """)
    void aBadBodyIsExplained(String body, String detail) {
        api.post("/notes", body).expectProblem(400, detail);
    }

    @Test
    void valuesThatLoseNothingAreAccepted() {
        assertThat(api.post("/notes/marks", "{\"count\": 1e3, \"weight\": 2, \"colour\": \"Sky-Blue\"}")
                        .text())
                .isEqualTo("{\"count\":1000,\"weight\":2.0,\"colour\":\"sky-blue\"}");
        assertThat(api.post("/notes/marks?colour=sky-blue", Map.of("count", 1)).text())
                .contains("sky-blue");
    }

    @Test
    void everyOtherErrorIsAProblemToo() {
        api.get("/nothing").expectProblem(404, "/api/v1");
        api.get("/notes/7").expectProblem(404, "id is '7'");
        api.get("/notes?limit=0").expectProblem(422, "limit is 0");
        api.get("/notes?limit=many").expectProblem(400, "limit is 'many'");
        api.get("/notes?limt=5").expectProblem(400, "Did you mean 'limit'?");
        api.get("/notes?cursor=x").expectProblem(400, "nextCursor");
        api.get("/notes?cursor=%ff").expectProblem(400);
        api.get("/notes/a%2Fb").expectProblem(400);
        api.get("//notes").expectProblem(400);
        api.put("/notes", "{}").expectProblem(405, "PUT");
        api.post("/notes/marks?colour=green", Map.of("count", 1)).expectProblem(400, "red, sky-blue");
        api.post("/notes", Map.of("text", "x", "name", "n".repeat(201))).expectProblem(422, "name");
        api.post("/notes", "[".repeat(100)).expectProblem(413, "depth");
        api.post("/notes", " ".repeat(17 << 20)).expectProblem(413, "json-size");
    }

    @Test
    void textThatCannotBeStoredIsRefusedByName() {
        for (String text : List.of("\\u0000", "\\ud800")) {
            api.post("/gpu-pools", "{\"gpus\": [{\"model\": \"" + text + "\"}]}")
                    .expectProblem(400, "gpus[0].model");
        }
    }
}

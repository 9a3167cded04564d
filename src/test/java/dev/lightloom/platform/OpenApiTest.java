package dev.lightloom.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenApiTest extends ServiceTest {
    private static final Path DOCUMENT = Path.of("openapi/lightloom.yaml");

    @Test
    void everyDefaultOfAnEnumIsOneOfItsValues() {
        JsonNode document = api.send("GET", "/v3/api-docs", null).json();
        assertThat(document.findParents("default"))
                .filteredOn(schema -> schema.has("$ref"))
                .isNotEmpty()
                .allSatisfy(schema -> assertThat(
                                document.at(schema.get("$ref").asString().substring(1) + "/enum"))
                        .contains(schema.get("default")));
    }

    @Test
    void theCommittedDocumentIsTheServedOne() throws IOException {
        Api.Reply reply = api.send("GET", "/v3/api-docs.yaml", null);
        String served = reply.text();
        assertThat(reply.status()).as(served).isEqualTo(200);
        if (Boolean.getBoolean("openapi.write")) {
            Files.writeString(DOCUMENT, served);
        }
        assertThat(Files.readAllLines(DOCUMENT))
                .withFailMessage("%s has drifted. Run: mvn test -Dtest=OpenApiTest -Dopenapi.write", DOCUMENT)
                .isEqualTo(served.lines().toList());
    }
}

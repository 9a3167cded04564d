package dev.lightloom.platform.json;

import dev.lightloom.platform.Limits;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Checks the size, syntax and shape of every {@code @RequestBody} before it is bound. */
@ControllerAdvice
final class JsonBodies extends RequestBodyAdviceAdapter {
    private static final int READ_STEP = 1 << 16;

    /** The body, the buffer that it grew in, and its texts once in the tree and once in the records. */
    private static final int HEAP_PER_BYTE = 4;

    /** A node of the tree. The records that take the tree's place are smaller. */
    private static final int HEAP_PER_TOKEN = 72;

    private final JsonMapper mapper;
    private final int maxBytes;
    private final RequestBudget budget;

    JsonBodies(JsonMapper mapper, Limits limits, RequestBudget budget) {
        this.mapper = mapper;
        this.maxBytes = Math.toIntExact(limits.jsonSize().toBytes());
        this.budget = budget;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        HeapBudget.Claim heap = budget.open("The JSON body");
        byte[] body = read(message, heap);
        JsonShape.check("", parse(body, heap), ResolvableType.forType(type));
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return new ByteArrayInputStream(body);
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        };
    }

    private byte[] read(HttpInputMessage message, HeapBudget.Claim heap) throws IOException {
        checkSize(message.getHeaders().getContentLength());
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        InputStream sent = message.getBody();
        for (byte[] step = sent.readNBytes(READ_STEP); step.length > 0; step = sent.readNBytes(READ_STEP)) {
            checkSize((long) body.size() + step.length);
            heap.add((long) HEAP_PER_BYTE * step.length);
            body.writeBytes(step);
        }
        return body.toByteArray();
    }

    private void checkSize(long bytes) {
        if (bytes > maxBytes) {
            throw Refusal.tooLarge(
                    "The JSON body is over %,d bytes. Send less, or raise lightloom.limits.json-size.", maxBytes);
        }
    }

    /** A tree can be thirty times the size of its text, so the tokens are counted first. */
    private JsonNode parse(byte[] body, HeapBudget.Claim heap) {
        try (JsonParser tokens = mapper.createParser(body)) {
            // Finding a repeated field takes memory too, so the claim keeps pace with the count.
            while (tokens.nextToken() != null) {
                heap.add(HEAP_PER_TOKEN);
            }
            return mapper.readTree(body);
        } catch (StreamConstraintsException e) {
            throw Refusal.tooLarge(
                    "The JSON body is past a limit: %s).",
                    e.getOriginalMessage().replaceAll(", from `.*", ""));
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            // Jackson ends some messages with advice for programmers.
            String reason = e.getOriginalMessage()
                    .replaceAll("\\s*(\\((start marker|for \\w+ starting|bound as|not recognized)|: enable `).*", "");
            throw Refusal.unreadable(
                    "The body is not valid JSON%s: %s.",
                    at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr(), reason);
        }
    }
}

package dev.lightloom.platform.problem;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/**
 * Why a request or a job failed, as RFC 9457 lays it out.
 *
 * @param type always {@code about:blank}: the status says what kind of problem it is
 * @param title the status in words
 * @param status the HTTP status
 * @param detail the field or line, its value and a likely fix
 */
public record Problem(String type, String title, int status, String detail) {
    /** No message of ours is longer, unless it quotes a huge value. */
    private static final int LONGEST_DETAIL = 4000;

    public static Problem of(HttpStatusCode status, String detail) {
        HttpStatus known = HttpStatus.resolve(status.value());
        // The detail may quote a user's bytes, and PostgreSQL could not store that one.
        return new Problem(
                "about:blank",
                known == null ? "Error" : known.getReasonPhrase(),
                status.value(),
                StringUtils.abbreviateMiddle(detail, "...", LONGEST_DETAIL).replace("\0", "\\0"));
    }

    /** Answers from outside a controller. */
    public void send(HttpServletResponse response) throws IOException {
        response.setStatus(status);
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        if (status == HttpStatus.TOO_MANY_REQUESTS.value() || status == HttpStatus.SERVICE_UNAVAILABLE.value()) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "5");
        }
        response.getOutputStream().write(JsonMapper.shared().writeValueAsBytes(this));
    }
}

package dev.lightloom.platform.problem;

import static java.util.Objects.requireNonNull;

import dev.lightloom.platform.database.SqlFailure;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.refusal.Refusal;
import java.util.Optional;
import java.util.UUID;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.multipart.MaxUploadSizeExceededException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tools.jackson.core.JacksonException;

/** The one place that decides what a user is told about an exception, from a request or from a job. */
public final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    private Problems() {}

    /** A fault of the program is logged here, and its message is kept from the user. */
    public static Problem from(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return Problem.of(status(refusal.kind()), String.valueOf(refusal.getMessage()));
            }
            if (cause instanceof OutOfMemoryError) {
                LOG.error("Out of memory", error);
                return Problem.of(
                        HttpStatus.CONTENT_TOO_LARGE,
                        "The service ran out of memory. Use a smaller input, or start it with a larger heap (-Xmx).");
            }
        }
        return ofRequest(error).or(() -> ofDatabase(error)).orElseGet(() -> ofFault(error));
    }

    private static HttpStatus status(Refusal.Kind kind) {
        return switch (kind) {
            case UNREADABLE -> HttpStatus.BAD_REQUEST;
            case FORBIDDEN -> HttpStatus.FORBIDDEN;
            case UNKNOWN -> HttpStatus.NOT_FOUND;
            case CONFLICT -> HttpStatus.CONFLICT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case IMPOSSIBLE -> HttpStatus.UNPROCESSABLE_CONTENT;
            case BUSY -> HttpStatus.TOO_MANY_REQUESTS;
        };
    }

    private static Optional<Problem> ofRequest(Throwable error) {
        if (error instanceof MethodArgumentTypeMismatchException mismatch) {
            return problem(
                    mismatch.getParameter().hasParameterAnnotation(PathVariable.class)
                            ? HttpStatus.NOT_FOUND
                            : HttpStatus.BAD_REQUEST,
                    "%s is %s, but must be %s."
                            .formatted(
                                    mismatch.getName(),
                                    Spelling.quote(mismatch.getValue()),
                                    Spelling.expected(mismatch.getParameter().getParameterType())));
        } else if (error instanceof MissingServletRequestParameterException missing) {
            return problem(
                    HttpStatus.BAD_REQUEST,
                    "The query parameter %s is missing. Add it, as %s."
                            .formatted(
                                    missing.getParameterName(),
                                    Spelling.expected(requireNonNull(missing.getMethodParameter())
                                            .getParameterType())));
        } else if (error instanceof HttpMessageNotReadableException) {
            return problem(
                    HttpStatus.BAD_REQUEST,
                    error.getCause() instanceof JacksonException json
                            ? "The body cannot be read: " + json.getOriginalMessage()
                            : "The body is missing or incomplete. Send a JSON object.");
        } else if (error instanceof MaxUploadSizeExceededException) {
            return problem(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "The upload is too large. Compress it, or raise lightloom.limits.upload-size.");
        } else if (error instanceof MultipartException) {
            return problem(
                    HttpStatus.BAD_REQUEST,
                    "The multipart body is malformed or cut off. Send it again, as curl -F file=@name does.");
        } else if (error instanceof NoResourceFoundException missing) {
            return problem(
                    HttpStatus.NOT_FOUND,
                    "Nothing is at " + Spelling.quote(missing.getResourcePath())
                            + ". Paths start with /api/v1; /swagger-ui.html lists them.");
        } else if (error instanceof ErrorResponse response) {
            return Optional.of(Problem.of(
                    response.getStatusCode(), String.valueOf(response.getBody().getDetail())));
        } else if (error instanceof InvalidParameterException) {
            return problem(
                    HttpStatus.BAD_REQUEST, "The query or the multipart body is malformed. Write a literal % as %25.");
        }
        return Optional.empty();
    }

    private static Optional<Problem> ofDatabase(Throwable error) {
        return switch (SqlFailure.of(error)) {
            case OUTAGE -> problem(HttpStatus.SERVICE_UNAVAILABLE, "The database is not answering. Try again shortly.");
            case CONTENTION, DUPLICATE ->
                problem(HttpStatus.CONFLICT, "Another request was changing the same thing. Try again.");
            case BROKEN_REFERENCE ->
                problem(HttpStatus.CONFLICT, "Something that this refers to was deleted meanwhile.");
            case NUL_CHARACTER -> problem(HttpStatus.BAD_REQUEST, "A text holds the character U+0000. Remove it.");
            case OTHER -> Optional.empty();
        };
    }

    private static Problem ofFault(Throwable error) {
        UUID incident = UUID.randomUUID();
        LOG.error("Incident {}", incident, error);
        return Problem.of(
                HttpStatus.INTERNAL_SERVER_ERROR,
                "This is a fault in Lightloom. The service's log has it as incident " + incident + ".");
    }

    private static Optional<Problem> problem(HttpStatus status, String detail) {
        return Optional.of(Problem.of(status, detail));
    }
}

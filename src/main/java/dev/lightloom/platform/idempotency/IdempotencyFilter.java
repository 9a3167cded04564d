package dev.lightloom.platform.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.platform.Limits;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.limits.Turnstile;
import dev.lightloom.platform.problem.Problems;
import dev.lightloom.platform.security.Caller;
import dev.lightloom.refusal.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.ContentCachingResponseWrapper;

/**
 * Runs a POST that has an {@code Idempotency-Key} inside one transaction, which the endpoint's own join. So the key, the
 * reply and whatever was created are stored together or not at all, and a request that failed may be tried again.
 */
@Component
public final class IdempotencyFilter extends OncePerRequestFilter {
    public static final String HEADER = "Idempotency-Key";
    private static final int LONGEST_KEY = 255;
    private static final String NOT_TO_BE_STORED = "no-store";

    private final IdempotencyKeys keys;
    private final TransactionTemplate transaction;
    private final Limits limits;

    /** Each holds a connection for as long as its client takes, so half of the pool is kept for all others. */
    private final Turnstile connections;

    IdempotencyFilter(
            IdempotencyKeys keys,
            TransactionTemplate transaction,
            Limits limits,
            @Value("${spring.datasource.hikari.maximum-pool-size}") int poolSize) {
        this.keys = keys;
        this.transaction = transaction;
        this.limits = limits;
        this.connections = new Turnstile(Math.max(1, poolSize / 2), "requests with an " + HEADER);
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("POST")
                || request.getHeader(HEADER) == null
                || Caller.current().isEmpty();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException {
        // The client hears nothing until the transaction has committed.
        ContentCachingResponseWrapper held = new ContentCachingResponseWrapper(response);
        try (Turnstile.Turn ignored = connections.enter()) {
            transaction.executeWithoutResult(status -> {
                try {
                    serve(new FingerprintedRequest(request), held, chain, status);
                } catch (IOException | ServletException e) {
                    throw new IllegalStateException(e);
                }
            });
        } catch (RuntimeException e) {
            held.reset();
            Problems.from(e).send(held);
        }
        held.copyBodyToResponse();
    }

    private void serve(
            FingerprintedRequest request,
            ContentCachingResponseWrapper response,
            FilterChain chain,
            TransactionStatus status)
            throws IOException, ServletException {
        String caller = Caller.current().orElseThrow().id();
        String key = request.getHeader(HEADER);
        if (key.isBlank() || key.length() > LONGEST_KEY) {
            throw Refusal.impossible(
                    "%s has %d characters. Use 1 to %d, such as a UUID.", HEADER, key.length(), LONGEST_KEY);
        }
        Optional<IdempotencyKeys.Reply> earlier = keys.claim(caller, key);
        if (earlier.isPresent()) {
            if (!earlier.get().fingerprint().equals(request.fingerprint(limits.uploadSize()))) {
                throw Refusal.impossible(
                        "The %s %s was used for a different request. Give this one a new key.",
                        HEADER, Spelling.quote(key));
            }
            replay(earlier.get(), response);
            return;
        }
        chain.doFilter(request, response);
        if (response.getStatus() >= HttpStatus.BAD_REQUEST.value()) {
            status.setRollbackOnly();
            return;
        }
        if (NOT_TO_BE_STORED.equals(response.getHeader(HttpHeaders.CACHE_CONTROL))) {
            return; // It holds a secret. The key stays free, and the endpoint itself refuses a repeat.
        }
        keys.remember(
                caller,
                key,
                new IdempotencyKeys.Reply(
                        request.fingerprint(limits.uploadSize()),
                        response.getStatus(),
                        response.getHeader(HttpHeaders.LOCATION),
                        new String(response.getContentAsByteArray(), UTF_8)));
    }

    private static void replay(IdempotencyKeys.Reply reply, HttpServletResponse response) throws IOException {
        response.setStatus(reply.status());
        if (reply.location() != null) {
            response.setHeader(HttpHeaders.LOCATION, reply.location());
        }
        response.setHeader("Idempotent-Replayed", "true");
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.getOutputStream().write(reply.body().getBytes(UTF_8));
    }
}

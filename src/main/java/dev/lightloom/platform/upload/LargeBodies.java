package dev.lightloom.platform.upload;

import dev.lightloom.platform.Limits;
import dev.lightloom.platform.limits.Turnstile;
import dev.lightloom.platform.problem.Problems;
import dev.lightloom.refusal.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.File;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * A body that may take long to arrive waits for a turn, so that slow clients cannot take all of the server's threads.
 * A multipart one is kept on disk until its request ends, and must fit there.
 */
@Component
@Order(1)
final class LargeBodies extends OncePerRequestFilter {
    private static final int SMALL_BYTES = 1 << 16;

    private final Turnstile turnstile;

    /** The stated lengths of the multipart bodies that are under way. */
    private final AtomicLong promisedBytes = new AtomicLong();

    LargeBodies(Limits limits) {
        turnstile = new Turnstile(limits.largeBodies(), "large bodies");
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getContentLengthLong() <= SMALL_BYTES
                && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        long diskBytes = Upload.isMultipart(request) ? Math.max(0, request.getContentLengthLong()) : 0;
        long withOthers = promisedBytes.addAndGet(diskBytes);
        try (Turnstile.Turn ignored = turnstile.enter()) {
            checkDisk(request, diskBytes, withOthers);
            chain.doFilter(request, response);
        } catch (Refusal refusal) {
            Problems.from(refusal).send(response);
        } finally {
            promisedBytes.addAndGet(-diskBytes);
        }
    }

    /** Half of the free space, which leaves room for a database on the same disk. */
    private static void checkDisk(HttpServletRequest request, long bytes, long withOthers) {
        if (bytes == 0 || !(request.getServletContext().getAttribute(ServletContext.TEMPDIR) instanceof File folder)) {
            return;
        }
        long room = folder.getUsableSpace() / 2;
        String advice = "Send the file as the body, with --data-binary or -T.";
        if (bytes > room) {
            throw Refusal.tooLarge(
                    "The multipart upload of %,d bytes is too large for the service's temporary folder. %s",
                    bytes, advice);
        }
        if (withOthers > room) {
            throw Refusal.busy("Other multipart uploads fill the service's temporary folder. %s", advice);
        }
    }
}

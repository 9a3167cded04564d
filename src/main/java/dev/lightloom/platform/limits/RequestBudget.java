package dev.lightloom.platform.limits;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.platform.Limits;
import dev.lightloom.refusal.HeapBudget;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * The memory and the time of the request on the calling thread. On any other thread nothing is limited: a job has
 * claimed all that it needs before it loads anything.
 */
@Component
@Order(0)
public final class RequestBudget extends OncePerRequestFilter {
    /** An everyday request stays below this, and so is served even while a job holds the whole budget. */
    public static final long FREE_BYTES = 1 << 20;

    private static final ThreadLocal<Spending> CURRENT = new ThreadLocal<>();

    private final HeapBudget heap;
    private final Limits limits;

    RequestBudget(HeapBudget heap, Limits limits) {
        this.heap = heap;
        this.limits = limits;
    }

    private static final class Spending {
        final HeapBudget.Account memory;

        @Nullable
        Long deadlineNanos;

        Spending(HeapBudget.Account memory) {
            this.memory = memory;
        }
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        try (HeapBudget.Account memory = heap.account(FREE_BYTES)) {
            CURRENT.set(new Spending(memory));
            chain.doFilter(request, response);
        } finally {
            CURRENT.remove();
        }
    }

    /** A claim that ends when it is closed, or else when the reply has been written. */
    public HeapBudget.Claim open(String subject) {
        return memory().open(subject);
    }

    /** Claims memory until the reply has been written. */
    public void hold(String subject, long bytes) {
        open(subject).add(bytes);
    }

    /** For work that is left out if it can never fit. */
    public boolean hasRoomFor(long bytes) {
        return memory().hasRoomFor(bytes);
    }

    private HeapBudget.Account memory() {
        Spending spending = CURRENT.get();
        return spending == null ? heap.account(Long.MAX_VALUE) : spending.memory;
    }

    /** Whether the time for routing is up. It runs from the request's first call of this, and any thread may ask. */
    public BooleanSupplier outOfTime() {
        Spending spending = CURRENT.get();
        if (spending == null) {
            return () -> false;
        }
        long deadline = requireNonNullElse(
                spending.deadlineNanos, System.nanoTime() + limits.routingTime().toNanos());
        spending.deadlineNanos = deadline;
        return () -> System.nanoTime() - deadline > 0;
    }
}

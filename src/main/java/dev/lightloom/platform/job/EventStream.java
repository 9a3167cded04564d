package dev.lightloom.platform.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.MediaType;

/**
 * One client's server-sent events. Writing never blocks, as it would with Spring's emitter once a client stops reading.
 * Each event replaces the one before, so such a client costs one event of memory and later gets the newest.
 */
final class EventStream implements WriteListener, AsyncListener {
    private static final Logger LOG = LoggerFactory.getLogger(EventStream.class);

    /** Well below the idle time-outs of proxies. It is also how a client that has gone is noticed. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(10);

    private final AsyncContext exchange;
    private final ServletOutputStream out;

    /** The container completes this under a lock of its own, so that must not take ours. */
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    private String latest;
    private @Nullable String unsent;
    private boolean unflushed;
    private boolean ending;
    private long sentAtNanos = System.nanoTime();

    private EventStream(AsyncContext exchange, ServletOutputStream out, String first) {
        this.exchange = exchange;
        this.out = out;
        this.latest = first;
        this.unsent = first;
    }

    /** Call it on the request's thread. */
    static EventStream open(HttpServletRequest request, HttpServletResponse response, String first) throws IOException {
        response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
        response.setHeader("X-Accel-Buffering", "no"); // Or nginx would hold the events back.
        response.flushBuffer();
        AsyncContext exchange = request.startAsync();
        exchange.setTimeout(0);
        EventStream stream = new EventStream(exchange, exchange.getResponse().getOutputStream(), first);
        exchange.addListener(stream);
        stream.out.setWriteListener(stream);
        return stream;
    }

    /** The data must be one line. */
    static String event(String name, String data) {
        return "event: " + name + "\ndata: " + data + "\n\n";
    }

    void whenClosed(Runnable action) {
        var unused = closed.thenRun(action);
    }

    /** Does nothing if the event is the same as the last one. */
    synchronized void send(String event) {
        if (!ending && !event.equals(latest)) {
            latest = event;
            unsent = event;
            drain();
        }
    }

    synchronized void keepAlive() {
        if (!ending && unsent == null && System.nanoTime() - sentAtNanos > LONGEST_SILENCE.toNanos()) {
            unsent = ": keep-alive\n\n";
            drain();
        }
    }

    /** Closes the stream once the client has taken this event. */
    synchronized void end(String event) {
        unsent = event;
        ending = true;
        drain();
    }

    /** Whatever the client has not taken yet is dropped. */
    synchronized void close() {
        if (closed.complete(true)) {
            try {
                exchange.complete();
            } catch (IllegalStateException e) {
                LOG.debug("The container has ended the exchange already", e);
            }
        }
    }

    private synchronized void drain() {
        try {
            while (!closed.isDone() && out.isReady()) {
                if (unsent != null) {
                    out.write(unsent.getBytes(UTF_8));
                    unsent = null;
                    unflushed = true;
                    sentAtNanos = System.nanoTime();
                } else if (unflushed) {
                    out.flush();
                    unflushed = false;
                } else if (ending) {
                    close();
                } else {
                    return;
                }
            }
        } catch (IOException | RuntimeException e) {
            // The container reports the failure to onError, and may be recycling the response meanwhile.
            LOG.debug("A client of events has gone", e);
        }
    }

    @Override
    public void onWritePossible() {
        drain();
    }

    @Override
    public void onError(Throwable error) {
        close();
    }

    @Override
    public void onError(AsyncEvent event) {
        close();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        closed.complete(true);
    }

    @Override
    public void onTimeout(AsyncEvent event) {}

    @Override
    public void onStartAsync(AsyncEvent event) {}
}

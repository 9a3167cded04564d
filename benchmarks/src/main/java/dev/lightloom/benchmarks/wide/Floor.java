package dev.lightloom.benchmarks.wide;

import com.sun.net.httpserver.HttpServer;
import dev.lightloom.benchmarks.service.ServiceClient;
import dev.lightloom.benchmarks.service.Stopwatch;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** The least that a request can take: the service's round trip to its database, and its bytes over loopback. */
record Floor(double roundTripMillis, double bytesPerMilli) {
    private static final int BULK_BYTES = 8 << 20;

    static Floor measure(ServiceClient api) throws IOException {
        double roundTrip = median(api, "/actuator/health/readiness", 2000);
        byte[] bulk = new byte[BULK_BYTES];
        HttpServer bare = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        bare.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, bulk.length);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(bulk);
            }
        });
        bare.start();
        try {
            ServiceClient client =
                    ServiceClient.of("http://127.0.0.1:" + bare.getAddress().getPort(), "none");
            return new Floor(roundTrip, BULK_BYTES / median(client, "/", 30));
        } finally {
            bare.stop(0);
        }
    }

    private static double median(ServiceClient client, String path, int times) {
        Stopwatch watch = new Stopwatch();
        for (int count = 0; count < times; count++) {
            watch.time(() -> client.exchange("GET", path, null).orThrow());
        }
        return watch.percentile(50);
    }

    double millis(long bytes) {
        return roundTripMillis + bytes / bytesPerMilli;
    }
}

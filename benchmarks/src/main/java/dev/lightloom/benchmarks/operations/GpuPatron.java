package dev.lightloom.benchmarks.operations;

import static dev.lightloom.benchmarks.operations.Patron.require;

import dev.lightloom.benchmarks.service.ServiceClient;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** Machines that compete for GPUs of their own, and note which ones they have attached. */
final class GpuPatron implements Patron {
    private final Balancer api;
    private final String pool;
    private final Set<String> attached = ConcurrentHashMap.newKeySet();
    private final AtomicInteger granted = new AtomicInteger();
    private final AtomicInteger refused = new AtomicInteger();

    GpuPatron(Balancer api) {
        this.api = api;
        pool = "/gpu-pools/"
                + api.post("/gpu-pools", Map.of("gpus", 3, "rcudaShare", 0))
                        .get("id")
                        .asString();
    }

    @Override
    public void visit() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        ServiceClient.Reply reply = api.insist(
                "POST",
                pool + "/allocations",
                Map.of(
                        "machine",
                        "m",
                        "method",
                        "pcie-over-ethernet",
                        "gpuCount",
                        random.nextInt(1, 3),
                        "mayWait",
                        false));
        if (reply.status() == 409) {
            refused.incrementAndGet();
            Thread.sleep(random.nextInt(400));
            return;
        }
        granted.incrementAndGet();
        JsonNode lease = reply.json();
        lease.get("gpus").forEach(gpu -> require(attached.add(gpu.asString()), "a GPU was given twice", lease));
        Thread.sleep(random.nextInt(400));
        lease.get("gpus").forEach(gpu -> attached.remove(gpu.asString()));
        api.post(pool + "/allocations/" + lease.get("id").asString() + "/release", null);
    }

    @Override
    public String audit() {
        require(api.get(pool).get("liveAllocations").asInt() == 0, "a GPU has leaked", api.get(pool));
        require(api.all(pool + "/allocations").size() == granted.get(), "a lease is lost or stored twice", pool);
        return "%,d leases granted and %,d refused; no GPU given twice or leaked"
                .formatted(granted.get(), refused.get());
    }
}

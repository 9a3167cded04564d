package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Method;
import dev.lightloom.refusal.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Grants, queues or refuses requests, and serves the queue. */
final class Admission {
    private static final int MOST_WAITING = 1000;

    private final Ledger ledger;

    Admission(Ledger ledger) {
        this.ledger = ledger;
    }

    Allocation request(UUID id, @Nullable String name, Owner owner, Terms terms, boolean mayWait) {
        Tenant tenant = Tenant.of(
                Allocation.requested(id, name, owner, terms, ledger.now()),
                settings().curves());
        HeldBack heldBack = ledger.heldBack();
        Placer placer = new Placer(ledger.occupancy(), tenant, heldBack);
        if (!grant(tenant, placer)) {
            enqueue(tenant, placer.whyNot(tenant.gpuCount(), Method.values()), mayWait);
        } else if (!heldBack.slots().isEmpty()) {
            serveWaiting(); // The newcomer may have changed which GPUs are held back.
        }
        return ledger.live(id).allocation();
    }

    private boolean grant(Tenant tenant, Placer placer) {
        Optional<Offer> found = placer.choose(tenant.gpuCount());
        found.ifPresent(offer -> ledger.decide(
                tenant,
                tenant.allocation().placed(offer.method(), offer.gpus()).leasedFrom(ledger.now()),
                PoolDecision.Kind.GRANTED,
                placer.whyChosen(offer)));
        return found.isPresent();
    }

    private void enqueue(Tenant tenant, String why, boolean mayWait) {
        requirePossible(tenant);
        if (!mayWait) {
            throw ledger.refuse(tenant, Refusal.conflict("%s Ask again later, or let the request wait.", why));
        }
        if (ledger.line().inOrder().size() >= MOST_WAITING) {
            throw ledger.refuse(
                    tenant,
                    Refusal.busy("%s The queue is full, with %,d requests. Ask again later.", why, MOST_WAITING));
        }
        Instant endOfPatience = ledger.now().plusSeconds(settings().patienceSeconds());
        ledger.decide(tenant, tenant.allocation().queuedUntil(endOfPatience), PoolDecision.Kind.QUEUED, why);
    }

    /** Nothing may wait for what even the empty pool, with every GPU in service, could not give. */
    void requirePossible(Tenant tenant) {
        Placer empty =
                new Placer(new Occupancy(settings(), ledger.occupancy().gpus(), Map.of()), tenant, HeldBack.NOTHING);
        if (empty.choose(tenant.gpuCount()).isEmpty()) {
            String why = tenant.client()
                    .obstacle(ledger.occupancy().gpus(), tenant.gpuCount())
                    .orElseGet(() -> "Even the empty pool could not meet this request. "
                            + empty.whyNot(tenant.gpuCount(), Method.values())
                            + " Ask for less, or have an operator change the pool's settings.");
            throw ledger.refuse(tenant, Refusal.impossible("%s", why));
        }
    }

    void serveWaiting() {
        HeldBack heldBack = ledger.heldBack();
        for (Tenant tenant : List.copyOf(ledger.line().inOrder())) {
            if (grant(tenant, new Placer(ledger.occupancy(), tenant, heldBack))) {
                heldBack = ledger.heldBack();
            }
        }
    }

    private PoolSettings settings() {
        return ledger.occupancy().settings();
    }
}

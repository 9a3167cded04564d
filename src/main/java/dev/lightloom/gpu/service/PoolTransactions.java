package dev.lightloom.gpu.service;

import static java.util.Objects.requireNonNull;

import dev.lightloom.gpu.pool.Pool;
import dev.lightloom.gpu.pool.PoolDecision;
import dev.lightloom.gpu.store.PoolStore;
import dev.lightloom.refusal.Refusal;
import java.time.Clock;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work on a pool under its lock, and stores what the work changed. */
@Component
final class PoolTransactions {
    private final PoolStore store;
    private final TransactionTemplate transaction;
    private final TaskScheduler scheduler;
    private final Clock clock;

    PoolTransactions(PoolStore store, TransactionTemplate transaction, TaskScheduler scheduler, Clock clock) {
        this.store = store;
        this.transaction = transaction;
        this.scheduler = scheduler;
        this.clock = clock;
    }

    /** The work must let no part of the pool escape but immutable values. A refusal is thrown once its record is stored. */
    <T> T on(UUID poolId, Function<PoolStore.Locked, T> work) {
        boolean nested = TransactionSynchronizationManager.isActualTransactionActive();
        Supplier<T> outcome = transaction.execute(status -> {
            PoolStore.Locked locked = store.lock(poolId);
            Pool pool = locked.pool();
            pool.advanceTo(clock.instant());
            locked = store.save(locked, pool.takeChanges());
            try {
                T result = work.apply(locked);
                store.keep(store.save(locked, pool.takeChanges()));
                return () -> result;
            } catch (Refusal refusal) {
                pool.takeChanges().decisions().forEach(refused -> recordRefusal(poolId, refused, nested));
                store.keep(locked);
                return () -> {
                    throw refusal;
                };
            }
        });
        return requireNonNull(outcome).get();
    }

    /** The transaction around a request with an idempotency key rolls back on a refusal, so another thread must write it. */
    private void recordRefusal(UUID poolId, PoolDecision refused, boolean nested) {
        if (nested) {
            var unused = scheduler.schedule(() -> store.addToHistory(poolId, refused), clock.instant());
        } else {
            store.addToHistory(poolId, refused);
        }
    }

    /** Lets leases expire and requests become overdue even if nobody touches the pool. Every replica does it; the first one wins. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void meetDeadlines() {
        store.poolsWithDeadlinesPast(clock.instant()).forEach(poolId -> on(poolId, PoolStore.Locked::version));
    }
}

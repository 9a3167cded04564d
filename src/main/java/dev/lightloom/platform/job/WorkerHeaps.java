package dev.lightloom.platform.job;

import dev.lightloom.refusal.HeapBudget;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * The heap by which compute jobs are admitted. The replica that accepts a job may be a small one that runs none, so each
 * that does run them records its budget. Any of those may take a job, and so the smallest counts.
 */
@Component
public final class WorkerHeaps implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerHeaps.class);

    /** Three renewals. A worker that was killed counts for this long. */
    private static final int LIFE_SECONDS = 15;

    private final UUID id = UUID.randomUUID();
    private final JdbcClient jdbc;
    private final HeapBudget own;
    private final boolean worksHere;
    private volatile boolean running;

    WorkerHeaps(JdbcClient jdbc, HeapBudget own, JobSettings settings) {
        this.jdbc = jdbc;
        this.own = own;
        this.worksHere = settings.workers(JobQueue.COMPUTE) > 0;
    }

    /**
     * For asking what fits, not for claims. While no worker is alive it is that of the last, and this replica's own if
     * there has never been one.
     */
    public HeapBudget budget() {
        return jdbc.sql("""
                select budget_bytes from worker_heaps
                order by case when live_until > now() then budget_bytes end, live_until desc
                limit 1""").query(Long.class).optional().map(HeapBudget::new).orElse(own);
    }

    @Scheduled(initialDelay = 5, fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    synchronized void renew() {
        if (running) {
            liveFor(LIFE_SECONDS);
        }
    }

    private void liveFor(int seconds) {
        try {
            jdbc.sql("""
                    insert into worker_heaps values (?, ?, now() + make_interval(secs => ?))
                    on conflict (id) do update set live_until = excluded.live_until""").params(id, own.limitBytes(), seconds).update();
            jdbc.sql("delete from worker_heaps where live_until < now() - interval '1 hour'")
                    .update();
        } catch (DataAccessException e) {
            LOG.warn(
                    "Cannot record this worker's heap: {}",
                    e.getMostSpecificCause().getMessage());
        }
    }

    @Override
    public void start() {
        running = worksHere;
        renew();
    }

    @Override
    public synchronized void stop() {
        running = false;
        liveFor(0);
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}

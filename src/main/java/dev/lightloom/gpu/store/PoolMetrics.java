package dev.lightloom.gpu.store;

import dev.lightloom.platform.metrics.StoredGauge;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Each pool's GPUs and leases. They are read without the pool's lock, and released allocations are not read at all. */
@Configuration(proxyBeanMethods = false)
class PoolMetrics {
    @Bean
    static StoredGauge gpusByState() {
        return new StoredGauge("lightloom_pool_gpus", "GPUs by state", """
                select p.id as pool, p.name, lower(replace(s.state, '_', '-')) as state, count(d.name) as value
                from gpu_pools p
                cross join (values ('IN_SERVICE'), ('CORDONED'), ('DRAINING'), ('FAILED')) s (state)
                left join gpu_devices d on d.pool_id = p.id and d.state = s.state
                group by p.id, s.state""");
    }

    @Bean
    static StoredGauge heldGpus() {
        return new StoredGauge("lightloom_pool_gpus_held", "GPUs that at least one machine holds", """
                select p.id as pool, p.name, count(d.name) as value
                from gpu_pools p left join gpu_devices d on d.pool_id = p.id and d.holders > 0
                group by p.id""");
    }

    @Bean
    static StoredGauge allocationsByStatus() {
        return new StoredGauge("lightloom_pool_allocations", "Allocations that are not released", """
                select p.id as pool, p.name, lower(s.status) as status, count(a.id) as value
                from gpu_pools p
                cross join (values ('WAITING'), ('ACTIVE'), ('EXPIRED')) s (status)
                left join gpu_allocations a on a.pool_id = p.id and a.status = s.status and a.live
                group by p.id, s.status""");
    }

    @Bean
    static StoredGauge longestWaitForGpus() {
        return new StoredGauge("lightloom_pool_oldest_wait_seconds", "The age of the oldest request that waits", """
                select p.id as pool, p.name, greatest(0, extract(epoch from now() - min(a.created_at))) as value
                from gpu_pools p left join gpu_allocations a on a.pool_id = p.id and a.status = 'WAITING'
                group by p.id""");
    }
}

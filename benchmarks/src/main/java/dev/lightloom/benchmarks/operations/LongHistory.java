package dev.lightloom.benchmarks.operations;

import dev.lightloom.benchmarks.service.ServiceClient;
import dev.lightloom.benchmarks.service.Stopwatch;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Times lists as the stored searches grow from 100 to 100,000. Those are copies of a real one, made in SQL. */
final class LongHistory {
    private static final int READS = 300;

    private LongHistory() {}

    static void measure(ServiceClient api, JdbcClient jdbc, String searchId) {
        for (int searches : new int[] {100, 100_000}) {
            grow(jdbc, searchId, searches);
            String secondPage = api.get("/searches").get("nextCursor").asString();
            System.out.printf("With %,d searches stored:%n", searches);
            time(api, "the first page", "/api/v1/searches");
            time(api, "the next page", "/api/v1/searches?cursor=" + secondPage);
            time(api, "those that are running", "/api/v1/searches?status=running");
            time(api, "the partitions, which share their table", "/api/v1/partitions");
            time(api, "the metrics", "/actuator/prometheus");
        }
    }

    private static void grow(JdbcClient jdbc, String searchId, int searches) {
        jdbc.sql("""
                        with copies as (
                            insert into jobs
                            select copy.* from jobs, generate_series((select count(*) from searches) + 1, :searches) number,
                                jsonb_populate_record(jobs, jsonb_build_object(
                                    'id', md5(number::text), 'created_at', now() + number * interval '1 microsecond')) copy
                            where jobs.id = :id::uuid
                            returning id)
                        insert into searches
                        select copy.* from searches, copies, jsonb_populate_record(searches, to_jsonb(copies)) copy
                        where searches.id = :id::uuid""").param("id", searchId).param("searches", searches).update();
        jdbc.sql("vacuum analyze").update(); // As autovacuum would have done meanwhile.
    }

    private static void time(ServiceClient api, String what, String path) {
        Runnable read = () -> api.exchange("GET", path, null).orThrow();
        Stopwatch watch = new Stopwatch();
        for (int count = 0; count < READS; count++) {
            read.run();
        }
        for (int count = 0; count < READS; count++) {
            watch.time(read);
        }
        System.out.println("  " + what + ": " + watch);
    }
}

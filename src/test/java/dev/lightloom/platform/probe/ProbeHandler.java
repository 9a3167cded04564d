package dev.lightloom.platform.probe;

import dev.lightloom.platform.job.JobHandler;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.refusal.Refusal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
class ProbeHandler implements JobHandler<ProbeEntity> {
    record Step(int attempt) {}

    @Override
    public Class<ProbeEntity> type() {
        return ProbeEntity.class;
    }

    @Override
    public void run(ProbeEntity job, JobRun<ProbeEntity> run) throws InterruptedException {
        String result = switch (job.behaviour) {
            case SUCCEED, SUCCEED_ON_DEVICE -> "done";
            case REFUSE -> throw Refusal.impossible("Nothing fits.");
            case BREAK -> throw new IllegalStateException("an internal secret");
            case LOG -> log(run);
            case LINGER -> linger(run);
        };
        run.finish(probe -> probe.result = result);
    }

    private static String log(JobRun<ProbeEntity> run) {
        Logger log = LoggerFactory.getLogger(ProbeHandler.class);
        log.info("From the handler");
        CompletableFuture.runAsync(() -> log.info("From the pool"), run.pool()).join();
        return "done";
    }

    private static String linger(JobRun<ProbeEntity> run) throws InterruptedException {
        Optional<Step> earlier = run.lastCheckpoint(Step.class);
        if (earlier.isPresent()) {
            return "resumed from attempt " + earlier.get().attempt();
        }
        run.checkpoint(new Step(run.attemptNumber()));
        run.report(new Step(run.attemptNumber()));
        while (!run.stopRequested()) {
            Thread.sleep(5);
        }
        return "best so far";
    }
}

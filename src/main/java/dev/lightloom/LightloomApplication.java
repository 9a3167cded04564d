package dev.lightloom;

import dev.lightloom.optical.service.StandaloneSimulator;
import dev.lightloom.refusal.HeapBudget;
import java.io.IOException;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Starts the service, or a simulated switch for it to talk to. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public final class LightloomApplication {
    private LightloomApplication() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length > 0 && arguments[0].equals(StandaloneSimulator.COMMAND)) {
            StandaloneSimulator.run(arguments);
        } else {
            SpringApplication.run(LightloomApplication.class, arguments);
        }
    }

    @Bean
    static HeapBudget heapBudget() {
        return HeapBudget.ofThisHeap();
    }

    @Bean
    static Clock clock() {
        // PostgreSQL keeps microseconds, so a time reads the same before and after it is stored.
        return Clock.tick(Clock.systemUTC(), ChronoUnit.MICROS.getDuration());
    }
}

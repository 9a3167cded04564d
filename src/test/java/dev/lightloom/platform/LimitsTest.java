package dev.lightloom.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.test.context.ConfigDataApplicationContextInitializer;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class LimitsTest {
    @EnableConfigurationProperties(Limits.class)
    static class Bound {}

    @ParameterizedTest
    @CsvSource({"queued-job=5,queued-job", "queued-jobs=0,queuedJobs"})
    void aMisspeltOrImpossibleLimitStopsTheStart(String setting, String named) {
        new ApplicationContextRunner()
                .withInitializer(new ConfigDataApplicationContextInitializer())
                .withUserConfiguration(Bound.class)
                .withPropertyValues("lightloom.limits." + setting)
                .run(context -> assertThat(context).getFailure().hasStackTraceContaining(named));
    }
}

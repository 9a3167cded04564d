package dev.lightloom.optical.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.optical.Patch;
import dev.lightloom.optical.PortMap;
import dev.lightloom.optical.SwitchSettings;
import dev.lightloom.optical.Timings;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.mock.env.MockEnvironment;

/** None of these settings is ever dialled. */
class OpticalSwitchesTest {
    /** A sound TL1 switch with some settings changed; {@code key=} takes one away. */
    private static OpticalSwitches configured(String changes) {
        Map<String, String> values = new HashMap<>();
        for (String setting :
                ("dialect=polatis-tl1 transport=tcp host=127.0.0.1 username=admin password=hunter2 ports=1-8,70 "
                                + changes)
                        .strip()
                        .split(" ", -1)) {
            String[] parts = setting.split("=", 2);
            values.compute(parts[0], (key, old) -> parts[1].isEmpty() ? null : parts[1]);
        }
        MockEnvironment environment = new MockEnvironment();
        values.forEach((key, value) -> environment.setProperty("lightloom.optical-switches.lab." + key, value));
        return new OpticalSwitches(environment);
    }

    @Test
    void noneNeedBeConfigured() {
        assertThat(new OpticalSwitches(new MockEnvironment()).all()).isEmpty();
    }

    @Test
    void theDefaultsPauseAndShowNoSecret() {
        SwitchSettings lab = configured("outputs=101-108,99").get("lab");

        assertThat(lab.timings()).isEqualTo(new Timings(1.3, 0.2, 0.08, 10, 10, 10, 30));
        assertThat(PortMap.ranges(lab.ports().ports())).isEqualTo("1-8,70");
        assertThat(lab.ports().patch("lab", "2", "99")).contains(new Patch("lab", 2, 70));
        assertThat(lab.toString()).doesNotContain("hunter2");
    }

    private static MockEnvironment withVariables(Map<String, Object> variables) {
        MockEnvironment environment = new MockEnvironment();
        environment
                .getPropertySources()
                .addFirst(new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, variables));
        Map.of(
                        "dialect",
                        "polatis-tl1",
                        "transport",
                        "tcp",
                        "host",
                        "127.0.0.1",
                        "username",
                        "admin",
                        "password",
                        "old",
                        "ports",
                        "1-8")
                .forEach((key, value) -> environment.setProperty("lightloom.optical-switches.lab." + key, value));
        return environment;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"LIGHTLOOM_OPTICALSWITCHES_LAB_SETTLESECONDS", "LIGHTLOOM_OPTICAL_SWITCHES_LAB_SETTLE_SECONDS"})
    void anEnvironmentVariableOverridesTheFile(String variable) {
        assertThat(new OpticalSwitches(withVariables(Map.of(variable, "60")))
                        .get("lab")
                        .timings()
                        .settle())
                .isEqualTo(60);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LIGHTLOOM_OPTICALSWITCHES_LAB_SETLESECONDS",
                "LIGHTLOOM_OPTICALSWITCHES_LAB_SETTLE_SECONDS",
                "LIGHTLOOM_OPTICAL_SWITCHES_LAB_SETLE_SECONDS"
            })
    void aMisspeltEnvironmentVariableStopsTheStart(String variable) {
        assertThatThrownBy(() -> new OpticalSwitches(withVariables(Map.of(variable, "60"))))
                .hasMessageContaining("no setting")
                .hasMessageContaining("seconds");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            transport=                       | transport is missing
            transport=telnet                 | ssh or tcp
            dialect=sonic                    | needs ssh
            transport=ssh                    | host-key is missing
            transport=ssh host-key=hunter2   | neither a public key
            pasword=hunter2                  | no setting lightloom.optical-switches.lab.pasword
            password=hunter2;DLT-PATCH::ALL  | without ':' or ';'
            ports=8-1                        | '8-1'
            ports=1-8,3                      | repeats a port
            ports=1 port-names=ALL           | 'ALL'
            outputs=9-12                     | one for each port
            settle-seconds=-1                | settle-seconds is -1
            """)
    void aMistakeStopsTheStartAndQuotesNoSecret(String changes, String message) {
        assertThatThrownBy(() -> configured(changes))
                .hasMessageContaining("lightloom.optical-switches.lab")
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }
}

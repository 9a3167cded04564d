package dev.lightloom.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Manual;
import dev.lightloom.testing.PageTest;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ClustersAndTrafficPagesTest extends PageTest {
    @Test
    void aClusterIsDescribedCabledAndEvaluated() throws Exception {
        assertThat(follow("clusters.md")).contains("\"servers\":64,", "\"seconds\":0.8,");
    }

    @Test
    void aTableAndMonitoringFilesBecomeMatrices() throws Exception {
        Files.writeString(
                folder.resolve("traffic.csv"), Manual.text("traffic.md").split("```(csv)?\n", -1)[2]);
        for (int rank = 0; rank < 2; rank++) {
            Files.writeString(
                    folder.resolve("job." + rank + ".prof"),
                    "# POINT TO POINT\nE\t%d\t%d\t50 bytes\t1 msgs sent\n# OSC\n# COLLECTIVES\n"
                            .formatted(rank, 1 - rank));
        }

        assertThat(follow("traffic.md"))
                .contains(
                        "\"endpoints\":3,\"flows\":3,\"totalBytes\":3530.0",
                        "\"endpoints\":2,\"flows\":2,\"totalBytes\":100.0");
    }
}

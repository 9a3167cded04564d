package dev.lightloom.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.PageTest;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class GpuPagesTest extends PageTest {
    @Test
    void aPlanGivesTheSmallestTransfersAGpuOfTheirOwn() throws IOException, InterruptedException {
        assertThat(follow("gpus.md"))
                .containsPattern("\"a\",.*\"pcie-over-ethernet\"")
                .containsPattern("\"b\",(\"gpu\":\"g.\",\"method\":\"rcuda\").*\n.*\"c\",\\1");
    }

    @Test
    void aManagerLeasesWaitsRecoversAndDrains() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("gpus.csv"), """
                index, uuid, name, memory.total [MiB]
                0, GPU-1a, NVIDIA L40S, 46068 MiB
                1, GPU-2b, NVIDIA L40S, 46068 MiB
                """);
        Files.writeString(folder.resolve("rcuda.log"), """
                bandwidthTest-H2D-Paged, Bandwidth = 0.0 GB/s, Time = 0.00005 s, Size = 1000 bytes, NumDevsUsed = 1
                bandwidthTest-H2D-Paged, Bandwidth = 1.0 GB/s, Time = 0.01005 s, Size = 10000000 bytes, NumDevsUsed = 1
                """);
        Files.writeString(folder.resolve("job.csv"), """
                Total (MB),Count,Operation
                1200.500,4000,[CUDA memcpy Host-to-Device]
                """);

        assertThat(follow("leasing-gpus.md"))
                .containsSubsequence(
                        "{\"status\":\"active\",\"method\":\"rcuda\",\"gpus\":[\"gpu1-0\",\"gpu1-1\"]}",
                        "\"RCUDA_DEVICE_1\":\"gpu1:1\"",
                        "waiting: ",
                        "too little memory left",
                        "{\"action\":\"stop-processes\",\"machine\":\"node1\"}",
                        "released\n{\"name\":\"job-2\",\"status\":\"active\",\"gpus\":[\"gpu1-0\"]}\n{\"status\":\"active\"",
                        "draining\n",
                        "{\"machine\":\"node2\",\"from\":[\"gpu1-0\"],\"to\":[\"gpu1-1\"]}",
                        "released\nin-service");
    }
}

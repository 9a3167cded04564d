package dev.lightloom.gpu.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lightloom.gpu.Application;
import dev.lightloom.gpu.CurveData;
import dev.lightloom.gpu.Curves;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.refusal.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolOutputTest {
    private static final String NSYS = """
            Total (MB),Count,Avg (MB),Med (MB),Min (MB),Max (MB),StdDev (MB),Operation
            900.000,10,90.000,1.000,0.000,500.000,8.000,[CUDA memcpy Device-to-Device]
            1200.500,4000,0.300,0.007,0.000,50.000,1.000,[CUDA memcpy Host-to-Device]
            0.400,100000,0.000,0.000,0.000,0.001,0.000,[CUDA memcpy Device-to-Host]
            3.000,300,0.010,0.000,0.000,0.033,0.001,[CUDA memset]
            """;

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    /** What the tool would print for a link of 50 microseconds and 1.1 GB/s. */
    private static String sweep(String format) {
        return IntStream.range(0, 17)
                .map(power -> 1000 << power)
                .mapToObj(size -> {
                    double seconds = 50e-6 + size / 1.1e9;
                    return String.format(Locale.ROOT, format, size / seconds / 1e9, seconds, size);
                })
                .collect(Collectors.joining("\r\n", "", "\r\n"));
    }

    @Test
    void aSweepGivesItsCurveThoughSmallSizesPrintNoBandwidth() {
        FittedCurve fit = FittedCurve.read(
                bytes(
                        "[CUDA Bandwidth Test] - Starting...\n.....\n"
                                + sweep(
                                        "bandwidthTest-H2D-Paged, Bandwidth = %.1f GB/s, Time = %.5f s, Size = %d bytes, NumDevsUsed = 1")
                                + "bandwidthTest-D2D, Bandwidth = 700.0 GB/s, Time = 0.00005 s, Size = 32000000 bytes, NumDevsUsed = 1"),
                10.0);
        assertThat(fit.points()).hasSize(17);
        assertThat(fit.curve().latencySeconds()).isCloseTo(50e-6, withinPercentage(5));
        assertThat(fit.curve().bytesPerSecond()).isCloseTo(1.1e9, withinPercentage(2));
        assertThat(fit.warnings()).isEmpty();
    }

    @Test
    void theReadableLayoutIsReadBySection() {
        String heading = "   Transfer Size (Bytes)\tBandwidth(GB/s)\n";
        FittedCurve fit = FittedCurve.read(
                bytes(" Host to Device Bandwidth, 1 Device(s)\n PINNED Memory Transfers\n" + heading
                        + sweep("   %3$d\t\t\t%1$.1f") + "\n Device to Device Bandwidth, 1 Device(s)\n" + heading
                        + "   32000000\t\t\t700.0\n"),
                1.0);
        assertThat(fit.curve().bytesPerSecond()).isCloseTo(1.1e9, withinPercentage(4));
        assertThat(String.join(" ", fit.warnings())).contains("Pinned", "printed as zero", "above the link's rate");
    }

    @Test
    void nvbandwidthGivesABandwidthAndLeavesTheLatencyAssumed() {
        FittedCurve fit = FittedCurve.read(bytes("""
                WARNING: noise {
                {"nvbandwidth": {"testcases": [
                  {"name": "host_to_device_memcpy_ce", "status": "Passed", "bandwidth_matrix": [["4.25", "N/A"]]},
                  {"name": "device_to_host_memcpy_ce", "status": "Waived"},
                  {"name": "host_device_latency_sm", "status": "Passed", "bandwidth_matrix": [["650.1"]]}]}}
                WARNING: more }}"""), null);
        assertThat(fit.curve()).isEqualTo(new CurveData(null, 4.25e9, null));
        assertThat(Curves.of(fit.curve(), new CurveData(1e-5, 1e9, null)).assumptions())
                .singleElement()
                .asString()
                .contains("10 microseconds")
                .doesNotContain("GB/s");
    }

    @Test
    void anNsysReportReadsTheSameHoweverItWasSaved() {
        List<Application> expected = List.of(
                new Application("host-to-device", 120_050_000, 300_125), new Application("device-to-host", 40_000, 4));
        assertThat(Stream.of(
                        NSYS,
                        "\uFEFFProcessing [report.sqlite] with [sum.py]...\n\n" + NSYS.toUpperCase(Locale.ROOT),
                        NSYS.replace(',', ';').replace('.', ','),
                        NSYS.replaceAll("(\\d+)\\.(\\d+)", "\"$1,$2\""),
                        NSYS.replace("1200.500,4000", "\"1,200.500\",\"4,000\"")))
                .allSatisfy(text -> assertThat(NsysReport.read(bytes(text), 10).applications())
                        .isEqualTo(expected));
        assertThatThrownBy(() -> NsysReport.read(bytes(NSYS.replace('.', ',')), 10))
                .hasMessageContaining("Line 3 does not line up");
    }

    @Test
    void theOlderNsysLayoutCountsInKibibytes() {
        assertThat(NsysReport.read(
                                bytes(
                                        "Total,Operations,Average,Minimum,Maximum,Operation\n8.000,2,4.000,4.000,4.000,[CUDA memcpy HtoD]"),
                                1)
                        .applications())
                .containsExactly(new Application("htod", 8192, 4096));
    }

    @Test
    void nvidiaSmiColumnsAreFoundByName() {
        String rows = "0 MiB, NVIDIA L40S, 1, 46068 MiB\n0 MiB, NVIDIA T4, 0, [N/A]\n";
        List<Gpu> expected = List.of(
                new Gpu("rack-1", "NVIDIA L40S", 46_068, null, null, "rack", null, 1, null),
                new Gpu("rack-0", "NVIDIA T4", null, null, null, "rack", null, 0, null));
        assertThat(GpuInventory.read(
                                bytes("protected_memory.total [MiB], name, index, memory.total [MiB]\n" + rows),
                                "rack",
                                null)
                        .gpus())
                .isEqualTo(expected);
        assertThat(GpuInventory.read(bytes(rows), "rack", List.of("memory.used", "name", "index", "memory.total"))
                        .gpus())
                .isEqualTo(expected);
        assertThatThrownBy(() -> GpuInventory.read(bytes(rows), null, null))
                .hasMessageContaining("list the columns in fields");
    }

    @Test
    void aGpuIsKnownByItsUuid() {
        String looped = "uuid, name\nGPU-a, T4\nGPU-b, T4\nGPU-a, T4\nGPU-b, T4\n";
        String twoHosts = "index, uuid, name\n0, GPU-a, T4\n0, GPU-b, T4\n";

        assertThat(GpuInventory.read(bytes(looped), "rack", null).gpus())
                .extracting(Gpu::name)
                .containsExactly("rack-0", "rack-1");
        assertThatThrownBy(() -> GpuInventory.read(bytes(twoHosts), "rack", null))
                .hasMessageContaining("one host at a time");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void damagedFilesAreReadOrRefused(int seed) {
        Random random = new Random(seed);
        List<String> samples = List.of(
                NSYS,
                "name, index, memory.total [MiB]\nNVIDIA L40S, 1, 46068 MiB\n",
                sweep("bandwidthTest-H2D-Paged, Bandwidth = %.1f GB/s, Time = %.5f s, Size = %d bytes")
                        .substring(0, 900),
                "{\"nvbandwidth\":{\"testcases\":[{\"name\":\"host_to_device_memcpy_ce\",\"status\":\"Passed\",\"bandwidth_matrix\":[[\"4\"]]}]}}");
        String noise = "\",;\n0.e-[]{}9 ";
        for (int round = 0; round < 400; round++) {
            byte[] file = bytes(samples.get(round % 4));
            for (int at : random.ints(3, 0, file.length).toArray()) {
                file[at] = (byte) noise.charAt(random.nextInt(noise.length()));
            }
            assertThat(Stream.of(
                            catchThrowable(() -> NsysReport.read(file, 1)),
                            catchThrowable(() -> GpuInventory.read(file, null, null)),
                            catchThrowable(() -> FittedCurve.read(file, null))))
                    .as(new String(file, UTF_8))
                    .allMatch(thrown -> thrown == null || thrown instanceof Refusal);
        }
    }

    @Test
    void aResultWithoutItsLabelIsNotPassedOver() {
        String result = ", Bandwidth = 1.1 GB/s, Time = 0.00950 s, Size = 10000000 bytes\n";

        assertThatThrownBy(() -> FittedCurve.read(bytes("bandwidthTest-H2D" + result + "H2D" + result), null))
                .hasMessageContaining("Line 2 has a result, but no label");
    }
}

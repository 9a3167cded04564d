package dev.lightloom.traffic.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.TrafficMatrix;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrafficFileTest {
    private static final List<String> FLOWS = List.of("0>1 1500.5", "1>2 2000.0", "2>0 3.0");
    private static final String RANK_0 = """
            # POINT TO POINT
            E\t0\t1\t100 bytes\t2 msgs sent\t0,0,2
            I\t0\t1\t20 bytes\t1 msgs sent
            # OSC
            S\t0\t1\t3 bytes\t1 msgs sent
            R\t0\t1\t7 bytes\t1 msgs sent
            # COLLECTIVES
            C\t0\t1\t999 bytes\t1 msgs sent
            D\tMPI_COMM_WORLD\tprocs: 0,1
            """;
    private static final String SILENT_RANK = "# POINT TO POINT\n# OSC\n# COLLECTIVES\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,1500.5,0\n0,9,2000\n3,0,0\n",
                "\uFEFF0;1500,5;0\r\n\r\n0;0;2.000\r\n3;0;0\r\n;;\r\n",
                "0,\"1,500.5\",0,\n0,0,\"2,000\",\n3,0,0,\n",
                "0\t1\u00a0500,5\t0\n0\t0\t2e3\n3\t0\t0",
                "# saved by NumPy\n0.0  1.5005e+03 0\n  0 0 2000\n3 0 0\n",
                "Bytes by rank\nExported,2027\n\n,a,b,c\na,,1500.5,\nb,-,,2000\nc,3,,\n",
                "from\\to;c;b;a;Total\na;0;1500,5;0;1500,5\nb;2000;0;0;2000\nc;0;0;3;3\nTotal;2000;1500,5;3;3503,5\n",
                "\"a\",\"b\",\"c\"\n\"a\",0,1500.5,0\n\"b\",0,0,2000\n\"c\",3,0,0\n",
                ",0,1,2\n0,0,1500.5,0\n1,0,0,2000\n2,3,0,0\n",
                "0,1,2\n0,1500.5,0\n0,0,2000\n3,0,0\n",
                ",,,\n,0,1500.5,0\n,0,0,2000\n,3,0,0\n",
                "source,target,bytes\n0,1,1000\n2,0,3\n1,2,2000\n0,1,500.5\n1,1,8\n",
                "sep=;\nBytes ;Note;Target;SOURCE\n1500,5;x;1;0\n2000;;2;1\n3;;0;2\n3503,5;;;Total\n",
                "# src dst bytes\n0 1 1500.5\n1.0 2.0 2000\n2 0 3\n",
                "source,target,bytes\nh10,h1,3\nh1,h2,1500.5\nh2,h10,2000\n"
            })
    void oneMatrixInManyForms(String file) throws IOException {
        TrafficMatrix matrix = read(file, TrafficOptions.NONE);

        assertThat(flows(matrix)).isEqualTo(FLOWS);
        assertThat(matrix.endpoints()).isEqualTo(3);
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("\n", "empty"),
                arguments("0,NaN\n1,0\n", "Line 1, column 2"),
                arguments("0,1\n1e999,0\n", "Line 2, column 1"),
                arguments("0,n/a,1\n1,0,1\n1,1,0\n", "Line 1, column 2"),
                arguments("0,1,1\n#REF!,0,1\n1,1,0\n", "Line 2, column 1"),
                arguments("0,1\n1,0,2\n1,2,0\n", "Line 1 is a ragged row"),
                arguments("0,5,1\n1,0,2\n", "square"),
                arguments("0,1,5\n1,2,5\n2,3,5\n3,0,5\n", "source,target,bytes"),
                arguments("0;1.234\n5;0\n", "decimalMark"),
                arguments("0;1.5\n2,5;0\n", "one way"),
                arguments(",a,b\na,0,1\nB,1,0\n", "no row has"),
                arguments("0 1 2 0\n0 3 4 0\n", "snapshot=mean"),
                arguments("source,target,bytes\n", "No pair"),
                arguments("source,target,megabytes\n0,1,1\n", "column of bytes"),
                arguments("source,target,bytes\n0,1,1,5\n", "Line 2 has 4 cells"),
                arguments("source,target,bytes\n0,1,\n", "Line 2, column 3"),
                arguments("source,target,bytes\n0,-1,1\n", "whole numbers from 0"),
                arguments("source,target,bytes\n0,h1,1\n", "all as names"),
                arguments("source,target,bytes\n0,99999999999,1\n", "the most is 65,536"),
                arguments("0,1e308\n1e308,0\n", "larger unit"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatCannotBeReadForCertainIsRefused(String file, String cause) {
        assertThatThrownBy(() -> read(file, TrafficOptions.NONE))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theSmallestMatricesAreRead() throws IOException {
        assertThat(read("0", TrafficOptions.NONE).endpoints()).isEqualTo(1);
        assertThat(flows(read("0,1\n1,0\n", TrafficOptions.NONE))).containsExactly("0>1 1.0", "1>0 1.0");
        assertThat(read(",a,b\na,0,1\nb,2,0\n", TrafficOptions.NONE).names()).containsExactly("a", "b");
        assertThat(flows(read("\uFEFF0\t2\n3\t0\n".getBytes(UTF_16LE), TrafficOptions.NONE)))
                .containsExactly("0>1 2.0", "1>0 3.0");
    }

    @Test
    void optionsSettleWhatIsAmbiguous() throws IOException {
        String series = "0 1 8 0\n0 3 4 0\n";

        assertThat(read("0;1.234\n5;0\n", new TrafficOptions(DecimalMark.COMMA, null))
                        .bytes(0, 1))
                .isEqualTo(1234);
        assertThat(flows(read(series, new TrafficOptions(null, "2")))).containsExactly("0>1 3.0", "1>0 4.0");
        assertThat(flows(read(series, new TrafficOptions(null, "mean")))).containsExactly("0>1 2.0", "1>0 6.0");
        assertThat(flows(read(series, new TrafficOptions(null, "peak")))).containsExactly("0>1 3.0", "1>0 8.0");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void pairsInAnyOrderAddUpExactly(long seed) throws IOException {
        Random random = new Random(seed);
        double[][] expected = new double[20][20];
        StringBuilder file = new StringBuilder("source,target,bytes\n");
        for (int row = 0; row < 3000; row++) {
            int source = random.nextInt(20);
            int target = random.nextInt(20);
            double bytes = random.nextInt(1 << 30) / Math.pow(10, random.nextInt(12));
            expected[source][target] += source == target ? 0 : bytes;
            file.append(source + "," + target + "," + bytes + "\n");
        }

        TrafficMatrix matrix = read(file.toString(), TrafficOptions.NONE);

        for (int pair = 0; pair < 400; pair++) {
            assertThat(matrix.bytes(pair / 20, pair % 20)).isEqualTo(expected[pair / 20][pair % 20]);
        }
    }

    @Test
    void monitoringCountsMessagesAndOneSidedTrafficButNoCollectives() throws IOException {
        for (byte[] file : List.of(
                tar("run/job.0.prof", RANK_0, "run/._job.0.prof", "junk", "run/job.1.prof", SILENT_RANK),
                zip("job.1.prof", SILENT_RANK, "job.0.prof", RANK_0),
                (RANK_0 + SILENT_RANK).getBytes(UTF_8))) {
            assertThat(flows(read(file, TrafficOptions.NONE))).containsExactly("0>1 123.0", "1>0 7.0");
        }
    }

    @Test
    void monitoringMustBeOfOneWholeRun() throws IOException {
        byte[] whole = tar("job.0.prof", RANK_0, "job.1.prof", SILENT_RANK);

        assertRefused(tar("job.0.prof", RANK_0), "none of rank 1");
        assertRefused(tar("a.0.prof", RANK_0, "b.0.prof", RANK_0), "one run");
        assertRefused(tar("job.0.prof", RANK_0.substring(0, 30)), "job.0.prof, line 2");
        assertRefused((RANK_0 + SILENT_RANK).repeat(2).getBytes(UTF_8), "second report of rank 0");
        assertRefused(Arrays.copyOf(whole, 600), "cut off");
        assertRefused(zip("xl/workbook.xml", "<workbook/>"), "Save a spreadsheet as CSV");
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> read(file, TrafficOptions.NONE))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    private static byte[] tar(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream archive = new TarArchiveOutputStream(bytes)) {
            for (int index = 0; index < namesAndTexts.length; index += 2) {
                TarArchiveEntry entry = new TarArchiveEntry(namesAndTexts[index]);
                entry.setSize(namesAndTexts[index + 1].length());
                archive.putArchiveEntry(entry);
                archive.write(namesAndTexts[index + 1].getBytes(UTF_8));
                archive.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream archive = new ZipOutputStream(bytes)) {
            for (int index = 0; index < namesAndTexts.length; index += 2) {
                archive.putNextEntry(new ZipEntry(namesAndTexts[index]));
                archive.write(namesAndTexts[index + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static TrafficMatrix read(String file, TrafficOptions options) throws IOException {
        return read(file.getBytes(UTF_8), options);
    }

    private static TrafficMatrix read(byte[] file, TrafficOptions options) throws IOException {
        try (HeapBudget.Claim claim = new HeapBudget(1 << 26).open("The matrix")) {
            return TrafficFile.read(new ByteArrayInputStream(file), options, claim)
                    .matrix();
        }
    }

    private static List<String> flows(TrafficMatrix matrix) {
        List<String> flows = new ArrayList<>();
        matrix.forEachFlow((source, target, bytes) -> flows.add(source + ">" + target + " " + bytes));
        return flows;
    }
}

package dev.lightloom.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import dev.lightloom.exchange.SampleFabric;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;
import tools.jackson.databind.json.JsonMapper;

class BodyLimitsTest extends SmallHeapTest {
    private static final String EDGE = "0 1\n";

    @Test
    void json() {
        String cluster = JsonMapper.shared().writeValueAsString(Samples.cluster(2, 1, 1));
        API.post("/clusters", cluster + " ".repeat(16 * MIB - cluster.length())).expect(201);
        API.post("/clusters", cluster + " ".repeat(16 * MIB - cluster.length() + 1))
                .expectProblem(413, "json-size");
        API.post("/clusters", "[".repeat(32) + "]".repeat(32)).expectProblem(400, "an object");
        API.post("/clusters", "[".repeat(33) + "]".repeat(33)).expectProblem(413, "nesting");
        API.post("/gpu-plans", "{\"gpus\": " + "1".repeat(1001) + "}").expectProblem(413, "1000");

        byte[] emptyObjects = ("{\"outOfService\": [" + "{},".repeat(5 * MIB) + "{}]}").getBytes(UTF_8);
        API.post("/clusters", emptyObjects).expectProblem(413, "The JSON body", "-Xmx");
        atOnce(24, () -> API.post("/clusters", emptyObjects));
    }

    @Test
    void theSizeOfAnUpload() throws IOException {
        byte[] padded = (EDGE + (" ".repeat(1023) + "\n").repeat(UPLOAD_BYTES / 1024)).getBytes(UTF_8);
        byte[] largest = Arrays.copyOf(padded, UPLOAD_BYTES);
        API.post("/graphs", largest).expect(201);
        API.post("/graphs", padded).expectProblem(413, "104,857,600 bytes");
        API.postMultipart("/graphs", "g", padded).expectProblem(413, "upload-size");

        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream zstd = new ZstdOutputStream(packed)) {
            zstd.write(largest);
            zstd.write(padded);
        }
        API.post("/graphs", packed.toByteArray()).expectProblem(413, "209,715,200 bytes");
    }

    @Test
    void theWindowOfADecompressor() throws IOException {
        ByteArrayOutputStream xz = new ByteArrayOutputStream();
        LZMA2Options options = new LZMA2Options(0);
        options.setDictSize(64 * MIB);
        try (OutputStream packer = new XZOutputStream(xz, options)) {
            packer.write(EDGE.repeat(100_000).getBytes(UTF_8));
        }
        API.post("/graphs?format=edge-list", xz.toByteArray()).expect(201);
        atOnce(24, () -> API.post("/graphs?format=edge-list", xz.toByteArray()));

        ByteArrayOutputStream zstd = new ByteArrayOutputStream();
        try (OutputStream packer = new ZstdOutputStream(zstd).setLong(27)) {
            packer.write(EDGE.getBytes(UTF_8));
            packer.flush();
        }
        byte[] frame = zstd.toByteArray();
        API.post("/graphs", frame).expect(201);
        frame[5] = (byte) (frame[5] + 8); // The exponent of the window's size.
        API.post("/graphs", frame).expectProblem(413, "window of 268,435,456 bytes");
    }

    @Test
    void graphs() {
        API.post("/graphs", "p sp 500000001 1\n").expectProblem(413, "500,000,000");
        API.post("/graphs", "p sp 9 2000000001\n").expectProblem(413, "2,000,000,000");
        API.post("/graphs", "p sp 500000000 2000000000\n").expectProblem(413, "-Xmx");
        API.post("/graphs", "a " + "b".repeat(1024)).expect(201);
        API.post("/graphs", "a " + "b".repeat(1025)).expectProblem(422, "1,024");
        API.post("/graphs", EDGE + "#".repeat(90 * MIB)).expectProblem(413, "-Xmx");

        API.post("/graphs?format=edge-list", EDGE.repeat(18_000_000)).expect(201);
        byte[] tooMany = EDGE.repeat(22_000_000).getBytes(UTF_8);
        API.post("/graphs?format=edge-list", tooMany).expectProblem(413, "-Xmx");
        atOnce(4, () -> API.post("/graphs?format=edge-list", tooMany));
        worksOrSaysWhatItNeeds(API.post("/graphs", lines(1_100_000, edge -> "from" + edge + " to" + edge)));

        API.post("/graphs/generated", Map.of("model", "graph500", "scale", 42, "edgeFactor", 64))
                .expect(201);
        API.post("/graphs/generated", Map.of("model", "graph500", "scale", 42, "edgeFactor", 65))
                .expectProblem(422);
        API.post("/graphs/generated", Map.of("model", "graph500", "scale", 43)).expectProblem(422, "42");
    }

    @Test
    void matrices() {
        String header = "source,target,bytes\n";
        API.post("/traffic-matrices", header + "65535,0,1").expect(201);
        API.post("/traffic-matrices", header + "65536,0,1").expectProblem(413, "65,536");
        API.post("/traffic-matrices", header + "a".repeat(255) + ",b,1").expect(201);
        API.post("/traffic-matrices", header + "a".repeat(256) + ",b,1").expectProblem(422, "255");
        worksOrSaysWhatItNeeds(API.post(
                "/traffic-matrices", header + lines(65_535, row -> "a1".repeat(124) + "-" + row + ",b,1")));
        assertThat(API.post("/traffic-matrices", header + "0,1,1\n" + "Total,,1\n".repeat(200_000))
                        .expect(201)
                        .get("notes"))
                .hasSize(21);

        worksOrSaysWhatItNeeds(API.post("/traffic-matrices?snapshot=1", "1,".repeat(MIB - 1) + "1"));
        API.post("/traffic-matrices?snapshot=1", "1,".repeat(MIB) + "1").expectProblem(413, "1,048,576 cells");
        API.post("/traffic-matrices", header + "\n".repeat(MIB) + "0,1,1").expect(201);
        API.post("/traffic-matrices", header + "\n".repeat(MIB + 1) + "0,1,1").expectProblem(413, "empty rows");
        byte[] openQuote = (header + "\"" + "0,1,1\n".repeat(3 * MIB)).getBytes(UTF_8);
        API.post("/traffic-matrices", openQuote).expectProblem(413, "16,777,216 characters");

        API.post("/traffic-matrices", ("1,".repeat(2499) + "1\n").repeat(2500)).expect(201);
        byte[] dense = ("1,".repeat(2999) + "1\n").repeat(3000).getBytes(UTF_8);
        API.post("/traffic-matrices", dense).expectProblem(413, "-Xmx");
        atOnce(3, () -> API.post("/traffic-matrices", dense));
    }

    @Test
    void scansAndSheets() {
        String scans = "/clusters/imports?routing=minhop&linkGbps=100";
        API.post(scans, "#".repeat(4096) + "\n" + SampleFabric.records()).expect(201);
        API.post(scans, "#".repeat(4097) + "\n" + SampleFabric.records()).expectProblem(413, "4096");
        API.post(scans, "\n".repeat(64 * MIB + 1)).expectProblem(413, "67,108,864");
        API.post(
                        scans,
                        lines(
                                700,
                                node -> "switchguid=" + node + "\nSwitch 1 \"" + node + "\"\n"
                                        + lines(250, port -> "[" + port + "]\"a\"[1]")))
                .expectProblem(413, "163,840 ports");

        String hostnames =
                "/clusters/" + API.post("/clusters", Samples.cluster(2, 1, 1)).id() + "/hostnames";
        API.post(hostnames, "\n".repeat(16 * MIB + 1)).expectProblem(413, "16,777,216");
        byte[] tinyCells = "a,b\n".repeat(4 * MIB).getBytes(UTF_8);
        API.post(hostnames, tinyCells).expectProblem(413, "-Xmx");
        atOnce(4, () -> API.post(hostnames, tinyCells));
    }

    @Test
    void gpus() {
        String tool = "/gpu-imports/gpus";
        API.post(tool, "\n".repeat(4 * MIB + 1)).expectProblem(413, "4,194,304");
        API.post(tool, "\n".repeat(65_537)).expectProblem(413, "65,536 lines");
        API.post(tool, "name" + ",".repeat(512)).expectProblem(413, "512 cells");
        API.post(tool, "name\n" + "T4\n".repeat(8192)).expect(200);
        API.post(tool, "name\n" + "T4\n".repeat(8193)).expectProblem(413, "8,192");
        byte[] tinyCells = ("name" + ",a".repeat(255) + "\n" + ("b,".repeat(255) + "b\n").repeat(8190)).getBytes(UTF_8);
        atOnce(4, () -> API.post(tool, tinyCells));

        API.post("/gpu-pools", Map.of("gpus", 8193)).expectProblem(422, "8192");
        String allocations =
                "/gpu-pools/" + API.post("/gpu-pools", Map.of("gpus", 8192)).id() + "/allocations";
        API.post(allocations, Map.of("machine", "m", "gpuCount", 65)).expectProblem(422, "64");
        API.post(allocations, Map.of("machine", "m", "leaseSeconds", 366 * 86_400 + 1))
                .expectProblem(422, "leaseSeconds");

        API.post("/gpu-plans", plan(4097, 1)).expectProblem(413, "4,096");
        API.post("/gpu-plans", plan(1, 257)).expectProblem(413, "256");
        Map<String, Object> largest = plan(4096, 8);
        API.post("/gpu-plans", largest).expect(200);
    }

    private static Map<String, Object> plan(int machines, int applications) {
        return Map.of(
                "gpus",
                2048,
                "machines",
                IntStream.range(0, machines)
                        .mapToObj(machine -> Map.of(
                                "name",
                                "m" + machine,
                                "applications",
                                Collections.nCopies(
                                        applications, Map.of("bytesPerSecond", 1e5 + machine, "transferBytes", 64))))
                        .toList());
    }

    @Test
    void stalledUploadsLeaveRoomForOtherRequests() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int upload = 0; upload < 2 * LARGE_BODIES; upload++) {
                // Half are small, and take no turn as large bodies. Together they outnumber the database's connections.
                stalled.add(stall(upload % 2 == 0 ? MIB : 100, "Idempotency-Key: stalled-" + upload + "\r\n"));
            }
            for (int upload = 0; upload < LARGE_BODIES; upload++) {
                stalled.add(stall(MIB, ""));
            }
            API.get("/graphs").expect(200);
            API.post("/graphs", EDGE).expect(201);
            Api.Reply refused = API.post("/graphs", EDGE + " ".repeat(MIB));
            refused.expectProblem(429, "12 large bodies");
            assertThat(refused.header("Retry-After")).isNotNull();
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
        API.with("Idempotency-Key", "stalled-0")
                .post("/graphs", EDGE + " ".repeat(MIB))
                .expect(201);
    }

    private static Socket stall(int promisedBytes, String headers) throws IOException {
        URI origin = URI.create(API.origin());
        Socket socket = new Socket(origin.getHost(), origin.getPort());
        socket.getOutputStream()
                .write(("POST /api/v1/graphs HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + ServiceTest.TOKEN
                                + "\r\n" + headers + "Content-Length: " + promisedBytes + "\r\n\r\n" + EDGE)
                        .getBytes(UTF_8));
        return socket;
    }

    @Test
    void archives() throws IOException {
        ByteArrayOutputStream padding = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(padding)) {
            for (int file = 0; file < 4; file++) {
                zip.putNextEntry(new ZipEntry("padding" + file));
                zip.write(new byte[100 * MIB]);
            }
        }
        API.post("/traffic-matrices", padding.toByteArray()).expectProblem(413, "200 times");

        ByteArrayOutputStream named = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(named)) {
            TarArchiveEntry longName = new TarArchiveEntry("././@LongLink", TarArchiveEntry.LF_GNUTYPE_LONGNAME);
            longName.setSize(80 * MIB);
            tar.putArchiveEntry(longName);
            tar.write(new byte[80 * MIB]);
            tar.closeArchiveEntry();
        }
        API.post("/traffic-matrices", named.toByteArray()).expectProblem(413, "-Xmx");
    }
}

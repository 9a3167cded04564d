package dev.lightloom.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.fabric.Topology;
import dev.lightloom.optical.Bench;
import dev.lightloom.optical.Connection;
import dev.lightloom.optical.Connection.Exit;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.dialect.Drivers;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.Wiring;
import dev.lightloom.routing.format.LftDump;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Well-formed inputs of every kind, from which the fuzzers start. */
final class Seeds {
    private static final String REPORT = """
            # POINT TO POINT
            E\t0\t1\t64 bytes\t2 msgs sent\t0,2,0
            # OSC
            R\t0\t1\t8 bytes\t1 msgs sent
            # COLLECTIVES
            C\t0\t1\t4 bytes\t1 msgs sent
            """;

    private Seeds() {}

    static List<byte[]> texts(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
    }

    static List<byte[]> graphs() {
        List<byte[]> files = new ArrayList<>(texts(
                "# Nodes: 4 Edges: 4\n0 1\n1 2\n2 0\n2 3\n",
                "Friends\nid,source,target,weight\n1,\"a, b\",c,0.5\n2,c,d,1\n3,d,e,2\n",
                "% bip unweighted\n% 2 2 2\n1 1\n2 2\n",
                "a\tb\t{'weight': 1}\nb\tc\t{}\n# c\ta\n",
                "% a comment\n4 3 011 1\n1 2 5 3 5\n1 1 5\n1 1 5 4 5\n1 3 5\n",
                "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 0.5\n3 2 1\n",
                "c roads\np sp 3 2\na 1 2 7\ne 2 3\n"));
        files.add(ByteBuffer.allocate(32)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(1)
                .putLong(2)
                .putLong(2)
                .putLong(300)
                .array());
        files.add(ByteBuffer.allocate(24)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(1)
                .putInt(2)
                .putInt(0)
                .putInt(2)
                .putInt(3)
                .array());
        return files;
    }

    static List<byte[]> matrices() {
        List<byte[]> files = new ArrayList<>(texts(
                "0,1,2.5,4\n3,0,4,1\n5,6e3,0,1\n1,1,1,0\n",
                "Bytes\n;a;b;Total\na;-;1.234,5;1\nb;2;;2\nTotal;2;1;3\n",
                ",0,1\n0,0,7\n1,8,0\n",
                "source,target,bytes\n0,1,5\n1,2,\"1,000.5\"\nTotal,,6\n",
                "# src dst volume\nh10 h2 5\nh2 h1 1.5\n",
                REPORT + report("run.1.prof")));
        files.add(tar());
        files.add(zip());
        return files;
    }

    /** Rank 1's mirrors rank 0's. */
    private static String report(String file) {
        return file.endsWith(".1.prof") ? REPORT.replace("\t0\t1\t", "\t1\t0\t") : REPORT;
    }

    private static byte[] tar() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            tar.setAddPaxHeadersForNonAsciiNames(true);
            for (String name : List.of("é/run.0.prof", "run.1.prof")) {
                TarArchiveEntry entry = new TarArchiveEntry(name);
                entry.setSize(REPORT.length());
                entry.setModTime(0);
                tar.putArchiveEntry(entry);
                tar.write(report(name).getBytes(UTF_8));
                tar.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static byte[] zip() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : List.of("run.0.prof", "notes", "run.1.prof")) {
                ZipEntry entry = new ZipEntry(name);
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(report(name).getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static List<byte[]> gpuTools() {
        return texts(
                "Total (MB),Count,Avg (MB),Operation\n\"1,200.5\",4000,0.3,[CUDA memcpy Host-to-Device]\n",
                "index, uuid, name, memory.total [MiB]\n1, GPU-1a, NVIDIA L40S, 46068 MiB\n0, GPU-2b, T4, [N/A]\n",
                """
                bandwidthTest-H2D-Paged, Bandwidth = 0.1 GB/s, Time = 0.00005 s, Size = 1000 bytes
                bandwidthTest-D2H-Pinned, Bandwidth = 1.1 GB/s, Time = 0.00950 s, Size = 10000000 bytes
                """,
                " Host to Device Bandwidth, 1 Device(s)\n Transfer Size (Bytes)\tBandwidth(MB/s)\n 1000\t20.1\n 900000\t990.0\n",
                """
                {"nvbandwidth": {"error": "none", "testcases": [
                  {"name": "host_to_device_memcpy_ce", "status": "Passed", "bandwidth_matrix": [["4.25", "N/A"]]}]}}""");
    }

    static List<byte[]> tableDumps(Topology topology) {
        StringBuilder dump = new StringBuilder();
        try {
            LftDump.write(Routes.of(Wiring.of(topology), RoutingEngine.MINHOP), dump);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts(dump.toString());
    }

    /** What the simulated switch prints during the dialogue, with a form feed after each piece. */
    static List<byte[]> replies(Dialect dialect) {
        Bench bench = new Bench(dialect, Parser.SWITCH_PORTS, false, 16);
        StringBuilder printed = new StringBuilder();
        Connection line = bench.dial(bench.settings);
        Connection tapped = new Connection() {
            @Override
            public void write(String text) throws IOException {
                line.write(text);
            }

            @Override
            public String read(double seconds) throws IOException {
                String text = line.read(seconds);
                printed.append(text.isEmpty() ? "" : text + '\f');
                return text;
            }

            @Override
            public Exit exec(String command, double seconds) throws IOException {
                Exit exit = line.exec(command, seconds);
                printed.append(exit.output()).append('\f');
                return exit;
            }

            @Override
            public void close() {}
        };
        try {
            Parser.converse(new Drivers(settings -> tapped, bench).open(bench.settings));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of(printed.toString().getBytes(ISO_8859_1));
    }
}

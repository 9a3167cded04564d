package dev.lightloom.spark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.format.AssignmentReader;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.traffic.TrafficMatrix;
import dev.lightloom.traffic.format.TrafficFile;
import dev.lightloom.traffic.format.TrafficOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** An estimate's output, read by the service's code. */
record Written(Path folder) {
    JsonNode summary() throws IOException {
        return new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
    }

    TrafficMatrix matrix() throws IOException {
        try (InputStream file = new GZIPInputStream(Files.newInputStream(folder.resolve("traffic.csv.gz")))) {
            return TrafficFile.read(file, TrafficOptions.NONE, Reference.heap()).matrix();
        }
    }

    /** Its cluster files, joined. */
    byte[] cluster() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.list(folder.resolve("cluster"))) {
            for (Path file : files.filter(file -> file.getFileName().toString().startsWith("part-"))
                    .sorted()
                    .toList()) {
                Files.copy(file, joined);
            }
        }
        return joined.toByteArray();
    }

    Assignment assignment(Reference graph) throws IOException {
        return new AssignmentReader(graph.edges().vertices(), graph.names(), CsvRows::original, Reference.heap())
                .read(
                        new ByteArrayInputStream(cluster()),
                        summary().get("parts").asInt());
    }
}

package dev.lightloom.spark;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.graph.Progress;
import dev.lightloom.graph.Workers;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.PartitionSummary;
import dev.lightloom.partition.multilevel.BottleneckPartitioner;
import dev.lightloom.partition.multilevel.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.SparkSession;

/** The cut edges at the busiest part of given graphs: cyclic, label propagation, and the service's partitioner. */
final class QualityBenchmark {
    private QualityBenchmark() {}

    public static void main(String[] files) throws IOException {
        SparkSession spark = Main.session()
                .master("local[1]")
                .config("spark.ui.enabled", false)
                .getOrCreate();
        Path output = Files.createTempDirectory("lightloom-spark");
        System.out.println(
                "| Graph | Parts | Cyclic | Propagation | Share of cyclic | Its balance | The service's `bottleneck` |");
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
        for (String file : files) {
            Reference graph = Reference.of(Files.readString(Path.of(file)), false);
            for (int parts : List.of(16, 64)) {
                new Main(() -> spark, Map.of(), Duration.ZERO)
                        .run(List.of(
                                "estimate",
                                "--edges=" + file,
                                "--parts=" + parts,
                                "--partitioner=label-propagation",
                                "--overwrite",
                                "--output=" + output));
                PartitionSummary ours = graph.partition(new Written(output).assignment(graph), 1)
                        .summary();
                double cyclic =
                        graph.partition(graph.cyclic(parts, 1), 1).summary().busiestPartBytes();
                Assignment bottleneck = BottleneckPartitioner.partition(
                        Adjacency.of(graph.edges()),
                        Network.ofServers(parts),
                        0.05,
                        1,
                        Workers.ALONE,
                        Progress.IGNORED);
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %d | %,.0f | %,.0f | %.0f%% | %.3f | %,.0f |%n",
                        Path.of(file).getFileName(),
                        parts,
                        cyclic,
                        ours.busiestPartBytes(),
                        100 * ours.busiestPartBytes() / cyclic,
                        ours.balance(),
                        graph.partition(bottleneck, 1).summary().busiestPartBytes());
            }
        }
        spark.stop();
        FileUtils.deleteDirectory(output.toFile());
    }
}

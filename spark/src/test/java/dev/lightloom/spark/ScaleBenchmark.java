package dev.lightloom.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.greatest;
import static org.apache.spark.sql.functions.least;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.management.GarbageCollectionNotificationInfo;
import dev.lightloom.graph.Initiator;
import dev.lightloom.graph.Recipe;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.CyclicAssignment;
import dev.lightloom.spark.input.GeneratedEdges;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/**
 * Time and memory as Graph500 graphs grow, beside a plain DataFrame job. Every figure comes from a JVM of its own, with
 * two threads and the same fixed heap, after the same run on a small graph to warm it up.
 */
final class ScaleBenchmark {
    private static final String HEAP = "-Xmx2g";
    private static final int PARTS = 64;
    private static final long WARM_UP_EDGES = 1_000_000;

    /** Beyond this the peer takes many minutes, and tens of gigabytes of disk. */
    private static final long MOST_PEER_EDGES = 100_000_000;

    enum Case {
        PREPARE,
        GENERATED,
        GENERATED_PEER,
        PARQUET_TABLE,
        PARQUET_TABLE_PEER,
        PARQUET_CYCLIC;

        boolean isPeer() {
            return name().endsWith("PEER");
        }
    }

    private ScaleBenchmark() {}

    public static void main(String[] words) throws Exception {
        List<String> millions = Stream.of(words).filter(StringUtils::isNumeric).toList();
        Set<Case> cases =
                cases(Stream.of(words).filter(word -> !millions.contains(word)).toList());
        Path scratch =
                Files.createTempDirectory(Path.of(System.getenv().getOrDefault("TMPDIR", "/tmp")), "lightloom-spark");
        System.out.println(
                "| Edges | Case | Seconds | CPU, ns an edge | Heap after a collection, MiB | Resident, MiB | Cut edges |");
        System.out.println("| ---: | --- | ---: | ---: | ---: | ---: | ---: |");
        try {
            for (String size : millions.isEmpty() ? List.of("50", "500") : millions) {
                long edges = Long.parseLong(size) * 1_000_000;
                for (Case each : cases) {
                    if (!each.isPeer() || edges <= MOST_PEER_EDGES) {
                        fork(each, edges, scratch);
                    }
                }
                FileUtils.cleanDirectory(scratch.toFile());
            }
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    /** Those that are named, such as {@code parquet-table}, or else all. */
    private static Set<Case> cases(List<String> names) {
        Set<Case> cases = names.isEmpty() ? EnumSet.allOf(Case.class) : EnumSet.noneOf(Case.class);
        names.forEach(
                name -> cases.add(Case.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'))));
        if (cases.stream().anyMatch(each -> each.name().startsWith("PARQUET"))) {
            cases.add(Case.PREPARE);
        }
        return cases;
    }

    private static void fork(Case each, long edges, Path scratch) throws IOException, InterruptedException {
        Process run = new ProcessBuilder(
                        Child.JAVA,
                        HEAP,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Run.class.getName(),
                        each.name(),
                        "" + edges,
                        scratch.toString())
                .inheritIO()
                .start();
        if (run.waitFor() != 0) {
            throw new IllegalStateException(each + " failed");
        }
    }

    /** One case. */
    record Run(SparkSession spark, Path folder, Recipe recipe) {
        static Run of(SparkSession spark, Path scratch, long edges) {
            int scale = Long.SIZE - Long.numberOfLeadingZeros(edges / Recipe.DEFAULT_EDGE_FACTOR - 1);
            return new Run(
                    spark,
                    scratch.resolve("graph-" + edges),
                    new Recipe(Recipe.Model.GRAPH500, Initiator.GRAPH500, scale, edges, false, 1));
        }

        public static void main(String[] words) throws IOException {
            Case each = Case.valueOf(words[0]);
            long edges = Long.parseLong(words[1]);
            Path scratch = Path.of(words[2]);
            // The peer keeps Spark's own settings.
            SparkSession spark = (each.isPeer() ? SparkSession.builder() : Main.session())
                    .master("local[2]")
                    .config("spark.ui.enabled", false)
                    .config("spark.local.dir", scratch.toString())
                    .getOrCreate();
            of(spark, scratch.resolve("warm-up"), WARM_UP_EDGES).cutEdges(each);
            AtomicLong heap = watchHeap();
            long start = System.nanoTime();
            long startCpu = cpuNanos();
            long cut = of(spark, scratch, edges).cutEdges(each);
            double nanos = (double) (System.nanoTime() - start);
            if (each != Case.PREPARE) {
                System.out.printf(
                        Locale.ROOT,
                        "| %,d | %s | %.1f | %.0f | %,d | %,d | %,d |%n",
                        edges,
                        each.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        nanos / 1e9,
                        (double) (cpuNanos() - startCpu) / edges,
                        heap.get() >> 20,
                        peakResidentMebibytes(),
                        cut);
            }
            spark.stop();
        }

        long cutEdges(Case each) throws IOException {
            String edges = folder.resolve("edges").toString();
            String table = folder.resolve("table").toString();
            return switch (each) {
                case PREPARE -> {
                    generated().write().parquet(edges);
                    BitSet named = namedVertices();
                    cyclicParts()
                            .filter((FilterFunction<Row>) row -> named.get((int) row.getLong(0)))
                            .write()
                            .parquet(table);
                    yield 0;
                }
                case GENERATED ->
                    ours(
                            "--scale=" + recipe.scale(),
                            "--edgeFactor=" + Math.scalb((double) recipe.edges(), -recipe.scale()),
                            "--clusterFile=false");
                case GENERATED_PEER -> joinAndGroup(generated(), cyclicParts());
                case PARQUET_TABLE -> ours("--edges=" + edges, "--assignment=" + table, "--clusterFile=false");
                case PARQUET_TABLE_PEER ->
                    joinAndGroup(
                            spark.read()
                                    .parquet(edges)
                                    .select(
                                            least(col("src"), col("dst")).as("src"),
                                            greatest(col("src"), col("dst")).as("dst"))
                                    .distinct(),
                            spark.read().parquet(table));
                case PARQUET_CYCLIC -> ours("--edges=" + edges);
            };
        }

        private long ours(String... options) throws IOException {
            List<String> words = new ArrayList<>(
                    List.of("estimate", "--parts=" + PARTS, "--overwrite", "--output=" + folder.resolve("out")));
            words.addAll(List.of(options));
            String result = new Main(() -> spark, Map.of(), Duration.ZERO).run(words);
            return new ObjectMapper().readTree(result).at("/summary/cutEdges").asLong();
        }

        private static long joinAndGroup(Dataset<Row> edges, Dataset<Row> parts) {
            return edges
                    .join(parts.select(col("vertex").as("src"), col("part").as("from")), "src")
                    .join(parts.select(col("vertex").as("dst"), col("part").as("to")), "dst")
                    .groupBy("from", "to")
                    .count()
                    .collectAsList()
                    .stream()
                    .filter(pair -> pair.getInt(0) != pair.getInt(1))
                    .mapToLong(pair -> pair.getLong(2))
                    .sum();
        }

        /** An edge list has only the vertices that its edges name. */
        private BitSet namedVertices() {
            BitSet named = new BitSet();
            recipe.graph().readAll((sources, targets, count) -> {
                for (int edge = 0; edge < count; edge++) {
                    named.set((int) sources[edge]);
                    named.set((int) targets[edge]);
                }
            });
            return named;
        }

        private GeneratedEdges graph() {
            return new GeneratedEdges(JavaSparkContext.fromSparkContext(spark.sparkContext()), recipe);
        }

        private Dataset<Row> generated() {
            Recipe shared = recipe;
            JavaRDD<Row> rows = graph().chunks()
                    .flatMap(range -> LongStream.range(range.from(), range.to()).iterator())
                    .flatMap(chunk -> {
                        List<Row> edges = new ArrayList<>();
                        shared.graph().read(chunk.intValue(), (sources, targets, count) -> {
                            for (int edge = 0; edge < count; edge++) {
                                edges.add(RowFactory.create(sources[edge], targets[edge]));
                            }
                        });
                        return edges.iterator();
                    });
            return spark.createDataFrame(rows, StructType.fromDDL("src bigint, dst bigint"));
        }

        private Dataset<Row> cyclicParts() {
            long vertices = 1L << recipe.scale();
            JavaRDD<Row> rows = graph().vertices().flatMap(range -> {
                Assignment cyclic = new CyclicAssignment(vertices, PARTS, 1);
                return LongStream.range(range.from(), range.to())
                        .mapToObj(vertex -> RowFactory.create(vertex, cyclic.partOf(vertex)))
                        .iterator();
            });
            return spark.createDataFrame(rows, StructType.fromDDL("vertex bigint, part int"));
        }
    }

    /** The most that any collection leaves in use, which includes old garbage that it did not look at. */
    private static AtomicLong watchHeap() {
        AtomicLong most = new AtomicLong();
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            ((NotificationEmitter) collector)
                    .addNotificationListener(
                            (notice, unused) -> most.accumulateAndGet(
                                    GarbageCollectionNotificationInfo.from((CompositeData) notice.getUserData())
                                            .getGcInfo()
                                            .getMemoryUsageAfterGc()
                                            .values()
                                            .stream()
                                            .mapToLong(MemoryUsage::getUsed)
                                            .sum(),
                                    Math::max),
                            null,
                            null);
        }
        System.gc();
        return most;
    }

    private static long cpuNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    /** Linux only. */
    private static long peakResidentMebibytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
                .sum();
    }
}

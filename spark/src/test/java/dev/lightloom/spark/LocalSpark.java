package dev.lightloom.spark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** One local Spark for all tests. Its splits are tiny, so that even small files are read in pieces. */
public final class LocalSpark {
    public static final SparkSession SESSION = Main.session()
            .master("local[2]")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.files.maxPartitionBytes", 3000)
            .getOrCreate();

    private LocalSpark() {}

    static JsonNode run(Map<String, String> environment, String... words) throws IOException {
        return new ObjectMapper().readTree(new Main(() -> SESSION, environment, Duration.ZERO).run(List.of(words)));
    }

    static Written estimate(String... options) throws IOException {
        JsonNode result = run(
                Map.of(),
                Stream.concat(Stream.of("estimate"), Stream.of(options)).toArray(String[]::new));
        return new Written(Path.of(result.get("output").asText().replaceFirst("^file:", "")));
    }

    /** Writes rows as a Parquet table in several files, keeping their order. */
    static Path parquet(Path folder, String schema, List<Row> rows) {
        JavaRDD<Row> spread =
                JavaSparkContext.fromSparkContext(SESSION.sparkContext()).parallelize(rows, 3);
        SESSION.createDataFrame(spread, StructType.fromDDL(schema)).write().parquet(folder.toString());
        return folder;
    }
}

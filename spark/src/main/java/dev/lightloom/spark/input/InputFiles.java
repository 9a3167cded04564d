package dev.lightloom.spark.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import dev.lightloom.graph.format.Sample;
import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;

/** The files at a path, which may be a file, a folder or a pattern, in the order of their names. */
public final class InputFiles {
    private static final byte[] PARQUET_MARK = "PAR1".getBytes(US_ASCII);

    /** Such a table's folder also holds files that are no longer part of it. */
    private static final Pattern TABLE_LOG = Pattern.compile("_delta_log|\\.hoodie|.*\\.metadata\\.json");

    private static final long SMALLEST_SPLIT = 4L << 20;

    private final SparkSession spark;
    private final String location;
    private final List<String> roots = new ArrayList<>();
    private final List<FileStatus> files = new ArrayList<>();
    private final Broadcast<SerializableConfiguration> hadoop;

    public InputFiles(SparkSession spark, String location) throws IOException {
        this.spark = spark;
        this.location = location;
        Path path = new Path(location);
        FileSystem store = path.getFileSystem(context().hadoopConfiguration());
        FileStatus[] matches =
                store.exists(path) ? new FileStatus[] {store.getFileStatus(path)} : store.globStatus(path);
        for (FileStatus match : requireNonNullElse(matches, new FileStatus[0])) {
            if (match.getPath().getName().equals(path.getName()) || !isHidden(match)) {
                roots.add(match.getPath().toString());
                add(store, match);
            }
        }
        if (files.isEmpty()) {
            throw Refusal.unknown("There is no file with anything in it at %s.", location);
        }
        files.sort(Comparator.comparing(file -> file.getPath().toString()));
        this.hadoop =
                context().broadcast(new SerializableConfiguration(context().hadoopConfiguration()));
    }

    private void add(FileSystem store, FileStatus found) throws IOException {
        if (found.isFile()) {
            if (found.getLen() > 0) {
                files.add(found);
            }
            return;
        }
        for (FileStatus child : store.listStatus(found.getPath())) {
            if (TABLE_LOG.matcher(child.getPath().getName()).matches()) {
                throw Refusal.impossible(
                        "%s is a Delta, Hudi or Iceberg table, whose files may hold deleted rows. Write its edges out"
                                + " as plain Parquet.",
                        location);
            }
            if (!isHidden(child)) {
                add(store, child);
            }
        }
    }

    private static boolean isHidden(FileStatus file) {
        return isHidden(file.getPath().getName());
    }

    /** Whether Spark passes over a file or folder of this name when it reads the folder around it. */
    public static boolean isHidden(String name) {
        return name.startsWith(".") || (name.startsWith("_") && !name.contains("="));
    }

    SparkSession spark() {
        return spark;
    }

    JavaSparkContext context() {
        return JavaSparkContext.fromSparkContext(spark.sparkContext());
    }

    String location() {
        return location;
    }

    /** What the location matches. Spark's own patterns would also match hidden folders, such as the output. */
    String[] roots() {
        return roots.toArray(String[]::new);
    }

    boolean areParquet() throws IOException {
        try (InputStream first = wholeFiles().get(0).open()) {
            return Arrays.equals(first.readNBytes(PARQUET_MARK.length), PARQUET_MARK);
        }
    }

    /** Enough for a {@link Sample} of the files as if they were joined. */
    byte[] start() throws IOException {
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        boolean atLineStart = true;
        for (Iterator<Split> rest = wholeFiles().iterator(); rest.hasNext() && start.size() < Sample.SIZE; ) {
            byte[] more = rest.next().startOfFile();
            if (!atLineStart) {
                start.write('\n');
            }
            start.write(more);
            atLineStart = more.length == 0 || more[more.length - 1] == '\n';
        }
        return start.toByteArray();
    }

    static Sample sample(byte[] start) throws IOException {
        return Sample.of(new ByteArrayInputStream(start));
    }

    List<Split> wholeFiles() {
        return splitsOf(Long.MAX_VALUE);
    }

    /** In order, and sized as Spark sizes its own. Small files share a task. */
    JavaRDD<Split> splits() {
        long bytes = files.stream().mapToLong(FileStatus::getLen).sum();
        long size = Math.min(
                spark.sessionState().conf().filesMaxPartitionBytes(),
                Math.max(SMALLEST_SPLIT, bytes / context().defaultParallelism() + 1));
        List<Split> splits = splitsOf(size);
        int tasks = (int) Math.min(splits.size(), Math.max(context().defaultParallelism(), bytes / size + 1));
        return context().parallelize(splits, tasks);
    }

    private List<Split> splitsOf(long size) {
        List<Split> splits = new ArrayList<>();
        for (FileStatus file : files) {
            for (long start = 0, end; start < file.getLen(); start = end) {
                end = start + Math.min(size, file.getLen() - start);
                splits.add(new Split(splits.size(), file.getPath().toUri(), start, end, hadoop));
            }
        }
        return splits;
    }
}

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
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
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

    private static final long SMALLEST_SPLIT = 4L << 20;

    private final SparkSession spark;
    private final String location;
    private final List<Path> roots;
    private final List<FileStatus> files = new ArrayList<>();
    private final Broadcast<SerializableConfiguration> hadoop;

    public InputFiles(SparkSession spark, String location) throws IOException {
        this.spark = spark;
        this.location = location;
        Path path = new Path(location);
        FileSystem store = path.getFileSystem(context().hadoopConfiguration());
        List<FileStatus> matches = store.exists(path) ? List.of(store.getFileStatus(path)) : matches(store, path);
        this.roots = matches.stream().map(FileStatus::getPath).toList();
        VersionedTables.refuseAround(store, roots);
        for (FileStatus match : matches) {
            add(store, match);
        }
        if (files.isEmpty()) {
            throw Refusal.unknown("There is no file with anything in it at %s.", location);
        }
        files.sort(Comparator.comparing(file -> file.getPath().toString()));
        this.hadoop =
                context().broadcast(new SerializableConfiguration(context().hadoopConfiguration()));
    }

    /** A wildcard matches nothing hidden, at any depth. A hidden name that the pattern spells out is taken. */
    private static List<FileStatus> matches(FileSystem store, Path pattern) throws IOException {
        List<String> written = names(store.makeQualified(pattern));
        return Arrays.stream(requireNonNullElse(store.globStatus(pattern), new FileStatus[0]))
                .filter(match -> {
                    List<String> names = names(match.getPath());
                    return IntStream.range(0, names.size())
                            .filter(depth -> isHidden(names.get(depth)))
                            .allMatch(depth -> depth < written.size()
                                    && List.of(written.get(depth).split("[{,}]"))
                                            .contains(names.get(depth)));
                })
                .toList();
    }

    /** From the top down. */
    private static List<String> names(Path path) {
        return List.of(StringUtils.split(path.toUri().getPath(), Path.SEPARATOR_CHAR));
    }

    private void add(FileSystem store, FileStatus found) throws IOException {
        if (found.isFile()) {
            if (found.getLen() > 0) {
                files.add(found);
            }
            return;
        }
        for (FileStatus child : store.listStatus(found.getPath())) {
            VersionedTables.refuseLog(child.getPath());
            if (!isHidden(child.getPath().getName())) {
                add(store, child);
            }
        }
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

    String[] paths() {
        return files.stream().map(file -> file.getPath().toString()).toArray(String[]::new);
    }

    /** The folder that was named, if every file lies below it in {@code key=value} folders with the same keys. */
    Optional<Path> partitionedRoot() {
        Path root = roots.get(0);
        if (roots.size() > 1 || root.equals(files.get(0).getPath())) {
            return Optional.empty();
        }
        List<List<String>> layouts = files.stream()
                .map(file -> names(file.getPath().getParent()).stream()
                        .skip(root.depth())
                        .map(name -> name.substring(0, name.indexOf('=') + 1))
                        .toList())
                .distinct()
                .toList();
        return layouts.size() == 1 && !layouts.get(0).contains("") ? Optional.of(root) : Optional.empty();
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

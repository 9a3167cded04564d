package dev.lightloom.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.spark.input.InputFiles;
import dev.lightloom.spark.transport.Service;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;

/** The folder that an estimate writes, and that the later commands read. */
record Output(FileSystem store, Path folder) {
    static final String CLUSTER = "cluster";
    static final String MATRIX = "traffic.csv.gz";
    static final String SUMMARY = "summary.json";

    /** The files that {@code place} writes into a folder of its own. */
    static final Pattern PLACED_FILES = Pattern.compile("/cluster/(part-\\d+|_SUCCESS)|/servers\\.csv");

    private static final String POSTED = "posted.json";
    private static final Pattern FILES = Pattern.compile(
            "/(" + String.join("|", MATRIX, SUMMARY, POSTED) + ")|(/placed-[^/]+)?(" + PLACED_FILES.pattern() + ")");
    private static final ObjectMapper JSON = new ObjectMapper();

    /** What the service made of the matrix. */
    record Posted(String trafficMatrixId) {}

    static Output at(String location, Configuration hadoop) throws IOException {
        Path path = qualified(location, hadoop);
        if (path.isRoot()) {
            throw Refusal.impossible("--output is %s, but must be a folder below the root.", path);
        }
        return new Output(path.getFileSystem(hadoop), path);
    }

    /** Its name keeps it out of whatever reads the folder around it. */
    static Output beside(String input, Configuration hadoop) throws IOException {
        Path path = qualified(input, hadoop);
        if (path.isRoot() || glob(path).hasWildcard()) {
            throw Refusal.impossible("There is no place beside %s. Name a folder with --output.", input);
        }
        String name = "_" + path.getName().replace('=', '-') + ".lightloom";
        return new Output(path.getFileSystem(hadoop), new Path(path.getParent(), new Path(null, null, name)));
    }

    private static Path qualified(String location, Configuration hadoop) throws IOException {
        Path path = new Path(location);
        return path.getFileSystem(hadoop).makeQualified(path);
    }

    /** Refuses to replace an input, or to become a part of it. */
    void keepApartFrom(String input, Configuration hadoop) throws IOException {
        Path path = qualified(input, hadoop);
        for (Path above = path; above != null; above = above.getParent()) {
            if (above.equals(folder)) {
                throw Refusal.impossible("%s lies in the output folder. Choose another --output.", input);
            }
        }
        // A pattern is cut off before its first wildcard.
        Path fixed = Stream.iterate(path, Path::getParent)
                .filter(above -> StringUtils.containsNone(above.toUri().getPath(), "*?[{"))
                .findFirst()
                .orElseThrow();
        for (Path below = folder; !below.isRoot() && !InputFiles.isHidden(below.getName()); below = below.getParent()) {
            if (below.getParent().equals(path) || (below.getParent().equals(fixed) && isMatchedBy(path))) {
                throw Refusal.impossible(
                        "--output lies in %s, and would be read as a part of it. Put it elsewhere, or start its name with _.",
                        input);
            }
        }
    }

    /** Whether a pattern matches a file that is written here, or a folder around one. */
    private boolean isMatchedBy(Path pattern) {
        return Stream.of(MATRIX, SUMMARY, CLUSTER + "/part-00000")
                .flatMap(name -> Stream.iterate(resolve(name), Objects::nonNull, Path::getParent))
                .anyMatch(path -> path.depth() == pattern.depth()
                        && glob(pattern).matches(path.toUri().getPath()));
    }

    private static GlobPattern glob(Path path) {
        return new GlobPattern(path.toUri().getPath());
    }

    Draft draft(boolean overwrite) throws IOException {
        if (store.exists(folder) && !Draft.isEmptyFolder(store, folder) && !holdsEstimate()) {
            throw Refusal.conflict("%s exists, and is not the output of an estimate. Choose another --output.", folder);
        }
        return new Draft(store, folder, FILES, overwrite);
    }

    private boolean holdsEstimate() throws IOException {
        return store.getFileStatus(folder).isDirectory()
                && store.exists(resolve(SUMMARY))
                && store.exists(resolve(MATRIX));
    }

    Path resolve(String name) {
        return new Path(folder, name);
    }

    Summary summary() throws IOException {
        return read(SUMMARY, Summary.class, "Is it the --output of an estimate?");
    }

    Posted posted() throws IOException {
        return read(POSTED, Posted.class, "Run the command post, and search for the matrix that it names.");
    }

    private <T> T read(String name, Class<T> type, String advice) throws IOException {
        try (InputStream json = store.open(resolve(name))) {
            return JSON.readValue(json, type);
        } catch (FileNotFoundException absent) {
            throw Refusal.unknown("%s has no %s. %s", folder, name, advice);
        }
    }

    /** Sends the matrix to the service, and notes its id in the folder. */
    Posted post(Service service) throws IOException {
        Summary summary = summary();
        Posted earlier = store.exists(resolve(POSTED)) ? posted() : null;
        if (earlier != null && service.hasMatrix(earlier.trafficMatrixId())) {
            return earlier;
        }
        // The service would answer the earlier key with the id of a matrix that has been deleted.
        String key = summary.idempotencyKey() + (earlier == null ? "" : "/" + earlier.trafficMatrixId());
        Posted posted;
        try {
            posted = new Posted(
                    service.postMatrix(summary.name(), key, Failable.asSupplier(() -> store.open(resolve(MATRIX)))));
        } catch (Refusal failure) {
            throw Refusal.busy(
                    "%s\nThe estimate is complete. Send it later with: post --output=%s --service=...",
                    failure.getMessage(), folder);
        }
        try (OutputStream file = store.create(resolve(POSTED), true)) {
            file.write(json(posted).getBytes(UTF_8));
        }
        return posted;
    }

    static String json(Object value) throws IOException {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
    }
}

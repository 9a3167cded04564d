package dev.lightloom.spark.input;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Refuses Delta, Hudi and Iceberg tables, whose folders also hold files that are no longer part of them. */
final class VersionedTables {
    private static final List<String> LOG_FOLDERS = List.of("_delta_log", ".hoodie");
    private static final String ICEBERG_FOLDER = "metadata";
    private static final String ICEBERG_ENDING = ".metadata.json";

    private VersionedTables() {}

    /** Refuses a file or folder that only such a table has. */
    static void refuseLog(Path path) {
        if (LOG_FOLDERS.contains(path.getName()) || path.getName().endsWith(ICEBERG_ENDING)) {
            throw Refusal.impossible(
                    "%s shows that the input belongs to a Delta, Hudi or Iceberg table, whose files may hold deleted"
                            + " rows. Write its rows out as plain Parquet, outside the table.",
                    path);
        }
    }

    /** Refuses paths that lie inside such a table. What is hidden is no part of a table around it. */
    static void refuseAround(FileSystem store, List<Path> paths) {
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            for (Path below = path;
                    !below.isRoot() && !InputFiles.isHidden(below.getName()) && seen.add(below.getParent());
                    below = below.getParent()) {
                refuseTable(store, below.getParent());
            }
        }
    }

    /** Asks for the logs by name, since a folder above the input may have millions of children. */
    private static void refuseTable(FileSystem store, Path folder) {
        try {
            for (String name : LOG_FOLDERS) {
                if (store.exists(new Path(folder, name))) {
                    refuseLog(new Path(folder, name));
                }
            }
            for (FileStatus file : store.listStatus(new Path(folder, ICEBERG_FOLDER))) {
                refuseLog(file.getPath());
            }
        } catch (IOException absentOrForbidden) {
            // A user may be allowed the input and nothing above it, and each store has its own exception for that.
        }
    }
}

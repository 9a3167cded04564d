package dev.lightloom.spark;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A folder that is written under a hidden name, and takes its own only when it is complete. */
final class Draft implements AutoCloseable {
    private final FileSystem store;
    private final Path target;
    private final Path folder;
    private final Pattern contents;
    private final boolean overwrite;
    private boolean kept;

    /**
     * Also shows, before any work is done, that the place can be written to.
     *
     * @param contents the files that such a folder may hold, by their paths within it; no other is ever replaced
     */
    Draft(FileSystem store, Path target, Pattern contents, boolean overwrite) throws IOException {
        this.store = store;
        this.target = target;
        this.contents = contents;
        this.overwrite = overwrite;
        this.folder = hiddenSibling("draft");
        refuseToOverwrite();
        if (!store.mkdirs(folder)) {
            throw Refusal.impossible("No folder can be made in %s. Choose another --output.", target.getParent());
        }
    }

    private Path hiddenSibling(String kind) {
        return new Path(target.getParent(), "_lightloom-" + kind + "-" + UUID.randomUUID());
    }

    private void refuseToOverwrite() throws IOException {
        if (!store.exists(target) || isEmptyFolder(store, target)) {
            return;
        }
        refuseOtherFiles(store.getFileStatus(target), "");
        if (!overwrite) {
            throw Refusal.conflict("%s exists already. Say --overwrite to replace it.", target);
        }
    }

    private void refuseOtherFiles(FileStatus found, String within) throws IOException {
        if (found.isDirectory()) {
            for (FileStatus child : store.listStatus(found.getPath())) {
                refuseOtherFiles(child, within + "/" + child.getPath().getName());
            }
        } else if (!contents.matcher(within).matches()) {
            throw Refusal.conflict(
                    "%s was not written by this job, and would be lost. Move it out of the output.", found.getPath());
        }
    }

    static boolean isEmptyFolder(FileSystem store, Path path) throws IOException {
        return store.getFileStatus(path).isDirectory() && store.listStatus(path).length == 0;
    }

    Path resolve(String name) {
        return new Path(folder, name);
    }

    OutputStream create(String name) throws IOException {
        return store.create(resolve(name), false);
    }

    /** What it replaces is deleted only once the new folder stands. */
    void publish() throws IOException {
        refuseToOverwrite();
        Path old = hiddenSibling("replaced");
        try {
            if (store.exists(target)) {
                rename(target, old);
            }
            rename(folder, target);
        } catch (IOException failure) {
            kept = true;
            throw new IOException(
                    failure.getMessage() + ". The new output is kept in " + folder + "." + restore(old), failure);
        }
        store.delete(old, true);
    }

    /** Puts back what was moved aside, or else says where it is. */
    private String restore(Path old) {
        try {
            // A rename onto a folder that exists would move it inside.
            if (!store.exists(old) || (!store.exists(target) && store.rename(old, target))) {
                return "";
            }
        } catch (IOException failedAgain) {
            // The caller reports the first failure.
        }
        return " Any earlier one is in " + old + ".";
    }

    private void rename(Path from, Path to) throws IOException {
        if (!store.rename(from, to)) {
            throw new IOException("Could not rename " + from + " to " + to);
        }
    }

    @Override
    public void close() throws IOException {
        if (!kept) {
            store.delete(folder, true);
        }
    }
}

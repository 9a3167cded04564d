package dev.lightloom.spark;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A folder that is written under a hidden name, and takes its own only when it is complete. */
final class Draft implements AutoCloseable {
    private final FileSystem store;
    private final Path target;
    private final Path folder;
    private final boolean overwrite;

    /** Also shows, before any work is done, that the place can be written to. */
    Draft(FileSystem store, Path target, boolean overwrite) throws IOException {
        this.store = store;
        this.target = target;
        this.overwrite = overwrite;
        this.folder = hiddenSibling();
        refuseToOverwrite();
        if (!store.mkdirs(folder)) {
            throw Refusal.impossible("No folder can be made in %s. Choose another --output.", target.getParent());
        }
    }

    private Path hiddenSibling() {
        return new Path(target.getParent(), "_lightloom-draft-" + UUID.randomUUID());
    }

    private void refuseToOverwrite() throws IOException {
        if (!overwrite && store.exists(target) && !isEmptyFolder(store, target)) {
            throw Refusal.conflict("%s exists already. Say --overwrite to replace it.", target);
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
        Path old = hiddenSibling();
        if (store.exists(target)) {
            rename(target, old);
        }
        rename(folder, target);
        store.delete(old, true);
    }

    private void rename(Path from, Path to) throws IOException {
        if (!store.rename(from, to)) {
            throw new IOException("Could not rename " + from + " to " + to);
        }
    }

    @Override
    public void close() throws IOException {
        store.delete(folder, true);
    }
}

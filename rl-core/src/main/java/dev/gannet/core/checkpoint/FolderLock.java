package dev.gannet.core.checkpoint;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * The sole right to write in a folder. The operating system takes it back when the process ends, however it ends.
 *
 * @hidden
 */
public final class FolderLock implements Closeable {
    private final Path folder;
    private final FileChannel guard;
    private final FileChannel lock;

    private FolderLock(Path folder, FileChannel guard, FileChannel lock) {
        this.folder = folder;
        this.guard = guard;
        this.lock = lock;
    }

    /**
     * Makes the folder if need be, locks it, and removes the partial files that a killed writer left there.
     *
     * @throws IOException if this or another process holds the lock
     */
    public static FolderLock acquire(Path folder) throws IOException {
        Files.createDirectories(folder);
        // POSIX drops a process's lock when it closes any handle on the file, as a refused second attempt from the same
        // JVM would. The guard turns such an attempt away before it opens the real lock.
        FileChannel guard = lock(folder, ".lock-guard");
        FolderLock held;
        try {
            held = new FolderLock(folder, guard, lock(folder, ".lock"));
        } catch (IOException e) {
            guard.close();
            throw e;
        }
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, ".*.*-*-*-*-*.partial")) {
            for (Path leftover : leftovers) {
                Files.delete(leftover);
            }
        } catch (IOException e) {
            held.close();
            throw e;
        }
        return held;
    }

    private static FileChannel lock(Path folder, String name) throws IOException {
        FileChannel channel =
                FileChannel.open(folder.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() == null) {
                throw new IOException(folder + " is in use by another process");
            }
            return channel;
        } catch (OverlappingFileLockException e) {
            channel.close();
            throw new IOException(folder + " is already in use by this program", e);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** The folder that is locked. */
    public Path folder() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        try (guard) {
            lock.close();
        }
    }
}

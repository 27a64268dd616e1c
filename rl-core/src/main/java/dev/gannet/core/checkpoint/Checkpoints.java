package dev.gannet.core.checkpoint;

import dev.gannet.core.Agent;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import dev.gannet.core.Trainer;
import dev.gannet.core.TrainingListener;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the latest state of training in a locked folder: every so often, on Ctrl-C, and at a time limit.
 *
 * <pre>{@code
 * try (Checkpoints checkpoints = Checkpoints.open(folder, trainer)) {
 *     checkpoints.resume();
 *     trainer.listener(checkpoints).run();
 * }
 * }</pre>
 *
 * <p>A loop of your own passes the agent, with its actors already opened, and calls {@link #shouldStop} wherever its
 * state is whole. Use it from the thread that opened it.
 */
public final class Checkpoints implements TrainingListener, Closeable {
    /** The name of the checkpoint in its folder. */
    public static final String FILE_NAME = "checkpoint.bin";

    private static final Logger LOG = LoggerFactory.getLogger(Checkpoints.class);

    private final FolderLock lock;
    private final Path file;
    private final Stateful state;
    private final ShutdownSignal shutdown = new ShutdownSignal();
    private final long openedAt = System.nanoTime();
    private long intervalNanos = TimeUnit.SECONDS.toNanos(30);
    private double maxShare = 0.01;
    private long limitNanos = Long.MAX_VALUE;
    private long savedAt = openedAt;
    private long savingNanos;
    private boolean mayReplace;
    private boolean stopped;

    private Checkpoints(FolderLock lock, List<Stateful> parts) {
        this.lock = lock;
        this.file = lock.folder().resolve(FILE_NAME);
        this.state = archive -> parts.forEach(part -> part.persist(archive));
        this.mayReplace = !Files.exists(file);
    }

    /**
     * Locks the folder, making it if need be.
     *
     * @param parts what is saved: a {@link Trainer} or an {@link Agent}, and anything else that must carry on with it
     * @throws IOException if the folder is in use
     */
    public static Checkpoints open(Path folder, Stateful... parts) throws IOException {
        Checks.that(parts.length > 0, "say what to save: a trainer or an agent");
        return new Checkpoints(FolderLock.acquire(folder), List.of(parts));
    }

    /**
     * Sets how often to save. The default is every 30 seconds and 1% of the time.
     *
     * @param maxShare the interval is stretched so that saving takes no more than this share of the time
     */
    public Checkpoints every(Duration interval, double maxShare) {
        this.intervalNanos = nanos("the interval between checkpoints", interval);
        this.maxShare = Checks.share("maxShare", Checks.positive("maxShare", maxShare));
        return this;
    }

    /** Asks training to stop once this much time has passed since the folder was opened. */
    public Checkpoints timeLimit(Duration limit) {
        limitNanos = nanos("the time limit", limit);
        return this;
    }

    private static long nanos(String name, Duration duration) {
        Checks.that(!duration.isNegative(), "%s must not be negative, but is %s", name, duration);
        return TimeUnit.NANOSECONDS.convert(duration);
    }

    /**
     * Restores the folder's checkpoint, if it has one.
     *
     * @return whether it had one
     * @throws IOException as {@link CheckpointFile#restore}
     */
    public boolean resume() throws IOException {
        if (!Files.exists(file)) {
            return false;
        }
        CheckpointFile.restore(state, file);
        mayReplace = true;
        return true;
    }

    /** Saves now. */
    public void save() throws IOException {
        refuseToReplaceUnread();
        long began = System.nanoTime();
        try {
            CheckpointFile.save(state, file);
        } finally {
            savedAt = System.nanoTime();
            savingNanos = savedAt - began;
        }
        LOG.debug("Saved {} in {} ms", file, TimeUnit.NANOSECONDS.toMillis(savingNanos));
    }

    /**
     * Saves if it is time to, and says whether to stop: at the time limit, or because the JVM is exiting, which then
     * waits for {@link #close}. The state is saved before the first answer of true. A save that fails, as on a full
     * disk, is logged and leaves the previous checkpoint in place.
     */
    @Override
    public boolean shouldStop() {
        refuseToReplaceUnread();
        if (stopped) {
            return true;
        }
        long now = System.nanoTime();
        stopped = stopIsDue();
        long worked = now - savedAt;
        if (stopped || (worked >= intervalNanos && savingNanos <= maxShare * (worked + savingNanos))) {
            try {
                save();
            } catch (IOException e) {
                LOG.warn("Could not write {}, so any earlier checkpoint stands: {}", file, e.getMessage());
            }
        }
        return stopped;
    }

    /**
     * Whether {@link #shouldStop} would say so, for long work between its calls. It saves nothing, and any thread may
     * ask.
     *
     * @hidden
     */
    public boolean stopIsDue() {
        return shutdown.raised() || System.nanoTime() - openedAt >= limitNanos;
    }

    /** Whether the JVM is exiting, as after Ctrl-C, so that only quick work should be done before {@link #close}. */
    public boolean exiting() {
        return shutdown.raised();
    }

    /**
     * Says that nothing is left to save, so Ctrl-C ends the program at once. The folder stays locked.
     *
     * @hidden
     */
    public void allowExit() {
        shutdown.close();
    }

    private void refuseToReplaceUnread() {
        if (!mayReplace) {
            throw new IllegalStateException(file + " holds earlier training: call resume(), or use another folder");
        }
    }

    /** Unlocks the folder. It does not save, as training may have ended in the middle of a step. */
    @Override
    public void close() throws IOException {
        try (shutdown) {
            lock.close();
        }
    }
}

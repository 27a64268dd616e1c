package dev.gannet.nn;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share out steps lasting microseconds, for which an executor's hand-over is far too slow. A helper spins
 * for a moment, then parks, then ends, so there is nothing to close. The caller takes back any share that its helper
 * has not begun, so little is lost when other programs hold the cores.
 */
final class Workers {
    /** Work in numbered shares. */
    interface Job {
        void run(int share);
    }

    private static final long SPIN_NANOS = 200_000;
    private static final long IDLE_NANOS = 2_000_000_000;
    private static final int SPINS_BEFORE_YIELD = 4096;
    private static final Object RUNNING = new Object();

    private final Helper[] helpers;
    private final AtomicBoolean busy = new AtomicBoolean();

    Workers(int threads) {
        helpers = IntStream.range(1, threads).mapToObj(Helper::new).toArray(Helper[]::new);
    }

    int threads() {
        return helpers.length + 1;
    }

    /** Whether some caller has the helpers now. */
    boolean busy() {
        return busy.get();
    }

    /** Runs at most one share a thread. If another caller has the helpers, this one works alone. */
    void run(Job job, int shares) {
        if (!busy.compareAndSet(false, true)) {
            for (int share = 0; share < shares; share++) {
                job.run(share);
            }
            return;
        }
        for (int share = 1; share < shares; share++) {
            helpers[share - 1].offer(job);
        }
        Throwable failure = attempt(job, 0);
        for (int share = 1; share < shares; share++) {
            Throwable thrown = helpers[share - 1].finish(job);
            failure = failure == null ? thrown : failure;
        }
        busy.setRelease(false);
        if (failure instanceof RuntimeException exception) {
            throw exception;
        } else if (failure instanceof Error error) {
            throw error;
        }
    }

    private static @Nullable Throwable attempt(Job job, int share) {
        try {
            job.run(share);
            return null;
        } catch (RuntimeException | Error e) {
            return e;
        }
    }

    /** The number of the calling thread: its share if it is one of the helpers, and otherwise 0. */
    int current() {
        return Thread.currentThread() instanceof HelperThread thread && thread.helper.owner() == this
                ? thread.helper.share
                : 0;
    }

    private static final class HelperThread extends Thread {
        final Helper helper;

        HelperThread(Helper helper) {
            super(helper::serve, "gannet-kernels-" + helper.share);
            this.helper = helper;
        }
    }

    private final class Helper {
        private final int share;
        /** Empty, a job on offer, or {@link #RUNNING}. */
        private final AtomicReference<@Nullable Object> slot = new AtomicReference<>();

        private volatile @Nullable Thread thread;
        private volatile boolean parked;
        /** Published by emptying the slot. */
        private @Nullable Throwable failure;

        Helper(int share) {
            this.share = share;
        }

        Workers owner() {
            return Workers.this;
        }

        void offer(Job job) {
            slot.set(job);
            Thread current = thread;
            if (current == null) {
                current = new HelperThread(this);
                current.setDaemon(true);
                thread = current;
                current.start();
            } else if (parked) {
                parked = false;
                LockSupport.unpark(current);
            }
        }

        /** Waits for the share, or runs it, and returns what it threw. */
        @Nullable
        Throwable finish(Job job) {
            if (!runIfUnclaimed(job)) {
                for (int spins = 0; slot.get() != null; spins++) {
                    pause(spins);
                }
            }
            return failure;
        }

        @SuppressWarnings("ThreadPriorityCheck") // The helper may be waiting for this very core.
        private static void pause(int spins) {
            if (spins < SPINS_BEFORE_YIELD) {
                Thread.onSpinWait();
            } else {
                Thread.yield();
            }
        }

        private boolean runIfUnclaimed(Job job) {
            if (slot.get() != job || !slot.compareAndSet(job, RUNNING)) {
                return false;
            }
            failure = attempt(job, share);
            slot.setRelease(null);
            return true;
        }

        private void serve() {
            long lastWork = System.nanoTime();
            for (long idle = 0; idle < IDLE_NANOS; idle = System.nanoTime() - lastWork) {
                if (slot.get() instanceof Job job && runIfUnclaimed(job)) {
                    lastWork = System.nanoTime();
                } else if (idle < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else {
                    parked = true;
                    if (slot.get() == null) {
                        LockSupport.parkNanos(IDLE_NANOS);
                    }
                    // Whoever woke this thread has more to come, even if it took this share back.
                    lastWork = parked ? lastWork : System.nanoTime();
                    parked = false;
                }
            }
            thread = null;
        }
    }
}

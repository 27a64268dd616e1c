package dev.gannet.core.checkpoint;

import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds up the JVM's exit after Ctrl-C, so that the training thread can reach a point between steps and save. */
final class ShutdownSignal implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ShutdownSignal.class);
    private static final int PATIENCE_SECONDS = 60;

    private final Thread trainer = Thread.currentThread();
    private final Thread hook = new Thread(this::holdExit, "gannet-shutdown");
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean raised;
    private volatile boolean noticed;

    ShutdownSignal() {
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            raised = true;
        }
    }

    boolean raised() {
        if (raised) {
            noticed = true;
        }
        return noticed;
    }

    private void holdExit() {
        raised = true;
        try {
            for (int waited = 0; !closed.await(1, TimeUnit.SECONDS); waited++) {
                // Saving a large replay may take long, so a loop that has answered gets more time.
                if (!trainer.isAlive() || trainerIsExiting() || waited > PATIENCE_SECONDS * (noticed ? 10 : 1)) {
                    LOG.warn("Training did not stop in good order; its latest checkpoint stands.");
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean trainerIsExiting() {
        return Arrays.stream(trainer.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"));
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            raised = true;
        }
    }
}

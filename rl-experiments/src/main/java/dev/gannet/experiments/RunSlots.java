package dev.gannet.experiments;

import java.io.IOException;
import java.io.InterruptedIOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets fewer runs work side by side each time that they fill the heap together, down to one. */
final class RunSlots {
    private static final Logger LOG = LoggerFactory.getLogger(RunSlots.class);

    private int limit;
    private int busy;
    private long entries;

    RunSlots(int limit) {
        this.limit = limit;
    }

    /** Does work that can be begun again. It fails for lack of memory only if it had the heap to itself. */
    void run(Extras.Work work) throws IOException {
        while (true) {
            long aloneSince = enter();
            try {
                work.run();
                return;
            } catch (OutOfMemoryError e) {
                if (!makeRoom(aloneSince)) {
                    throw e;
                }
            } finally {
                leave();
            }
        }
    }

    /** Returns the count of entries if nothing else is at work, and else -1. */
    private synchronized long enter() throws InterruptedIOException {
        try {
            while (busy >= limit) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the experiment was interrupted");
        }
        entries++;
        return ++busy == 1 ? entries : -1;
    }

    private synchronized boolean makeRoom(long aloneSince) {
        if (aloneSince == entries) {
            return false;
        }
        limit = Math.max(1, Math.min(limit, busy - 1));
        LOG.info("The heap is too small for more runs at a time than {}.", limit);
        return true;
    }

    private synchronized void leave() {
        busy--;
        notifyAll();
    }
}

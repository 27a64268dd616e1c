package dev.gannet.nn;

import java.util.Arrays;

/**
 * Keeps to the faster of two ways to do a recurring job, by timing a few laps of each now and then. It tries again and
 * again because the answer changes, as when a virtual machine's cores are moved apart.
 */
final class Trials {
    static final int TIMED_LAPS = 9;
    /** The laps from one trial to the next: enough that those in the slower way cost under a hundredth. */
    static final int PERIOD = 512;

    private final long[] laps = new long[TIMED_LAPS];
    private long lapStart;
    private long timeToBeat;
    private int lap;
    private int way;

    /** 0 or 1. */
    int way() {
        return way;
    }

    void lapEnded(long nanos) {
        laps[lap % TIMED_LAPS] = nanos - lapStart;
        lapStart = nanos;
        lap = (lap + 1) % PERIOD;
        if (lap == TIMED_LAPS) {
            timeToBeat = median();
            way = 1 - way;
        } else if (lap == 2 * TIMED_LAPS && median() >= timeToBeat) {
            way = 1 - way;
        }
    }

    private long median() {
        Arrays.sort(laps);
        return laps[TIMED_LAPS / 2];
    }
}

package dev.gannet.planning.cover;

import java.util.OptionalDouble;

/**
 * How far a search has come, from 0 to 1. By default it counts work, so that a seed decides the result, and the clock
 * only hurries a machine that is too slow. Given seconds, it follows the clock.
 */
final class Budget {
    /** The clock has no say until this share of the default time limit has passed. */
    private static final double PATIENCE = 0.7;

    private final double allowedWork;
    private final double allowedNanos;
    private final double patience;
    private final long began = System.nanoTime();
    private long work;
    private boolean hurried;

    Budget(int cells, OptionalDouble seconds) {
        // Small maps get far more work for each cell, since it costs little.
        double units = Math.min(2e4 * cells, Math.max(7e5 * Math.pow(cells, 0.45), 400.0 * cells));
        allowedWork = seconds.isPresent() ? Double.POSITIVE_INFINITY : units;
        allowedNanos = 1e9 * seconds.orElse(Math.min(60, Math.max(7, cells / 10_000.0)));
        patience = seconds.isPresent() ? 0 : PATIENCE;
    }

    void spend(long units) {
        work += units;
    }

    double progress() {
        double byClock = ((System.nanoTime() - began) / allowedNanos - patience) / (1 - patience);
        hurried |= byClock > work / allowedWork;
        return Math.max(byClock, work / allowedWork);
    }

    /** Whether preparation has used so much of the time that no more of it should be done. */
    boolean late() {
        boolean late = System.nanoTime() - began > allowedNanos / 3;
        hurried |= late;
        return late;
    }

    /** Whether the clock had a say, so that another run may give another walk. */
    boolean hurried() {
        return hurried;
    }
}

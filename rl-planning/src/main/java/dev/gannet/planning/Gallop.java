package dev.gannet.planning;

import java.util.function.IntPredicate;

/** Finds how far something holds, at a cost that grows with the answer and not with the range. */
final class Gallop {
    private Gallop() {}

    /** The last index from {@code first} to {@code last} that passes, if those before it do. The first is not tested. */
    static int lastPassing(int first, int last, IntPredicate passes) {
        int low = first;
        int high = last + 1;
        for (int step = 1; high - low > 1; step = high > last ? 2 * step : step) {
            int probe = high > last ? Math.min(last, low + step) : (low + high) >>> 1;
            if (passes.test(probe)) {
                low = probe;
            } else {
                high = probe;
            }
        }
        return low;
    }
}

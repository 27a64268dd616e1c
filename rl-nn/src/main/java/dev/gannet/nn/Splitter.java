package dev.gannet.nn;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a loop over independent units into a step, shared among threads when it is long enough to repay that. */
final class Splitter {
    /** The body of a loop. */
    interface Range {
        void run(int from, int to, Scratch scratch);
    }

    /** What passing once over one value costs, counted in a matrix product's multiply-adds. */
    static final int PASS = 24;
    /** The least work for a thread, in multiply-adds: about two microseconds. */
    private static final long LEAST_SHARE = 160_000;

    private final Workers workers;
    private final Scratch[] scratches;

    Splitter(Workers workers) {
        this.workers = workers;
        this.scratches = Stream.generate(Scratch::new).limit(workers.threads()).toArray(Scratch[]::new);
    }

    /** Cuts only at multiples of {@code grain}. */
    Runnable split(int units, int grain, long work, Range range) {
        int grains = (units + grain - 1) / grain;
        int shares = (int) Math.min(Math.min(workers.threads(), grains), work / LEAST_SHARE);
        if (shares <= 1) {
            Scratch scratch = scratches[0];
            return () -> range.run(0, units, scratch);
        }
        int[] cuts = IntStream.rangeClosed(0, shares)
                .map(share -> (int) Math.min(units, (long) grains * share / shares * grain))
                .toArray();
        Workers.Job job = share -> range.run(cuts[share], cuts[share + 1], scratches[share]);
        return () -> workers.run(job, shares);
    }

    /** Something more for each thread, found by its scratch. */
    <T> Map<Scratch, T> perThread(Supplier<T> make) {
        return Arrays.stream(scratches).collect(Collectors.toMap(scratch -> scratch, scratch -> make.get()));
    }

    /** One pass over this many values. */
    Runnable values(int count, Range range) {
        return split(count, Lanes.SLACK, (long) count * PASS, range);
    }

    /** Passes over rows that together touch this many values. */
    Runnable rows(int rows, long values, Range range) {
        return split(rows, 1, values * PASS, range);
    }
}

package dev.gannet.nn;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a loop over independent units into a step, shared among threads when that repays moving its data between their
 * caches. Steps are made in the order that they will run, so it can tell where the data will be: after a product that
 * was shared out even a short pass is shared too, and after one that was not, only a long one is.
 *
 * <p>Moving data costs five times as much between cores that have no cache in common. So each step is cut in two ways,
 * for cores that are far apart and for cores that are near, and training finds out which is faster.
 */
final class Splitter {
    /** The body of a loop. */
    interface Range {
        void run(int from, int to, Scratch scratch);
    }

    /** What passing once over one value costs, counted in a matrix product's multiply-adds. */
    private static final int PASS = 24;
    /** The least work that is worth waking a thread for, in multiply-adds: about two microseconds. */
    private static final long LEAST_TO_WAKE = 160_000;
    /** The least work that is worth sending a thread its data for, in each way. */
    private static final long[] LEAST_TO_MOVE = {2_500_000, 300_000};

    private final Workers workers;
    private final Scratch[] scratches;
    private final Trials trials = new Trials();
    private final boolean[] spread = new boolean[LEAST_TO_MOVE.length];

    Splitter(Workers workers) {
        this.workers = workers;
        this.scratches = Stream.generate(Scratch::new).limit(workers.threads()).toArray(Scratch[]::new);
    }

    static int ceilingOf(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }

    /** The length of the fewest pieces, as equal as can be, that cover a count with none longer than {@code most}. */
    static int evenPiece(int count, int most) {
        return count <= most ? count : ceilingOf(count, ceilingOf(count, most));
    }

    /**
     * A product, cut only at multiples of {@code grain}.
     *
     * @param settled whether nearly all that each share reads stays with its thread from one run to the next
     */
    Runnable product(int units, int grain, long work, boolean settled, Range range) {
        for (int way = 0; way < spread.length; way++) {
            spread[way] = !settled && work >= 2 * LEAST_TO_MOVE[way];
        }
        return split(units, grain, way -> work / (settled ? LEAST_TO_WAKE : LEAST_TO_MOVE[way]), range);
    }

    /** One pass over this many values. */
    Runnable values(int count, Range range) {
        return pass(count, Lanes.SLACK, count, range);
    }

    /** Passes over rows that together touch this many values. */
    Runnable rows(int rows, long values, Range range) {
        return pass(rows, 1, values, range);
    }

    Runnable pass(int units, int grain, long values, Range range) {
        return split(units, grain, way -> values * PASS / (spread[way] ? LEAST_TO_WAKE : LEAST_TO_MOVE[way]), range);
    }

    /** Marks the end of one update that these steps are part of. */
    void updateEnded() {
        trials.lapEnded(System.nanoTime());
    }

    private Runnable split(int units, int grain, IntToLongFunction worthwhileShares, Range range) {
        int most = Math.min(workers.threads(), ceilingOf(units, grain));
        int farShares = (int) Math.min(most, worthwhileShares.applyAsLong(0));
        int nearShares = (int) Math.min(most, worthwhileShares.applyAsLong(1));
        Runnable far = cut(units, grain, farShares, range);
        Runnable near = cut(units, grain, nearShares, range);
        return nearShares <= Math.max(1, farShares) ? far : either(far, near);
    }

    private Runnable either(Runnable far, Runnable near) {
        return () -> (trials.way() == 0 ? far : near).run();
    }

    private Runnable cut(int units, int grain, int shares, Range range) {
        int grains = ceilingOf(units, grain);
        Runnable whole = () -> range.run(0, units, scratches[workers.current()]);
        if (shares <= 1) {
            return whole;
        }
        int[] cuts = IntStream.rangeClosed(0, shares)
                .map(share -> (int) Math.min(units, ((long) grains * share + shares / 2) / shares * grain))
                .toArray();
        Workers.Job job = share -> range.run(cuts[share], cuts[share + 1], scratches[workers.current()]);
        return () -> {
            if (workers.busy()) {
                whole.run();
            } else {
                workers.run(job, shares);
            }
        };
    }

    /** Runs two independent steps of about this much work each, on a thread each if they are too small to be shared out. */
    Runnable together(Runnable first, Runnable second, long work) {
        return together(first, second, work, 2 * LEAST_TO_MOVE[0]);
    }

    /** The same for large steps too, unless there are more threads than two, which sharing out each step keeps busy. */
    Runnable halves(Runnable first, Runnable second, long work) {
        return together(first, second, work, workers.threads() == 2 ? Long.MAX_VALUE : 2 * LEAST_TO_MOVE[0]);
    }

    private Runnable together(Runnable first, Runnable second, long work, long mostWork) {
        Workers.Job job = share -> (share == 0 ? first : second).run();
        Runnable inTurn = Steps.inTurn(first, second);
        Runnable atOnce = () -> workers.run(job, 2);
        if (workers.threads() == 1 || work < LEAST_TO_WAKE / 2 || work > mostWork) {
            return inTurn;
        }
        return work >= 4 * LEAST_TO_WAKE ? atOnce : either(inTurn, atOnce);
    }

    /** Something more for each thread, found by its scratch and made when that thread first needs it. */
    <T> Function<Scratch, T> perThread(Supplier<T> make) {
        Map<Scratch, T> made = new ConcurrentHashMap<>();
        Function<Scratch, T> maker = scratch -> make.get();
        return scratch -> made.computeIfAbsent(scratch, maker);
    }
}

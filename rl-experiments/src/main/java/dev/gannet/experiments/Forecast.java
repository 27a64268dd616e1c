package dev.gannet.experiments;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;

/**
 * What an {@link Experiment} would do.
 *
 * @param runs every run, in the order in which they start
 * @param threads how many would run at a time
 */
public record Forecast(List<Entry> runs, int threads) {
    /**
     * One run.
     *
     * @param variant its variant's name
     * @param seed its seed
     * @param steps its length
     * @param done whether the folder already holds its result
     * @param seconds a rough time for it on one core, evaluation included; 0 if it is done
     */
    public record Entry(String variant, long seed, long steps, boolean done, double seconds) {}

    /** Copies the list. */
    public Forecast {
        runs = List.copyOf(runs);
    }

    /** A rough wall time for all that is left to do, without the baselines. */
    public double seconds() {
        PriorityQueue<Double> freeAt = new PriorityQueue<>(Collections.nCopies(threads, 0.0));
        runs.forEach(run -> freeAt.add(freeAt.remove() + run.seconds()));
        return Collections.max(freeAt);
    }

    /**
     * What {@code experiment --dry-run --json} prints, for {@link Json#format}.
     *
     * @hidden
     */
    public Map<String, Object> toMap() {
        return new TreeMap<>(Map.of("runs", runs, "threads", threads, "seconds", seconds()));
    }
}

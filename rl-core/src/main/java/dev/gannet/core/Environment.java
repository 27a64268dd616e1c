package dev.gannet.core;

import java.util.Map;

/**
 * A world that an agent acts in, with Gymnasium's meanings. One instance runs one episode at a time, on one thread.
 *
 * <p>An episode is decided by its seed and its actions: all randomness must come from the seed given to {@link #reset}.
 * An environment that also remembers something between episodes, such as a curriculum, implements {@link Stateful}.
 * One that is {@link AutoCloseable} is closed by whatever made it from a supplier.
 */
public interface Environment {
    /** What observations look like and how many actions there are. Never changes. */
    Spec spec();

    /** Starts an episode and returns its first observation. */
    Observation reset(long seed);

    /** Takes an action, from 0 to {@code spec().actions() - 1}. Not called again once a step has ended the episode. */
    Step step(int action);

    /**
     * Named measures of the episode so far, read when it ends. Shares run from 0 to 1. A measure that does not apply to
     * an episode is left out. {@code return} and {@code length} are added by the caller.
     */
    default Map<String, Double> metrics() {
        return Map.of();
    }

    /**
     * The most steps that the current episode can take. An evaluation fails with an error past that, and does not wait
     * for ever. {@link TimeLimit} sets it; otherwise override it if episodes may be longer than a million steps.
     */
    default long maxEpisodeSteps() {
        return 1_000_000;
    }
}

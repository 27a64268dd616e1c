package dev.gannet.core;

import java.util.Map;

/**
 * Cuts another environment's episodes after a number of steps. The last step is truncated, not terminated, so agents
 * still value what would have followed.
 *
 * @param <E> the environment inside
 */
public final class TimeLimit<E extends Environment> implements Environment, Stateful {
    private final E inner;
    private final long limitSteps;
    private long steps;

    private TimeLimit(E inner, long limitSteps) {
        this.inner = inner;
        this.limitSteps = Checks.atLeast("limitSteps", limitSteps, 1);
    }

    /** The same environment, with episodes of at most this many steps. */
    public static <E extends Environment> TimeLimit<E> of(long limitSteps, E environment) {
        return new TimeLimit<>(environment, limitSteps);
    }

    /** The environment inside. */
    public E inner() {
        return inner;
    }

    @Override
    public Spec spec() {
        return inner.spec();
    }

    @Override
    public long maxEpisodeSteps() {
        return limitSteps;
    }

    @Override
    public Observation reset(long seed) {
        steps = 0;
        return inner.reset(seed);
    }

    @Override
    public Step step(int action) {
        Step step = inner.step(action);
        return ++steps < limitSteps
                ? step
                : new Step(step.observation(), step.reward(), step.terminated(), true, step.duration());
    }

    @Override
    public Map<String, Double> metrics() {
        return inner.metrics();
    }

    /** Carries what the environment inside remembers between episodes, if anything. */
    @Override
    public void persist(Archive archive) {
        if (inner instanceof Stateful betweenEpisodes) {
            betweenEpisodes.persist(archive);
        }
    }
}

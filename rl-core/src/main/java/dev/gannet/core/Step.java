package dev.gannet.core;

/**
 * What came of one action.
 *
 * @param observation what is seen now; at an episode's end its last observation, never the next episode's first
 * @param reward what the action earned
 * @param terminated whether the task itself ended, so that nothing more can be earned
 * @param truncated whether the episode was cut short, as by a time limit, so that its future still has a value
 * @param duration how many time units the action took; what follows is discounted once for each
 */
public record Step(Observation observation, double reward, boolean terminated, boolean truncated, double duration) {
    /** A step of one time unit. */
    public Step(Observation observation, double reward, boolean terminated, boolean truncated) {
        this(observation, reward, terminated, truncated, 1);
    }

    /** A step after which the episode goes on. */
    public static Step of(Observation observation, double reward) {
        return new Step(observation, reward, false, false);
    }

    /** The same step, having taken the given number of time units. */
    public Step lasting(double timeUnits) {
        return new Step(observation, reward, terminated, truncated, timeUnits);
    }

    /** Whether the episode is over, for either reason. */
    public boolean ended() {
        return terminated || truncated;
    }

    /**
     * Checks this step against a spec.
     *
     * @throws IllegalArgumentException naming the value at fault
     */
    public void check(Spec spec) {
        if (!Float.isFinite((float) reward)) {
            throw Checks.failure("the reward is %s, but must be a finite float", reward);
        }
        if (!(duration >= 0 && Double.isFinite(duration))) {
            throw Checks.failure("the duration is %s, but must be finite and not negative", duration);
        }
        // A truncated episode's value is bootstrapped from the best legal action.
        observation.check(spec, !terminated);
    }
}

package dev.gannet.core;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A classical method to compare learning with. It is handed the environment, so it is on its honour to read only what
 * its description says it may know.
 *
 * @param <E> the environment that it works in
 */
@FunctionalInterface
public interface Baseline<E extends Environment> {
    /** The controller for the episode that the environment has just been reset to. */
    Controller start(E environment, long seed);

    /** Picks evenly among the legal actions. */
    static <E extends Environment> Baseline<E> random() {
        return (environment, seed) -> {
            UniformRandomProvider random = Seeds.random(Seeds.derive(seed, "random baseline"));
            int actions = environment.spec().actions();
            return observation -> {
                int action = random.nextInt(actions);
                while (!observation.allows(action)) {
                    action = random.nextInt(actions);
                }
                return action;
            };
        };
    }

    /** A trained policy, to be run wherever a baseline can be. */
    static <E extends Environment> Baseline<E> of(Policy policy) {
        return (environment, seed) -> {
            Checks.that(
                    policy.spec().equals(environment.spec()),
                    "the policy was trained for %s, but the environment is %s",
                    policy.spec(),
                    environment.spec());
            return policy.newEpisode();
        };
    }
}

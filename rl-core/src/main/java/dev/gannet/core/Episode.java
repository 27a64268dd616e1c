package dev.gannet.core;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The outcome of one finished episode.
 *
 * @param seed what its environment was reset with
 * @param metrics {@code return}, {@code length} in steps, then the environment's own measures by name
 */
public record Episode(long seed, Map<String, Double> metrics) {
    /** Copies the metrics, keeping their order. */
    public Episode {
        metrics = Collections.unmodifiableMap(new LinkedHashMap<>(metrics));
    }

    static Episode of(long seed, double totalReward, long length, Environment environment) {
        Map<String, Double> metrics = new LinkedHashMap<>();
        metrics.put("return", totalReward);
        metrics.put("length", (double) length);
        // Map.of iterates in an order that changes from one JVM to the next.
        new TreeMap<>(environment.metrics()).forEach(metrics::putIfAbsent);
        return new Episode(seed, metrics);
    }

    /**
     * Runs one episode to its end, and leaves the environment there to be drawn.
     *
     * @param afterEachStep called once the episode has begun and after every step, as to film it
     */
    public static <E extends Environment> Episode play(
            E environment, Baseline<? super E> method, long seed, Runnable afterEachStep) {
        Spec spec = environment.spec();
        Observation observation = environment.reset(seed);
        observation.check(spec, true);
        Controller controller = method.start(environment, seed);
        afterEachStep.run();
        double totalReward = 0;
        long mostSteps = environment.maxEpisodeSteps();
        for (long length = 1; ; length++) {
            Step step = environment.step(controller.act(observation));
            step.check(spec);
            totalReward += step.reward();
            afterEachStep.run();
            if (step.ended()) {
                return of(seed, totalReward, length, environment);
            }
            if (length >= mostSteps) {
                throw new EndlessEpisodeException(environment, seed, length);
            }
            observation = step.observation();
        }
    }

    /** Runs one episode to its end, and leaves the environment there to be drawn. */
    public static <E extends Environment> Episode play(E environment, Baseline<? super E> method, long seed) {
        return play(environment, method, seed, () -> {});
    }

    /** The sum of its rewards, undiscounted. */
    public double totalReward() {
        return metrics.getOrDefault("return", Double.NaN);
    }
}

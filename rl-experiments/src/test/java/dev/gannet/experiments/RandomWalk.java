package dev.gannet.experiments;

import dev.gannet.core.Archive;
import dev.gannet.core.Episode;
import dev.gannet.core.Scores;
import dev.gannet.core.Seeds;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Settings;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.rng.RestorableUniformRandomProvider;

/**
 * A workflow that costs nothing: its one weight takes a random step, plus a drift, and is also its score. So results can
 * be worked out by hand when {@code noise} is 0.
 */
final class RandomWalk implements Workflow {
    private final double drift;
    private final double noise;
    private final long turnAt;
    private final long failingSeed;
    private final double bonus;

    public static final class Offer implements Plugin {
        @Override
        public void register(Registry registry) {
            registry.add(Workflow.class, "walk", RandomWalk::new);
        }
    }

    RandomWalk(Settings settings) {
        drift = settings.number("drift", 1);
        noise = settings.number("noise", 0);
        turnAt = settings.whole("turnAt", Long.MAX_VALUE);
        failingSeed = settings.whole("failingSeed", -1);
        bonus = settings.number(
                "bonus",
                settings.file("map")
                        .map(file -> file.toFile().length())
                        .orElse(0L)
                        .doubleValue());
    }

    static Recipe recipe(long steps) {
        return Recipe.of("walk", Map.of("steps", steps, "workflow", "walk"));
    }

    @Override
    public Learner newLearner(long seed, Engine engine) {
        return new Walker(seed);
    }

    @Override
    public Trained load(InputStream source) throws IOException {
        return new Position(new DataInputStream(source).readDouble());
    }

    @Override
    public Map<String, Method> baselines() {
        return Map.of("still", (episodes, seed, threads) -> new Position(0).score(episodes, seed, threads));
    }

    @Override
    public Map<String, Map<String, Double>> published() {
        return Map.of("paper", Map.of("return", 7.5));
    }

    private final class Walker implements Learner {
        private final long seed;
        private final RestorableUniformRandomProvider random;
        private double weight;
        private long steps;

        Walker(long seed) {
            this.seed = seed;
            this.random = Seeds.random(seed);
        }

        @Override
        public void train(long totalSteps, TrainingListener listener) {
            if (seed == failingSeed) {
                throw new IllegalStateException("the loss is <NaN>");
            }
            while (steps < totalSteps) {
                weight += (steps++ < turnAt ? drift : -drift) + noise * random.nextDouble();
                if (steps % 3 == 0) {
                    Map<String, Double> metrics = new TreeMap<>(Map.of("return", weight, "length", 3.0));
                    if (steps > totalSteps / 2) {
                        metrics.put("late", 1.0);
                    }
                    listener.onEpisode(steps, new Episode(0, metrics));
                }
                listener.onSteps(steps);
                if (listener.shouldStop()) {
                    return;
                }
            }
        }

        @Override
        public long steps() {
            return steps;
        }

        @Override
        public Map<String, Double> diagnostics() {
            return Map.of("weight", weight);
        }

        @Override
        public Trained snapshot() {
            return new Position(weight);
        }

        @Override
        public void startFrom(InputStream source) throws IOException {
            weight = new DataInputStream(source).readDouble();
        }

        @Override
        public void persist(Archive archive) {
            weight = archive.value(weight);
            steps = archive.value(steps);
            archive.random(random);
        }
    }

    private final class Position implements Trained {
        private final double weight;

        Position(double weight) {
            this.weight = weight;
        }

        @Override
        public Scores score(int episodes, long seed, int threads) {
            return new Scores(Collections.nCopies(episodes, new Episode(seed, Map.of("return", weight + bonus))));
        }

        @Override
        public void save(OutputStream sink) throws IOException {
            new DataOutputStream(sink).writeDouble(weight);
        }

        @Override
        public String weightsSha256() {
            return Double.toString(weight);
        }
    }
}

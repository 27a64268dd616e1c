package dev.gannet.bench;

import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/** An environment that costs next to nothing, so that only the agent is timed. Its episodes last 100 steps. */
final class Noise implements Environment {
    private final Spec spec;
    private final Observation[] observations = new Observation[101];
    private int steps;

    Noise(Spec spec) {
        UniformRandomProvider random = Seeds.random(1);
        this.spec = spec;
        Arrays.setAll(observations, index -> Observation.of(Net.uniform(random, spec.size())));
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public Observation reset(long seed) {
        steps = 0;
        return observations[0];
    }

    @Override
    public Step step(int action) {
        steps++;
        return new Step(observations[steps], action == steps % spec.actions() ? 1 : 0, steps == 100, false);
    }
}

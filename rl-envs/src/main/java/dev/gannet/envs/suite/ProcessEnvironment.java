package dev.gannet.envs.suite;

import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Plays a {@link DecisionProcess}. Given its solution, it also reports a {@code score}. */
final class ProcessEnvironment implements Environment {
    private final DecisionProcess process;
    private final Units units;
    private final @Nullable Solution solution;
    private final Spec spec;
    private final int[] starts;
    private UniformRandomProvider random = Seeds.random(0);
    private int state;
    private int steps;
    private double regret;

    ProcessEnvironment(DecisionProcess process, Units units, @Nullable Solution solution) {
        this.process = process;
        this.units = units;
        this.solution = solution;
        this.spec = units.convert(process.spec);
        this.starts = process.starts().toArray();
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public Observation reset(long seed) {
        random = Seeds.random(seed);
        state = starts[random.nextInt(starts.length)];
        steps = 0;
        regret = 0;
        return observe();
    }

    @Override
    public Step step(int action) {
        if (!process.allows(state, action)) {
            throw Checks.failure("action %d is masked", action);
        }
        if (solution != null) {
            regret += solution.regret(steps, state, action);
        }
        DecisionProcess.Transition transition = process.step(state, action, random.nextInt(process.draws));
        boolean terminated = transition.next() == DecisionProcess.TERMINAL;
        state = terminated ? state : transition.next();
        return new Step(observe(), units.rewardFactor() * transition.reward(), terminated, ++steps == process.horizon);
    }

    /** The score's mean is 0 for random play and 1 for optimal play. It comes from the regret, which has less noise. */
    @Override
    public Map<String, Double> metrics() {
        return solution == null
                ? Map.of()
                : Map.of("score", 1 - regret / (solution.optimalReturn - solution.randomReturn));
    }

    int bestAction() {
        return Objects.requireNonNull(solution).bestAction(steps, state);
    }

    private Observation observe() {
        Observation observation = units.convert(process.observe(state, random));
        if (!spec.masked()) {
            return observation;
        }
        boolean[] legal = new boolean[spec.actions()];
        for (int action = 0; action < legal.length; action++) {
            legal[action] = process.allows(state, action);
        }
        return observation.withMask(legal);
    }
}

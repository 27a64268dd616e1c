package dev.gannet.envs.classic;

import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import java.awt.image.BufferedImage;
import org.apache.commons.rng.UniformRandomProvider;

/** What the three tasks share: a random start, deterministic motion and a step limit. */
abstract sealed class ControlTask implements Environment permits CartPole, Acrobot, MountainCar {
    private final Spec spec;
    private final int stepLimit;
    private int steps;

    ControlTask(Spec spec, int stepLimit) {
        this.spec = spec;
        this.stepLimit = Checks.atLeast("stepLimit", stepLimit, 1);
    }

    @Override
    public final Spec spec() {
        return spec;
    }

    @Override
    public final long maxEpisodeSteps() {
        return stepLimit;
    }

    @Override
    public final Observation reset(long seed) {
        return resetTo(randomState(Seeds.random(seed)));
    }

    @Override
    public final Step step(int action) {
        Checks.between("the action", action, 0, spec.actions() - 1);
        boolean terminated = advance(action);
        return new Step(observe(), reward(terminated), terminated, ++steps >= stepLimit);
    }

    /** Starts an episode from the values of Gymnasium's {@code state}. */
    final Observation resetTo(double... state) {
        steps = 0;
        place(state);
        return observe();
    }

    abstract double[] randomState(UniformRandomProvider random);

    abstract void place(double[] state);

    /** Moves on by one step, and says whether that ended the task. */
    abstract boolean advance(int action);

    abstract double reward(boolean terminated);

    abstract Observation observe();

    abstract BufferedImage draw();

    static double clamp(double value, double bound) {
        return Math.max(-bound, Math.min(bound, value));
    }
}

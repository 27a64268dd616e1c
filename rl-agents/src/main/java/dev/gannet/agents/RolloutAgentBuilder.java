package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;

/**
 * The settings of every algorithm that gathers a rollout, learns from it and throws it away.
 *
 * @param <B> the builder itself
 */
public abstract class RolloutAgentBuilder<B extends RolloutAgentBuilder<B>> extends NetworkAgentBuilder<B> {
    int environments = 16;
    int rolloutSteps;
    int minibatchSize;
    int epochs;
    double lambda;

    RolloutAgentBuilder(Spec spec, DefaultParts.Described<Architecture> network) {
        super(spec, network);
        learningRate = Schedule.overShare(0.002, 0, 1);
    }

    /** How many environments a trainer runs side by side. The default is 16. */
    public B environments(int count) {
        environments = Checks.between("environments", count, 1, 1 << 16);
        return self();
    }

    /**
     * A rollout holds this many steps times {@link #environments}, whoever took them. By default 32 in PQN, 64 in PPO.
     */
    public B rolloutSteps(int steps) {
        rolloutSteps = Checks.atLeast("rolloutSteps", steps, 1);
        return self();
    }

    /** The steps in each update, or the whole rollout if that has fewer. By default 64 in PQN, 128 in PPO. */
    public B minibatchSize(int size) {
        minibatchSize = Checks.atLeast("minibatchSize", size, 1);
        return self();
    }

    /** How many times each rollout is learned from. The default is 8 in PQN and 10 in PPO. */
    public B epochs(int count) {
        epochs = Checks.atLeast("epochs", count, 1);
        return self();
    }

    /** How far a return follows real rewards, from 0 (one step) to 1. The default is 0.7 in PQN and 0.95 in PPO. */
    public B lambda(double value) {
        lambda = Checks.share("lambda", value);
        return self();
    }
}

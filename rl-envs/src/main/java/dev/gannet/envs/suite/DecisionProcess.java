package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A finite Markov decision process. Chance is a draw among equally likely ones, whatever the state and the action. */
abstract class DecisionProcess {
    static final int TERMINAL = -1;

    record Transition(int next, double reward) {}

    final Spec spec;
    final int states;
    final int draws;
    /** Episodes are truncated after this many steps. */
    final int horizon;

    DecisionProcess(Spec spec, int states, int draws, int horizon) {
        this.spec = spec;
        this.states = states;
        this.draws = draws;
        this.horizon = horizon;
    }

    /** The states that an episode may start in, each as likely. */
    abstract IntStream starts();

    /** The generator is for readings that say nothing of the state. */
    abstract float[] observe(int state, UniformRandomProvider noise);

    abstract Transition step(int state, int action, int draw);

    boolean allows(int state, int action) {
        return true;
    }

    static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}

package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** One step: action 0 pays a sure sum, and action 1 pays one sum nine times in ten and else another. */
final class Gamble extends DecisionProcess {
    private final double sure;
    private final double usual;
    private final double rare;

    Gamble(double sure, double usual, double rare) {
        super(Spec.vector(1, 2), 1, 10, 1);
        this.sure = sure;
        this.usual = usual;
        this.rare = rare;
    }

    @Override
    IntStream starts() {
        return IntStream.of(0);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        return new float[] {1};
    }

    @Override
    Transition step(int state, int action, int draw) {
        return new Transition(TERMINAL, action == 0 ? sure : draw == 0 ? rare : usual);
    }
}

package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A fan holds a leaking room at 1013 hPa, and every step has a large fixed cost. The state is the pressure in tenths of
 * a hectopascal. Two more readings are noise.
 */
final class CleanRoom extends DecisionProcess {
    private static final int SET_POINT = 20;
    private static final int MOST_LEAK = 4;
    private static final double FIXED_COST = 40;

    CleanRoom() {
        super(Spec.vector(3, 5), 2 * SET_POINT + 1, MOST_LEAK + 1, 200);
    }

    @Override
    IntStream starts() {
        return IntStream.range(0, states);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        return new float[] {
            1013 + 0.1f * (state - SET_POINT), noise.nextFloat(291, 295), noise.nextFloat(0.006f, 0.008f)
        };
    }

    @Override
    Transition step(int state, int action, int draw) {
        int next = clamp(state + action - draw, 0, states - 1);
        return new Transition(next, -FIXED_COST - 0.5 * action * action - Math.abs(next - SET_POINT));
    }
}

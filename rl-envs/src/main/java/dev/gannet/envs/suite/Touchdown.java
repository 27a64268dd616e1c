package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A lander falls, holds its speed or brakes, in gusts, and must reach the ground at no more than 2 m/s. The state is
 * its height and its rate of descent, which are read in feet and in feet a minute.
 */
final class Touchdown extends DecisionProcess {
    private static final int CEILING = 50;
    private static final int FASTEST_CLIMB = 2;
    private static final int FASTEST_DESCENT = 8;
    private static final int SPEEDS = FASTEST_CLIMB + FASTEST_DESCENT + 1;
    private static final int SAFE_DESCENT = 2;
    private static final float FEET = 3.28f;

    Touchdown() {
        super(Spec.vector(2, 3), (CEILING + 1) * SPEEDS, 10, 80);
    }

    @Override
    IntStream starts() {
        return IntStream.range(30 * SPEEDS, states).filter(state -> descent(state) >= 0 && descent(state) <= 4);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        int height = state / SPEEDS;
        return new float[] {FEET * height, 60 * FEET * descent(state)};
    }

    @Override
    Transition step(int state, int action, int draw) {
        int gust = draw == 0 ? 1 : draw == 1 ? -1 : 0;
        int descent = clamp(descent(state) + 1 - action + gust, -FASTEST_CLIMB, FASTEST_DESCENT);
        int height = Math.min(state / SPEEDS - descent, CEILING);
        double fuel = 5 + 10 * action;
        return height > 0
                ? new Transition(height * SPEEDS + descent + FASTEST_CLIMB, -fuel)
                : new Transition(TERMINAL, (descent <= SAFE_DESCENT ? 1000 : -300 * descent) - fuel);
    }

    private static int descent(int state) {
        return state % SPEEDS - FASTEST_CLIMB;
    }
}

package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A crop grows best at 22 degrees, and gas for the heater costs money while the weather wanders. The state is the
 * temperatures inside and outside, which are read in kelvins with an error.
 */
final class Greenhouse extends DecisionProcess {
    private static final int WARMEST = 30;
    private static final int WEATHERS = 16;
    private static final int IDEAL = 22;
    private static final float FREEZING = 273.15f;

    Greenhouse() {
        super(Spec.vector(2, 7), (WARMEST + 1) * WEATHERS, 3, 150);
    }

    @Override
    IntStream starts() {
        return IntStream.range(10 * WEATHERS, 25 * WEATHERS);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        int inside = state / WEATHERS;
        return new float[] {
            FREEZING + inside + noise.nextFloat(-0.3f, 0.3f), FREEZING + state % WEATHERS + noise.nextFloat(-0.3f, 0.3f)
        };
    }

    @Override
    Transition step(int state, int action, int draw) {
        int outside = state % WEATHERS;
        int before = state / WEATHERS;
        int inside = clamp(before + action + Math.round((outside - before) / 5f), 0, WARMEST);
        double growth = Math.max(0, 90 - 2 * (inside - IDEAL) * (inside - IDEAL));
        return new Transition(inside * WEATHERS + clamp(outside + draw - 1, 0, WEATHERS - 1), growth - 14 * action);
    }
}

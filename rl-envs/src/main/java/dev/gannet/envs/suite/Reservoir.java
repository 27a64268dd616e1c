package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A dam releases water each week of a year that begins wet, and power sells for more when it is dry. What spills does
 * damage. The state is the week and the store, in millions of cubic metres.
 */
final class Reservoir extends DecisionProcess {
    private static final int WEEKS = 52;
    private static final int WET_WEEKS = 20;
    private static final int ROOM = 40;
    private static final int LEVELS = ROOM + 1;
    private static final double SPILL_COST = 50_000;

    Reservoir() {
        super(Spec.vector(2, 6).withMask(), WEEKS * LEVELS, 4, WEEKS);
    }

    @Override
    IntStream starts() {
        return IntStream.rangeClosed(5, 25);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        int week = state / LEVELS;
        return new float[] {week, 1e6f * (state % LEVELS)};
    }

    @Override
    Transition step(int state, int action, int draw) {
        int week = state / LEVELS;
        boolean wet = week < WET_WEEKS;
        int store = state % LEVELS - action + (wet ? 2 + draw : draw / 2);
        double sales = (wet ? 30_000 : 60_000) * action * (1 - action / 12.0);
        return new Transition(
                week == WEEKS - 1 ? TERMINAL : (week + 1) * LEVELS + Math.min(store, ROOM),
                sales - SPILL_COST * Math.max(0, store - ROOM));
    }

    @Override
    boolean allows(int state, int action) {
        return action <= state % LEVELS;
    }
}

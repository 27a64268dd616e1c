package dev.gannet.envs.suite;

import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A robot steps back, waits or steps on across three lanes that are seen from above. Each has a car that comes round
 * again, and now and then one of them stalls for a step. The state is the robot's row and the cars' columns.
 */
final class Crossing extends DecisionProcess {
    private static final int[] SPEEDS = {1, -1, 2};
    private static final int LANES = SPEEDS.length;
    private static final int LENGTH = 7;
    private static final int MIDDLE = LENGTH / 2;
    private static final int TRAFFIC = LENGTH * LENGTH * LENGTH;

    Crossing() {
        super(Spec.of(3, Part.bits("image", LANES + 1, LENGTH, 2)), (LANES + 1) * TRAFFIC, 4 * LANES, 40);
    }

    @Override
    IntStream starts() {
        return IntStream.range(0, TRAFFIC);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        float[] image = new float[spec.size()];
        image[2 * (state / TRAFFIC * LENGTH + MIDDLE)] = 1;
        for (int lane = 0, cars = state; lane < LANES; lane++, cars /= LENGTH) {
            image[2 * ((lane + 1) * LENGTH + cars % LENGTH) + 1] = 1;
        }
        return image;
    }

    @Override
    Transition step(int state, int action, int draw) {
        int row = Math.max(0, state / TRAFFIC + action - 1);
        int traffic = 0;
        for (int lane = 0, place = 1; lane < LANES; lane++, place *= LENGTH) {
            int column = Math.floorMod(state / place % LENGTH + (draw == lane ? 0 : SPEEDS[lane]), LENGTH);
            if (row == lane + 1 && Math.abs(column - MIDDLE) <= 1) {
                return new Transition(TERMINAL, -2000);
            }
            traffic += place * column;
        }
        return row > LANES ? new Transition(TERMINAL, 500) : new Transition(row * TRAFFIC + traffic, -10);
    }
}

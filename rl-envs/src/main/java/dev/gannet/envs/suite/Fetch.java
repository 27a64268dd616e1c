package dev.gannet.envs.suite;

import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import java.util.Collections;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A robot and a parcel lie anywhere in a room, each on a plane of an image. A move costs 3 seconds. */
final class Fetch extends DecisionProcess {
    private static final int SIDE = 6;
    private static final int CELLS = SIDE * SIDE;
    private static final Floor FLOOR = new Floor(Collections.nCopies(SIDE, ".".repeat(SIDE)));

    Fetch() {
        super(Spec.of(Floor.DIRECTIONS, Part.bits("image", SIDE, SIDE, 2)), CELLS * CELLS, 1, 30);
    }

    @Override
    IntStream starts() {
        return IntStream.range(0, states).filter(state -> state / CELLS != state % CELLS);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        float[] image = new float[2 * CELLS];
        image[2 * (state / CELLS)] = 1;
        image[2 * (state % CELLS) + 1] = 1;
        return image;
    }

    @Override
    Transition step(int state, int action, int draw) {
        int robot = FLOOR.move(state / CELLS, action);
        int parcel = state % CELLS;
        return new Transition(robot == parcel ? TERMINAL : robot * CELLS + parcel, -3);
    }
}

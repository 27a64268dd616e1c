package dev.gannet.envs.suite;

import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A ball falls down an image, and a paddle in the last row moves to meet it. The state is both their pixels. */
final class Catch extends DecisionProcess {
    private static final int SIDE = 10;

    Catch() {
        super(Spec.of(3, Part.bytes("image", SIDE, SIDE, 1)), SIDE * SIDE * SIDE, 1, SIDE - 1);
    }

    @Override
    IntStream starts() {
        return IntStream.range(0, SIDE).map(ball -> ball * SIDE + SIDE / 2);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        float[] image = new float[SIDE * SIDE];
        image[state / SIDE] = 1;
        image[(SIDE - 1) * SIDE + state % SIDE] = 1;
        return image;
    }

    @Override
    Transition step(int state, int action, int draw) {
        int ball = state / SIDE + SIDE;
        int paddle = clamp(state % SIDE + action - 1, 0, SIDE - 1);
        return ball / SIDE < SIDE - 1
                ? new Transition(ball * SIDE + paddle, 0)
                : new Transition(TERMINAL, ball % SIDE == paddle ? 1 : -1);
    }
}

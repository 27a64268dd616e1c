package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A robot drives along a drop, and one move in ten goes in any direction. A move costs 2, and a fall 500. */
final class Ledge extends DecisionProcess {
    private static final Floor FLOOR = Floor.of("........", "........", "........", "S......G", "vvvvvvvv");
    private static final int DRAWS = 10 * Floor.DIRECTIONS;

    Ledge() {
        super(Spec.vector(2, Floor.DIRECTIONS), FLOOR.cells(), DRAWS, 60);
    }

    @Override
    IntStream starts() {
        return FLOOR.cellsOf('S');
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        return FLOOR.position(state, 0.5f);
    }

    @Override
    Transition step(int state, int action, int draw) {
        int next = FLOOR.move(state, draw < Floor.DIRECTIONS ? draw : action);
        return switch (FLOOR.at(next)) {
            case 'v' -> new Transition(TERMINAL, -500);
            case 'G' -> new Transition(TERMINAL, 100);
            default -> new Transition(next, -2);
        };
    }
}

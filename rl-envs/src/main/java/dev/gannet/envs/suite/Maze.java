package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Four rooms, with nothing to earn but 1 at the far corner. A position is given in metres. */
final class Maze extends DecisionProcess {
    private static final Floor FLOOR = Floor.of(
            "S...#....",
            "....#....",
            ".........",
            "....#....",
            "#.####.##",
            "....#....",
            "....#....",
            ".........",
            "....#...G");

    Maze() {
        super(Spec.vector(2, Floor.DIRECTIONS), FLOOR.cells(), 1, 100);
    }

    @Override
    IntStream starts() {
        return FLOOR.cellsOf('S');
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        return FLOOR.position(state, 25);
    }

    @Override
    Transition step(int state, int action, int draw) {
        int next = FLOOR.move(state, action);
        return FLOOR.at(next) == 'G' ? new Transition(TERMINAL, 1) : new Transition(next, 0);
    }
}

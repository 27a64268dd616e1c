package dev.gannet.envs.sensing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SafeTurnsTest {
    private static final double[] RIGHT_ANGLES = {-Math.PI / 2, 0, Math.PI / 2};

    @Test
    void refusesAClearMoveIntoADeadEnd() {
        // A room of 3 by 3 cells, with a blind alley of two cells off its middle row.
        BitGrid open = BitGrid.of(5, 3, (x, y) -> x < 3 || y == 1);
        assertThat(new SafeTurns(RIGHT_ANGLES, 1, 2).mask(open::holdsSegment, 2.5, 1.5, 0))
                .containsExactly(true, true, true);
        assertThat(new SafeTurns(RIGHT_ANGLES, 1, 3).mask(open::holdsSegment, 2.5, 1.5, 0))
                .containsExactly(true, false, true);
    }

    @Test
    void putsOffACollisionThatCannotBeAvoided() {
        BitGrid open = BitGrid.of(2, 4, (x, y) -> x == 0 || y == 0);
        SafeTurns turns = new SafeTurns(RIGHT_ANGLES, 1, 6);
        assertThat(turns.mask(open::holdsSegment, 0.5, 0.5, 0)).containsExactly(false, false, true);
        assertThat(turns.mask(open::holdsSegment, 1.5, 0.5, 0)).containsExactly(true, true, true);
    }

    @Test
    void allowsForDrift() {
        BitGrid open = BitGrid.of(3, 3, (x, y) -> true);
        assertThat(new SafeTurns(RIGHT_ANGLES, 1, 1).mask(open::holdsSegment, 1.5, 1.5, 0, 0, 0.6))
                .containsExactly(true, true, false);
    }
}

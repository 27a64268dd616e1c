package dev.gannet.envs.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.envs.sensing.BitGrid;
import org.junit.jupiter.api.Test;

class AirframeTest {
    private final Airframe airframe = new Airframe(4, 30, 5);

    @Test
    void turnsAndThenFliesOneStride() {
        Pose next = airframe.fly(Pose.of(10, 10, 0), 4);
        assertThat(next.x()).isCloseTo(10 + 2 * Math.sqrt(3), within(1e-12));
        assertThat(next.y()).isCloseTo(12, within(1e-12));
        assertThat(Math.toDegrees(airframe.fly(next, 1).headingRadians())).isCloseTo(15, within(1e-9));
    }

    @Test
    void holdsOnlyInAValleyWiderThanItsCircle() {
        // The tightest circle is a 12-gon with sides of 4, which is 14.93 across its flats.
        Pose alongTheWall = Pose.of(30.5, 0.03, 0);
        assertThat(airframe.canHold(alongTheWall, BitGrid.of(200, 15, (x, y) -> true)))
                .isTrue();
        assertThat(airframe.canHold(alongTheWall, BitGrid.of(200, 14, (x, y) -> true)))
                .isFalse();
    }

    @Test
    void findsACircleBeyondAPass() {
        Pose inThePass = Pose.of(5.5, 20.5, 0);
        assertThat(airframe.canHold(inThePass, BitGrid.of(70, 40, (x, y) -> y == 20 || x > 30)))
                .isTrue();
        assertThat(airframe.canHold(inThePass, BitGrid.of(70, 40, (x, y) -> x != 25 && (y == 20 || x > 30))))
                .isFalse();
    }

    @Test
    void theTurnLimitFollowsThePapersFormula() {
        // At a load factor of root 2 the radius is v^2 / g, here 40 m; asin(40 / 80) is 30 degrees.
        assertThat(ExplorationBuilder.turnLimitDegrees(40, Math.sqrt(40 * 9.80665), Math.sqrt(2)))
                .isCloseTo(30, within(1e-9));
    }
}

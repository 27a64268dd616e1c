package dev.gannet.envs.traversal;

import dev.gannet.core.Checks;
import dev.gannet.envs.sensing.BitGrid;
import org.apache.commons.rng.UniformRandomProvider;

/** A starting pose and the episode's current, in cells and radians. */
record Start(double x, double y, double heading, double driftX, double driftY) {
    private static final int TRIES = 1_000_000;

    /** A pose drawn evenly from those with room to circle one way or the other. */
    static Start random(BitGrid open, Vehicle vehicle, double driftX, double driftY, UniformRandomProvider random) {
        for (int tries = 0; tries < TRIES; tries++) {
            Start start = new Start(
                    random.nextDouble(open.width()),
                    random.nextDouble(open.height()),
                    random.nextDouble(2 * Math.PI),
                    driftX,
                    driftY);
            if (start.canCircle(open, vehicle)) {
                return start;
            }
        }
        throw Checks.failure("the arena has no room for the AUV to turn in: check its scale, or shorten strideMetres");
    }

    boolean canCircle(BitGrid open, Vehicle vehicle) {
        return canCircle(open, vehicle, 0) || canCircle(open, vehicle, Vehicle.ACTIONS - 1);
    }

    private boolean canCircle(BitGrid open, Vehicle vehicle, int action) {
        double fromX = x;
        double fromY = y;
        for (int move = 1; move <= Vehicle.MOVES_IN_A_CIRCLE; move++) {
            double course = heading + move * Vehicle.turn(action);
            double toX = fromX + vehicle.stride * StrictMath.cos(course) + driftX;
            double toY = fromY + vehicle.stride * StrictMath.sin(course) + driftY;
            if (!open.holdsSegment(fromX, fromY, toX, toY)) {
                return false;
            }
            fromX = toX;
            fromY = toY;
        }
        return true;
    }
}

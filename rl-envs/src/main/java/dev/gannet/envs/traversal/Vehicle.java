package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.Rays;
import dev.gannet.envs.sensing.SafeTurns;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How the AUV moves and senses, in cells. Immutable. */
final class Vehicle {
    static final int ACTIONS = 5;
    static final int STRAIGHT = 2;
    static final double GENTLE_TURN = Math.PI / 8;
    static final int MOVES_IN_A_CIRCLE = 8;

    final double stride;
    final double range;
    final double gust;
    final Rays sonar;
    /** Lines of sight on the chart, for {@link Surroundings}. */
    final Rays surroundings = Rays.disc(Surroundings.RADIUS);

    private final SafeTurns safeTurns;

    Vehicle(double stride, double range, double gust) {
        this.stride = stride;
        this.range = range;
        this.gust = gust;
        this.sonar = Rays.disc(range);
        this.safeTurns = new SafeTurns(
                IntStream.range(0, ACTIONS).mapToDouble(Vehicle::turn).toArray(), stride, MOVES_IN_A_CIRCLE);
    }

    /** An action's turn, to port if positive. */
    static double turn(int action) {
        return (action - STRAIGHT) * GENTLE_TURN;
    }

    /** The turns that leave a way to stay in the passable cells, with room for a gust if there can be one. */
    boolean[] safeTurns(BitGrid passable, Voyage at) {
        boolean[] safe = safeTurns.mask(passable::holdsSegment, at.x, at.y, at.heading, at.driftX, at.driftY);
        if (gust > 0) {
            // Room for two gusts is best, and for one the next best.
            preferRoom(passable, at, gust, safe);
            preferRoom(passable, at, 2 * gust, safe);
        }
        if (at.collided && safe[0] && safe[STRAIGHT] && safe[ACTIONS - 1]) {
            // It may be facing a wall with no move clear. Turning on the same way is sure to free it.
            Arrays.fill(safe, false);
            safe[at.lastAction < STRAIGHT ? 0 : ACTIONS - 1] = true;
        }
        return safe;
    }

    private void preferRoom(BitGrid passable, Voyage at, double room, boolean[] safe) {
        SafeTurns.Clearance clearance = (x, y, toX, toY) -> passable.holdsSegment(x, y, toX - room, toY - room)
                && passable.holdsSegment(x, y, toX + room, toY - room)
                && passable.holdsSegment(x, y, toX - room, toY + room)
                && passable.holdsSegment(x, y, toX + room, toY + room);
        boolean[] roomy = safeTurns.mask(clearance, at.x, at.y, at.heading, at.driftX, at.driftY);
        if (IntStream.range(0, ACTIONS).anyMatch(action -> safe[action] && roomy[action])) {
            for (int action = 0; action < ACTIONS; action++) {
                safe[action] &= roomy[action];
            }
        }
    }

    /** The safe action whose course over the ground is nearest to a point's bearing, with a bias against turning. */
    int steer(Voyage at, double toX, double toY, boolean[] safe, double biasRadians) {
        double bearing = StrictMath.atan2(toY - at.y, toX - at.x);
        double crossDrift = at.driftY * StrictMath.cos(bearing) - at.driftX * StrictMath.sin(bearing);
        double wanted = Math.IEEEremainder(bearing - StrictMath.asin(crossDrift / stride) - at.heading, 2 * Math.PI);
        int best = STRAIGHT;
        double least = Double.POSITIVE_INFINITY;
        for (int action = 0; action < ACTIONS; action++) {
            double miss = Math.abs(wanted - turn(action)) + (action == STRAIGHT ? 0 : biasRadians);
            if (safe[action] && miss < least) {
                least = miss;
                best = action;
            }
        }
        return best;
    }
}

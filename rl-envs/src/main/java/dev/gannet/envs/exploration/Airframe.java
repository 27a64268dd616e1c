package dev.gannet.envs.exploration;

import dev.gannet.envs.sensing.BitGrid;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How the UAV moves: it turns by one of a few even angles, and then flies one stride. Immutable. */
final class Airframe {
    /** A way into a holding circle is at most this many sharpest turns, and then at most so many straight moves. */
    private static final int ENTRY_TURNS = 4;

    private static final int ENTRY_STRAIGHTS = 12;

    private final double stride;
    private final double[] turnsRadians;
    private final double[] cosines;
    private final double[] sines;
    private final int lap;

    Airframe(double stride, double maxTurnDegrees, int turns) {
        this.stride = stride;
        turnsRadians = IntStream.rangeClosed(-turns / 2, turns / 2)
                .mapToDouble(turn -> Math.toRadians(maxTurnDegrees * 2 * turn / (turns - 1)))
                .toArray();
        cosines = Arrays.stream(turnsRadians).map(StrictMath::cos).toArray();
        sines = Arrays.stream(turnsRadians).map(StrictMath::sin).toArray();
        lap = (int) Math.ceil(360 / maxTurnDegrees - 1e-9);
    }

    double stride() {
        return stride;
    }

    int turns() {
        return cosines.length;
    }

    double[] turnsRadians() {
        return turnsRadians.clone();
    }

    /** The number of sharpest turns that make a circle. */
    int lap() {
        return lap;
    }

    Pose fly(Pose from, int turn) {
        double alongX = from.alongX() * cosines[turn] - from.alongY() * sines[turn];
        double alongY = from.alongX() * sines[turn] + from.alongY() * cosines[turn];
        return new Pose(from.x() + stride * alongX, from.y() + stride * alongY, alongX, alongY);
    }

    /**
     * Whether the UAV can fly on for ever within a set of cells: by a bend, a straight run and then a circle. What is
     * left of such a way after one move is again such a way, so a UAV that has one need never lose it.
     */
    boolean canHold(Pose from, BitGrid clear) {
        return runsToCircle(from, clear) || bendsToCircle(from, 0, clear) || bendsToCircle(from, turns() - 1, clear);
    }

    private boolean bendsToCircle(Pose from, int turn, BitGrid clear) {
        Pose pose = from;
        for (int move = 0; move < ENTRY_TURNS; move++) {
            Pose next = fly(pose, turn);
            if (!pose.reaches(next, clear)) {
                return false;
            }
            if (runsToCircle(next, clear)) {
                return true;
            }
            pose = next;
        }
        return false;
    }

    private boolean runsToCircle(Pose from, BitGrid clear) {
        Pose pose = from;
        for (int move = 0; !circles(pose, 0, clear) && !circles(pose, turns() - 1, clear); move++) {
            Pose next = fly(pose, turns() / 2);
            if (move == ENTRY_STRAIGHTS || !pose.reaches(next, clear)) {
                return false;
            }
            pose = next;
        }
        return true;
    }

    /** Most circles fail at a corner, and corners are far cheaper to try than sides. */
    private boolean circles(Pose from, int turn, BitGrid clear) {
        return laps(from, turn, clear, false) && laps(from, turn, clear, true);
    }

    private boolean laps(Pose from, int turn, BitGrid clear, boolean sides) {
        double x = from.x();
        double y = from.y();
        double alongX = from.alongX();
        double alongY = from.alongY();
        for (int move = 0; move < lap; move++) {
            double turnedX = alongX * cosines[turn] - alongY * sines[turn];
            alongY = alongX * sines[turn] + alongY * cosines[turn];
            alongX = turnedX;
            double toX = x + stride * alongX;
            double toY = y + stride * alongY;
            if (!(sides ? clear.holdsSegment(x, y, toX, toY) : clear.has((int) toX, (int) toY))) {
                return false;
            }
            x = toX;
            y = toY;
        }
        return true;
    }
}

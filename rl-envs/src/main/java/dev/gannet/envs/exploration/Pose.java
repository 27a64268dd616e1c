package dev.gannet.envs.exploration;

import dev.gannet.envs.sensing.BitGrid;

/** Where the UAV is, in cells from the top left, and the unit vector of its heading. */
record Pose(double x, double y, double alongX, double alongY) {
    static Pose of(double x, double y, double headingRadians) {
        return new Pose(x, y, StrictMath.cos(headingRadians), StrictMath.sin(headingRadians));
    }

    int column() {
        return (int) Math.floor(x);
    }

    int row() {
        return (int) Math.floor(y);
    }

    double headingRadians() {
        return StrictMath.atan2(alongY, alongX);
    }

    /** Whether the straight line to another pose stays in a set of cells. */
    boolean reaches(Pose next, BitGrid clear) {
        return clear.holdsSegment(x, y, next.x, next.y);
    }
}

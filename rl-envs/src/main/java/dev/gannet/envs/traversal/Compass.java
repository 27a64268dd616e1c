package dev.gannet.envs.traversal;

/** Unit vectors at the 16 bearings from the AUV's heading that its turns can reach, counted to port. */
final class Compass {
    static final int POINTS = 16;

    private static final double STEP_COS = StrictMath.cos(Vehicle.GENTLE_TURN);
    private static final double STEP_SIN = StrictMath.sin(Vehicle.GENTLE_TURN);

    private final double[] xs = new double[POINTS];
    private final double[] ys = new double[POINTS];

    void face(double heading) {
        xs[0] = StrictMath.cos(heading);
        ys[0] = StrictMath.sin(heading);
        for (int point = 1; point < POINTS; point++) {
            xs[point] = xs[point - 1] * STEP_COS - ys[point - 1] * STEP_SIN;
            ys[point] = xs[point - 1] * STEP_SIN + ys[point - 1] * STEP_COS;
        }
    }

    double x(int point) {
        return xs[point & (POINTS - 1)];
    }

    double y(int point) {
        return ys[point & (POINTS - 1)];
    }

    /** The part of a vector that points ahead. */
    double ahead(double dx, double dy) {
        return dx * xs[0] + dy * ys[0];
    }

    /** The part of a vector that points to port. */
    double toPort(double dx, double dy) {
        return dy * xs[0] - dx * ys[0];
    }
}

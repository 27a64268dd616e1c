package dev.gannet.envs.homing;

/**
 * Where the sensor seems to be, from all readings so far and the UAV's own moves. Each set of readings gives a
 * least-squares bearing and range, and these fixes are averaged by their precision, as in an information filter.
 */
final class SensorEstimate {
    private static final int BEARINGS_PER_DIRECTION = 9;
    private static final int BEARINGS = Compass.DIRECTIONS * BEARINGS_PER_DIRECTION;
    private static final double BEARING_DEGREES = 360.0 / BEARINGS;

    /** A fix's variance along its bearing over that across it: about (8.7%)^2 to (12.7%)^2 of the range. */
    private static final double ALONG_TO_ACROSS = 0.5;

    private final double[][] gainsDb = new double[BEARINGS][Compass.DIRECTIONS];
    private final double[] misfits = new double[BEARINGS];
    private final double beamDegrees;
    private double precisionXx;
    private double precisionXy;
    private double precisionYy;
    private double weightedX;
    private double weightedY;
    private int fixes;

    SensorEstimate(double beamDegrees) {
        this.beamDegrees = beamDegrees;
        for (int bearing = 0; bearing < BEARINGS; bearing++) {
            for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
                gainsDb[bearing][direction] = Radio.gainDb(direction, bearing * BEARING_DEGREES, beamDegrees);
            }
        }
    }

    void clear() {
        precisionXx = precisionXy = precisionYy = weightedX = weightedY = 0;
        fixes = 0;
    }

    /** Takes in the readings made at a place. */
    void add(double x, double y, double[] readingsDb) {
        double bearingDegrees = bestBearingDegrees(readingsDb);
        double levelDb = 0;
        for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
            levelDb += readingsDb[direction] - Radio.gainDb(direction, bearingDegrees, beamDegrees);
        }
        double range = Radio.metres(levelDb / Compass.DIRECTIONS);
        double cos = Math.cos(Math.toRadians(bearingDegrees));
        double sin = Math.sin(Math.toRadians(bearingDegrees));
        double along = 1 / (range * range);
        double across = ALONG_TO_ACROSS * along;
        double xx = along * cos * cos + across * sin * sin;
        double xy = (along - across) * cos * sin;
        double yy = along * sin * sin + across * cos * cos;
        precisionXx += xx;
        precisionXy += xy;
        precisionYy += yy;
        weightedX += xx * (x + range * cos) + xy * (y + range * sin);
        weightedY += xy * (x + range * cos) + yy * (y + range * sin);
        fixes++;
    }

    double x() {
        return (precisionYy * weightedX - precisionXy * weightedY) / determinant();
    }

    double y() {
        return (precisionXx * weightedY - precisionXy * weightedX) / determinant();
    }

    int fixes() {
        return fixes;
    }

    private double determinant() {
        return precisionXx * precisionYy - precisionXy * precisionXy;
    }

    /** The bearing whose gains leave the least variance in the readings, refined by a parabola. */
    private double bestBearingDegrees(double[] readingsDb) {
        int best = 0;
        for (int bearing = 0; bearing < BEARINGS; bearing++) {
            double[] gains = gainsDb[bearing];
            double sum = 0;
            double squares = 0;
            for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
                double level = readingsDb[direction] - gains[direction];
                sum += level;
                squares += level * level;
            }
            misfits[bearing] = squares - sum * sum / Compass.DIRECTIONS;
            if (misfits[bearing] < misfits[best]) {
                best = bearing;
            }
        }
        double before = misfits[(best + BEARINGS - 1) % BEARINGS];
        double after = misfits[(best + 1) % BEARINGS];
        double curvature = before + after - 2 * misfits[best];
        return (best + (curvature > 0 ? (before - after) / (2 * curvature) : 0)) * BEARING_DEGREES;
    }
}

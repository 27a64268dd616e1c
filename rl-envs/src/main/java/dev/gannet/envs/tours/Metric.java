package dev.gannet.envs.tours;

/** How far apart two points of three coordinates are. All but the first two are TSPLIB's, and give whole numbers. */
enum Metric {
    EUCLIDEAN,
    /** Metres along the ground between points in Earth-centred coordinates. */
    EARTH,
    ROUNDED,
    CEILING,
    MANHATTAN,
    MAXIMUM,
    ATT,
    /** Whole kilometres between points on the unit sphere. */
    GEO,
    XRAY1,
    XRAY2;

    private static final double MEAN_RADIUS_METRES = 6_371_008.8;
    private static final double TSPLIB_RADIUS_KM = 6378.388;

    /** The distance that belongs to these differences of the coordinates. */
    double of(double x, double y, double z) {
        double squared = x * x + y * y + z * z;
        return switch (this) {
            case EUCLIDEAN -> Math.sqrt(squared);
            case EARTH -> MEAN_RADIUS_METRES * angle(Math.sqrt(squared) / MEAN_RADIUS_METRES);
            case ROUNDED -> nearest(Math.sqrt(squared));
            case CEILING -> Math.ceil(Math.sqrt(squared));
            case MANHATTAN -> nearest(Math.abs(x) + Math.abs(y) + Math.abs(z));
            case MAXIMUM -> nearest(Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))));
            case ATT -> Math.ceil(Math.sqrt(squared / 10));
            case GEO -> Math.floor(TSPLIB_RADIUS_KM * angle(Math.sqrt(squared)) + 1);
            case XRAY1 -> slowestMotor(x, y, z, 1, 1, 1);
            case XRAY2 -> slowestMotor(x, y, z, 1.25, 1.5, 1.15);
        };
    }

    private static double nearest(double value) {
        return Math.floor(value + 0.5);
    }

    /** The angle under a chord of the unit sphere. Math.asin is slow, and its series is exact for short chords. */
    private static double angle(double chord) {
        double squared = chord * chord;
        return chord < 0.01
                ? chord * (1 + squared / 24 + 3 * squared * squared / 640)
                : 2 * Math.asin(Math.min(1, chord / 2));
    }

    /** The time in hundredths for three motors that run at once, the first on a full circle; as in Helsgaun's LKH. */
    private static double slowestMotor(double x, double y, double z, double xSpeed, double ySpeed, double zSpeed) {
        double turn = Math.min(Math.abs(x), Math.abs(Math.abs(x) - 360));
        return nearest(100 * Math.max(turn / xSpeed, Math.max(Math.abs(y) / ySpeed, Math.abs(z) / zSpeed)));
    }
}

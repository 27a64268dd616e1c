package dev.gannet.envs.homing;

/** Signal levels without fading, in decibels relative to the transmitted power. */
final class Radio {
    private static final double LOSS_AT_KILOMETRE_DB = 128.1;
    private static final double LOSS_PER_DECADE_DB = 37.6;
    private static final double NEAREST_METRES = 1;
    private static final double MOST_ATTENUATION_DB = 20;

    private Radio() {}

    /** The level with the antenna pointed at the sensor: the path loss of 3GPP TR 36.814. */
    static double levelDb(double metres) {
        return -LOSS_AT_KILOMETRE_DB - LOSS_PER_DECADE_DB * Math.log10(Math.max(metres, NEAREST_METRES) / 1000);
    }

    /** The inverse of {@link #levelDb}. */
    static double metres(double levelDb) {
        return 1000 * Math.pow(10, -(levelDb + LOSS_AT_KILOMETRE_DB) / LOSS_PER_DECADE_DB);
    }

    /** The gain of the antenna that points in a direction, for a sensor on a bearing. */
    static double gainDb(int direction, double bearingDegrees, double beamDegrees) {
        double off = bearingDegrees - direction * Compass.SPACING_DEGREES;
        double beams = (off - 360 * Math.rint(off / 360)) / beamDegrees;
        return -Math.min(12 * beams * beams, MOST_ATTENUATION_DB);
    }
}

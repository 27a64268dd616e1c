package dev.gannet.experiments.collection;

import dev.gannet.core.Checks;

/**
 * What flying and collecting cost.
 *
 * @param speedMetresPerSecond constant, as in the paper
 * @param flightWatts the power drawn at that speed
 * @param hoverWatts the power drawn while it hovers
 * @param hoverSeconds how long it hovers over each head that it finds, as in the paper the same for all
 */
public record Drone(double speedMetresPerSecond, double flightWatts, double hoverWatts, double hoverSeconds) {
    /** A small quadcopter. */
    public static final Drone STANDARD = new Drone(10, 125, 170, 10);

    /** Checks the figures. */
    public Drone {
        Checks.positive("speedMetresPerSecond", speedMetresPerSecond);
        Checks.notNegative("flightWatts", flightWatts);
        Checks.notNegative("hoverWatts", hoverWatts);
        Checks.notNegative("hoverSeconds", hoverSeconds);
    }

    /** The energy for a flight with so many stops to collect. */
    public double wattHours(double metres, int stops) {
        return (flightWatts * metres / speedMetresPerSecond + hoverWatts * hoverSeconds * stops) / 3600;
    }
}

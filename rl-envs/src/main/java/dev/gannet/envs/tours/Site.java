package dev.gannet.envs.tours;

import dev.gannet.core.Checks;

/**
 * A place that can be visited.
 *
 * @param x its position in a plane, growing to the east
 * @param y growing to the north
 * @param prize what visiting it is worth
 */
public record Site(double x, double y, double prize) {
    /** Checks that all is finite, and the prize not negative. */
    public Site {
        Checks.between("a site's x", x, -Distances.MAX_MAGNITUDE, Distances.MAX_MAGNITUDE);
        Checks.between("a site's y", y, -Distances.MAX_MAGNITUDE, Distances.MAX_MAGNITUDE);
        Checks.between("a site's prize", prize, 0, Distances.MAX_MAGNITUDE);
    }

    /** The length of the straight line to another site. */
    public double distanceTo(Site other) {
        return Metric.EUCLIDEAN.of(x - other.x, y - other.y, 0);
    }
}

package dev.gannet.envs.maps;

import dev.gannet.core.Checks;

/** A place in a flat frame. {@code z} is 0 on 2-D maps. */
public record Point(double x, double y, double z) {
    /** Checks that each coordinate is finite. */
    public Point {
        if (!Double.isFinite(x + y + z)) {
            throw Checks.failure("a point must be finite, but is %s,%s,%s", x, y, z);
        }
        // Adding zero turns -0 into 0, which equals() would tell apart.
        x += 0.0;
        y += 0.0;
        z += 0.0;
    }

    /** A point of a 2-D map. */
    public Point(double x, double y) {
        this(x, y, 0);
    }

    /** The straight distance to another point. */
    public double distanceTo(Point other) {
        double dx = other.x - x;
        double dy = other.y - y;
        double dz = other.z - z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** The point that lies a share of the way to another. */
    public Point towards(Point other, double share) {
        return new Point(x + share * (other.x - x), y + share * (other.y - y), z + share * (other.z - z));
    }
}

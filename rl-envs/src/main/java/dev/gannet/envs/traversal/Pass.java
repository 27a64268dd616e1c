package dev.gannet.envs.traversal;

/** A straight run for the AUV to make, in cells. One of no length is a place to ping from. */
record Pass(double startX, double startY, double endX, double endY) {
    Pass reversed() {
        return new Pass(/* startX= */ endX, /* startY= */ endY, /* endX= */ startX, /* endY= */ startY);
    }

    double length() {
        return Math.sqrt((endX - startX) * (endX - startX) + (endY - startY) * (endY - startY));
    }

    /** The point at a distance along it. */
    double x(double along) {
        return along == 0 ? startX : startX + (endX - startX) * along / length();
    }

    double y(double along) {
        return along == 0 ? startY : startY + (endY - startY) * along / length();
    }

    /** How far along it the foot of a point lies. */
    double along(double x, double y) {
        return ((x - startX) * (endX - startX) + (y - startY) * (endY - startY)) / length();
    }
}

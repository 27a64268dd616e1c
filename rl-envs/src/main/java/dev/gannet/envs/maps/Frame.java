package dev.gannet.envs.maps;

import java.util.Optional;

/**
 * How a raster's own metres, right and down from its top left corner, become the coordinates that its users write.
 * The four factors are a 2 by 2 matrix.
 *
 * @param origin a ROS map's bottom left corner; empty where the coordinates are columns and rows
 */
record Frame(
        double xx, double xy, double yx, double yy, Point corner, Optional<Point> origin, Optional<Projection> earth) {
    /** Columns and rows, with whole numbers at the centres of the file's cells. */
    static Frame ofCells(double cellWidth, double cellHeight, Optional<Projection> earth) {
        return new Frame(1 / cellWidth, 0, 0, 1 / cellHeight, new Point(-0.5, -0.5), Optional.empty(), earth);
    }

    /** A ROS map's frame, whose origin is the pose of the bottom left corner. */
    static Frame ofPose(Point origin, double yawRadians, double heightMetres) {
        double cos = Math.cos(yawRadians);
        double sin = Math.sin(yawRadians);
        Point corner = new Point(origin.x() - sin * heightMetres, origin.y() + cos * heightMetres);
        return new Frame(cos, sin, sin, -cos, corner, Optional.of(origin), Optional.empty());
    }

    Point toMap(Point metres) {
        return new Point(
                corner.x() + xx * metres.x() + xy * metres.y(), corner.y() + yx * metres.x() + yy * metres.y());
    }

    Point toMetres(Point map) {
        double x = map.x() - corner.x();
        double y = map.y() - corner.y();
        double determinant = xx * yy - xy * yx;
        return new Point((yy * x - xy * y) / determinant, (xx * y - yx * x) / determinant);
    }

    /** A ROS map's frame with no yaw. */
    Frame unturned() {
        Point bottomLeft = origin.orElseThrow();
        return ofPose(bottomLeft, 0, corner.distanceTo(bottomLeft));
    }
}

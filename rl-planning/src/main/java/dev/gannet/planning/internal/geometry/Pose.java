package dev.gannet.planning.internal.geometry;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;

/**
 * A place and a heading, in radians from the x axis towards the y axis.
 *
 * @hidden
 */
public record Pose(Point at, double heading) {
    /** At the end of a leg, heading along it. */
    public static Pose arriving(Point from, Point at) {
        return new Pose(at, Math.atan2(at.y() - from.y(), at.x() - from.x()));
    }

    /** At the end of a track, heading on. */
    public static Pose after(Track track) {
        return arriving(track.point(track.size() - 2), track.end());
    }

    /** At the start of a track, heading along it. */
    public static Pose before(Track track) {
        return arriving(track.point(1), track.point(0)).reversed();
    }

    /** Facing the other way. */
    public Pose reversed() {
        return turned(Math.PI);
    }

    Pose turned(double radians) {
        return new Pose(at, heading + radians);
    }

    Pose ahead(double metres) {
        return new Pose(new Point(at.x() + metres * Math.cos(heading), at.y() + metres * Math.sin(heading)), heading);
    }

    /** Moved to its left, or for a negative distance to its right. */
    Pose aside(double metres) {
        return new Pose(turned(Math.PI / 2).ahead(metres).at, heading);
    }
}

package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.planning.internal.geometry.Pose;
import java.util.Locale;

/** Writes {@code waypoints.yaml}, as Nav2's RViz panel loads it for the waypoint follower. */
final class Nav2Waypoints {
    private Nav2Waypoints() {}

    /** A pose at each corner, facing along the leg that leaves it, and at the end along the last. */
    static String of(Track path, RasterMap map) {
        Track track = path.cornersOnly();
        StringBuilder text = new StringBuilder("waypoints:\n");
        for (int i = 0; i < track.size(); i++) {
            int ahead = Math.min(i + 1, track.size() - 1);
            double yaw = Pose.arriving(map.toNav2(track.point(Math.max(0, ahead - 1))), map.toNav2(track.point(ahead)))
                    .heading();
            Point at = map.toNav2(track.point(i));
            text.append(String.format(
                    Locale.ROOT,
                    "  waypoint%d:\n    pose: [%.6f, %.6f, 0.0]\n    orientation: [%.6f, 0.0, 0.0, %.6f]\n    yaw: %.6f\n",
                    i,
                    at.x(),
                    at.y(),
                    Math.cos(yaw / 2),
                    Math.sin(yaw / 2),
                    yaw));
        }
        return text.toString();
    }
}

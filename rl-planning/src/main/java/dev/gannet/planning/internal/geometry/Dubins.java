package dev.gannet.planning.internal.geometry;

import dev.gannet.envs.maps.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A path of an arc, a straight run or a third arc, and an arc (Dubins, 1957). Angles are in radians, positive to the left.
 */
record Dubins(Pose from, double radius, double firstTurn, double straight, double middleTurn, double lastTurn) {
    /** The most that a waypoint of an arc turns by. */
    static final double STEP_RADIANS = Math.PI / 8;

    private static final double NO_TURN = 1e-9;

    /** All such paths between two poses, shortest first. */
    static List<Dubins> between(Pose from, Pose to, double radius) {
        List<Dubins> paths = new ArrayList<>();
        for (int sides = 0; sides < 4; sides++) {
            int first = sides < 2 ? 1 : -1;
            int last = sides % 2 == 0 ? 1 : -1;
            Point start = from.aside(first * radius).at();
            Point end = to.aside(last * radius).at();
            double apart = start.distanceTo(end);
            double bearing = apart < 1e-9 * radius
                    ? from.heading()
                    : Pose.arriving(start, end).heading();
            if (first == last || apart >= 2 * radius) {
                double straight = first == last ? apart : Math.sqrt(apart * apart - 4 * radius * radius);
                double heading = bearing + (first == last ? 0 : first * Math.atan2(2 * radius, straight));
                paths.add(new Dubins(
                        from,
                        radius,
                        turn(first, from.heading(), heading),
                        straight,
                        0,
                        turn(last, heading, to.heading())));
            }
            for (int side = -1; side <= 1 && first == last && apart < 4 * radius; side += 2) {
                double spread = side * Math.acos(apart / (4 * radius));
                double enters = bearing + spread + first * Math.PI / 2;
                double leaves = bearing + Math.PI - spread + first * Math.PI / 2;
                paths.add(new Dubins(
                        from,
                        radius,
                        turn(first, from.heading(), enters),
                        0,
                        turn(-first, enters, leaves),
                        turn(last, leaves, to.heading())));
            }
        }
        paths.sort(Comparator.comparingDouble(Dubins::metres));
        return paths;
    }

    private static double turn(int side, double from, double to) {
        double radians = Math.IEEEremainder(side * (to - from), 2 * Math.PI);
        return Math.abs(radians) < NO_TURN ? 0 : side * (radians < 0 ? radians + 2 * Math.PI : radians);
    }

    double metres() {
        return straight + radius * (Math.abs(firstTurn) + Math.abs(middleTurn) + Math.abs(lastTurn));
    }

    /** The start, and the waypoints whose corners, rounded at the radius, are this path. The end is left out. */
    List<Point> waypoints() {
        List<Point> points = new ArrayList<>(List.of(from.at()));
        arc(arc(arc(from, firstTurn, points).ahead(straight), middleTurn, points), lastTurn, points);
        return points;
    }

    private Pose arc(Pose start, double radians, List<Point> points) {
        int steps = (int) Math.ceil(Math.abs(radians) / STEP_RADIANS - NO_TURN);
        Pose pose = start;
        for (int step = 0; step < steps; step++) {
            double tangent = radius * Math.tan(Math.abs(radians) / steps / 2);
            pose = pose.ahead(tangent);
            points.add(pose.at());
            pose = pose.turned(radians / steps).ahead(tangent);
        }
        return pose;
    }
}

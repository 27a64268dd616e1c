package dev.gannet.planning;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One MAVLink mission command, with its first three parameters.
 *
 * @param place where it goes, if anywhere
 * @param altitudeMetres above home; 0 with no place
 */
record MissionItem(
        int command, double first, double second, double third, Optional<LatLon> place, double altitudeMetres) {
    /** The rows for home, the take-off, the speed, the first waypoint, the camera's two and the return. */
    static final int OVERHEAD = 7;

    static final int WAYPOINT = 16;
    static final int RETURN_TO_LAUNCH = 20;
    static final int TAKE_OFF = 22;
    static final int CHANGE_SPEED = 178;
    static final int TRIGGER_BY_DISTANCE = 206;

    private static final int FRAME_OF_COMMANDS = 2;
    private static final int FRAME_ABOVE_HOME = 3;

    /** How far the way that a vehicle flies over the globe may stray from the leg that was checked in the plane. */
    private static final double STRAY_METRES = 0.5;

    /**
     * A sortie's commands. The track itself leads home, so that the closing return, which would fly straight through
     * anything, only lands.
     */
    static List<MissionItem> of(Track sortie, Flight flight, Projection projection) {
        Track track = sortie.merged();
        boolean[] photographed = photographed(track);
        List<MissionItem> items = new ArrayList<>();
        items.add(at(TAKE_OFF, 0, track.point(0), flight, projection));
        // The battery was reckoned at this speed, not at the autopilot's own.
        items.add(order(CHANGE_SPEED, 1, flight.speedMetresPerSecond(), -1));
        for (int i = 0; i < track.size(); i++) {
            Point end = track.point(i);
            double hold = track.isStop(i) ? flight.hoverSeconds() : 0;
            cutLeg(
                    track.point(Math.max(0, i - 1)),
                    end,
                    projection,
                    point -> items.add(at(WAYPOINT, point.equals(end) ? hold : 0, point, flight, projection)));
            if (flight.triggerMetres().isPresent() && photographed[i] != photographed[i + 1]) {
                items.add(order(
                        TRIGGER_BY_DISTANCE,
                        photographed[i] ? 0 : flight.triggerMetres().getAsDouble(),
                        0,
                        1));
            }
        }
        items.add(order(RETURN_TO_LAUNCH, 0, 0, 0));
        return items;
    }

    /** How many waypoints the legs of a track become. */
    static int waypoints(Track track, Projection projection) {
        List<Point> points = new ArrayList<>();
        for (int i = 1; i < track.size(); i++) {
            cutLeg(track.point(i - 1), track.point(i), projection, points::add);
        }
        return points.size();
    }

    int frame() {
        return place.isPresent() ? FRAME_ABOVE_HOME : FRAME_OF_COMMANDS;
    }

    /** For the leg that arrives at each point, and one past the end: the work, or all of a track of stops. */
    private static boolean[] photographed(Track track) {
        boolean anyWork = IntStream.range(0, track.size()).anyMatch(track::isWork);
        boolean[] legs = new boolean[track.size() + 1];
        for (int i = 1; i < track.size(); i++) {
            legs[i] = !anyWork || track.isWork(i);
        }
        return legs;
    }

    private static void cutLeg(Point from, Point to, Projection projection, Consumer<Point> waypoints) {
        if (Math.hypot(to.x() - from.x(), to.y() - from.y()) > 500
                && stray(from, to, projection.toMetres(projection.toEarth(from).halfwayTo(projection.toEarth(to))))
                        > STRAY_METRES) {
            cutLeg(from, from.towards(to, 0.5), projection, waypoints);
            cutLeg(from.towards(to, 0.5), to, projection, waypoints);
        } else {
            waypoints.accept(to);
        }
    }

    private static double stray(Point from, Point to, Point flown) {
        return Line2D.ptLineDist(from.x(), from.y(), to.x(), to.y(), flown.x(), flown.y());
    }

    private static MissionItem at(int command, double holdSeconds, Point point, Flight flight, Projection projection) {
        double altitude = Math.rint(100 * (flight.altitudeMetres() + point.z())) / 100;
        return new MissionItem(command, holdSeconds, 0, 0, Optional.of(projection.toEarth(point)), altitude);
    }

    private static MissionItem order(int command, double first, double second, double third) {
        return new MissionItem(command, first, second, third, Optional.empty(), 0);
    }
}

package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One MAVLink mission command, with its first three parameters and, if it goes somewhere, the place. */
record MissionItem(int command, double first, double second, double third, Optional<LatLon> place) {
    static final int WAYPOINT = 16;
    static final int RETURN_TO_LAUNCH = 20;
    static final int TAKE_OFF = 22;
    static final int CHANGE_SPEED = 178;
    static final int TRIGGER_BY_DISTANCE = 206;

    private static final int FRAME_OF_COMMANDS = 2;
    private static final int FRAME_ABOVE_HOME = 3;

    /** MAVLink counts items in 16 bits, and ArduPilot adds one for home. */
    private static final int MOST = 65_534;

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
        items.add(new MissionItem(TAKE_OFF, 0, 0, 0, flight.home()));
        // The battery was reckoned at this speed, not at the autopilot's own.
        items.add(new MissionItem(CHANGE_SPEED, 1, flight.speedMetresPerSecond(), -1, Optional.empty()));
        items.add(waypoint(projection.toEarth(track.point(0))));
        for (int i = 0; i < track.size(); i++) {
            if (i > 0) {
                addLeg(track.point(i - 1), track.point(i), projection, items);
            }
            if (flight.triggerMetres().isPresent() && photographed[i] != photographed[i + 1]) {
                double spacing = photographed[i] ? 0 : flight.triggerMetres().getAsDouble();
                items.add(new MissionItem(TRIGGER_BY_DISTANCE, spacing, 0, 1, Optional.empty()));
            }
        }
        items.add(new MissionItem(RETURN_TO_LAUNCH, 0, 0, 0, Optional.empty()));
        Checks.that(
                items.size() <= MOST,
                "a sortie has %,d mission items, and MAVLink's limit is %,d: use larger cells, or a battery to split it",
                items.size(),
                MOST);
        return items;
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

    private static void addLeg(Point from, Point to, Projection projection, List<MissionItem> items) {
        Point middle = from.towards(to, 0.5);
        LatLon end = projection.toEarth(to);
        if (from.distanceTo(to) > 500
                && stray(from, to, projection.toMetres(projection.toEarth(from).halfwayTo(end))) > STRAY_METRES) {
            addLeg(from, middle, projection, items);
            addLeg(middle, to, projection, items);
        } else {
            items.add(waypoint(end));
        }
    }

    private static double stray(Point from, Point to, Point flown) {
        return Line2D.ptLineDist(from.x(), from.y(), to.x(), to.y(), flown.x(), flown.y());
    }

    private static MissionItem waypoint(LatLon place) {
        return new MissionItem(WAYPOINT, 0, 0, 0, Optional.of(place));
    }
}

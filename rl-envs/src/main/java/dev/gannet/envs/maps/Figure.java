package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * One shape of a polygon file, before its role is known.
 *
 * @param number its place in the file, from 1
 * @param rings each polygon's outline as an area, followed by its holes; for a line, the ground within its radius
 */
record Figure(int number, String name, Kind kind, Mark mark, List<Zone> rings) {
    enum Kind {
        SURFACE,
        /** A point with a radius. */
        CIRCLE,
        LINE,
        POINT
    }

    Figure {
        rings = List.copyOf(rings);
    }

    Figure marked(Mark least) {
        return new Figure(number, name, kind, mark.atLeast(least), rings);
    }

    boolean hasGround() {
        return kind == Kind.SURFACE || kind == Kind.CIRCLE;
    }

    boolean mayBeAnArea() {
        return hasGround() && mark != Mark.FORBIDDEN;
    }

    /** The outlines in a role. Holes are left out, so that they share it. */
    Stream<Zone> as(Zone.Role role) {
        return rings.stream()
                .filter(ring -> ring.role() == Zone.Role.AREA)
                .map(ring -> new Zone(ring.name(), role, ring.outline()));
    }

    /** The ground less the holes, in degrees near an origin. */
    Geometry inDegrees(LatLon origin) {
        List<Geometry> parts = new ArrayList<>();
        for (Zone ring : rings) {
            Geometry inside = ring.inDegrees(origin);
            Checks.that(inside.isValid(), "%s is half the world away", quoted(name));
            parts.add(
                    ring.role() == Zone.Role.AREA
                            ? inside
                            : OverlayNGRobust.overlay(parts.remove(parts.size() - 1), inside, OverlayNG.DIFFERENCE));
        }
        return parts.size() == 1 ? parts.get(0) : OverlayNGRobust.union(parts);
    }

    @Override
    public String toString() {
        return "#" + number + " " + quoted(name);
    }
}

package dev.gannet.envs.maps;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * One ring of a polygon file, and what it means for a flight.
 *
 * @param name the file's name for it, or its number; text to be escaped wherever it is written
 * @param outline its corners, the first not repeated
 */
public record Zone(String name, Role role, List<LatLon> outline) {
    /** What a shape is taken for. */
    public enum Role {
        /** An area to cover. */
        AREA("area"),
        /** A hole in an area. */
        HOLE("forbidden: a hole"),
        /** A polygon drawn inside another. */
        INSIDE("forbidden: drawn inside another polygon"),
        /** A polygon apart from the others, whose name says that it is forbidden. */
        NAMED("forbidden: its name says so"),
        /** A polygon of a no-fly file. */
        NO_FLY("forbidden: from a no-fly file"),
        /** A point or an open line. */
        IGNORED("ignored: a point or a line");

        private final String description;

        Role(String description) {
            this.description = description;
        }

        /** The role in words. */
        public String description() {
            return description;
        }

        /** Whether no flight may enter. */
        public boolean forbidden() {
            return this != AREA && this != IGNORED;
        }
    }

    /** Copies the outline. */
    public Zone {
        outline = List.copyOf(outline);
    }

    /**
     * All the zones' ground together, in a projection's metres.
     *
     * @hidden
     */
    public static Geometry union(List<Zone> zones, Projection projection) {
        return zones.isEmpty()
                ? new GeometryFactory().createPolygon()
                : OverlayNGRobust.union(
                        zones.stream().map(zone -> zone.shape(projection)).toList());
    }

    /**
     * The zone in a projection's metres. Edges are straight in degrees, so long ones gain corners here.
     *
     * @hidden
     */
    public Geometry shape(Projection projection) {
        List<Coordinate> corners = new ArrayList<>();
        List<Point> points = outline.stream().map(projection::toMetres).toList();
        for (int i = 0; i < outline.size(); i++) {
            int next = (i + 1) % outline.size();
            addEdge(outline.get(i), points.get(i), outline.get(next), points.get(next), projection, 10, corners);
        }
        corners.add(corners.get(0));
        Geometry shape = new GeometryFactory().createPolygon(corners.toArray(Coordinate[]::new));
        return shape.isValid() ? shape : GeometryFixer.fix(shape);
    }

    private static void addEdge(
            LatLon from,
            Point start,
            LatLon to,
            Point end,
            Projection projection,
            int halvings,
            List<Coordinate> corners) {
        if (halvings > 0 && start.distanceTo(end) > 100) {
            LatLon middle = new LatLon(
                    (from.latitude() + to.latitude()) / 2,
                    LatLon.wrapped(from.longitude() + LatLon.wrapped(to.longitude() - from.longitude()) / 2));
            Point bend = projection.toMetres(middle);
            // Edges that no flight comes near need not be exact.
            boolean far = Math.hypot(bend.x(), bend.y()) - start.distanceTo(end) > 300_000;
            if (bend.distanceTo(start.towards(end, 0.5)) > (far ? 100 : 0.02)) {
                addEdge(from, start, middle, bend, projection, halvings - 1, corners);
                addEdge(middle, bend, to, end, projection, halvings - 1, corners);
                return;
            }
        }
        corners.add(new Coordinate(start.x(), start.y()));
    }
}

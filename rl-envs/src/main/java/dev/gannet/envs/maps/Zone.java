package dev.gannet.envs.maps;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * One ring of a polygon file, and what it means for a flight.
 *
 * @param name the file's name for it, or its number; text to be escaped wherever it is written
 * @param outline its corners, the first not repeated; for a point or a line, those of the ground around it
 */
public record Zone(String name, Role role, List<LatLon> outline) {
    /** What a shape is taken for. */
    public enum Role {
        /** An area to cover. */
        AREA("area"),
        /** A hole in an area. */
        HOLE("forbidden: a hole"),
        /** A polygon that was not named as an area, inside one that was. */
        INSIDE("forbidden: drawn inside another polygon"),
        /** A shape that its name, folder or properties mark as forbidden. */
        NAMED("forbidden: its name, folder or properties say so"),
        /** A shape of a no-fly file. */
        NO_FLY("forbidden: from a no-fly file"),
        /** An unmarked point with no radius. */
        IGNORED("ignored: a point"),
        /** Any other polygon that was not named as an area. */
        OTHER("forbidden: not named as an area"),
        /** An unmarked open line, which may be a cable. */
        LINE("forbidden: a line"),
        /** An unmarked polygon that takes in an area, such as a farm's boundary. */
        AROUND("ignored: an outline around an area");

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
            return this != AREA && this != IGNORED && this != AROUND;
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

        Geometry shape = new GeometryFactory().createPolygon(path(ring(), projection));
        return shape.isValid() ? shape : GeometryFixer.fix(shape);
    }

    /**
     * Longitudes and latitudes. Longitudes stay near the origin's, so they may pass 180.
     *
     * @hidden
     */
    public static Coordinate[] unwrapped(List<LatLon> places, LatLon origin) {
        return places.stream()
                .map(place -> new Coordinate(
                        place.longitude() + 360 * Math.rint((origin.longitude() - place.longitude()) / 360),
                        place.latitude()))
                .toArray(Coordinate[]::new);
    }

    /**
     * The zone in {@link #unwrapped} degrees.
     *
     * @hidden
     */
    public Geometry inDegrees(LatLon origin) {
        return new GeometryFactory().createPolygon(unwrapped(ring(), origin));
    }

    private List<LatLon> ring() {
        return Stream.concat(outline.stream(), Stream.of(outline.get(0))).toList();
    }

    static Coordinate[] path(List<LatLon> line, Projection projection) {
        List<Coordinate> corners = new ArrayList<>();
        List<Point> points = line.stream().map(projection::toMetres).toList();
        for (int i = 1; i < line.size(); i++) {
            addEdge(line.get(i - 1), points.get(i - 1), line.get(i), points.get(i), projection, 10, corners);
        }
        Point end = points.get(points.size() - 1);
        corners.add(new Coordinate(end.x(), end.y()));
        return corners.toArray(Coordinate[]::new);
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

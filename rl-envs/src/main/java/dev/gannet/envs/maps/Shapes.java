package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Gathers and checks the shapes that a GeoJSON or KML reader finds. */
final class Shapes {
    /** An overlap below this share of a polygon is rounding along a shared edge. */
    private static final double ROUNDING_SHARE = 1e-4;

    /** Gives a line or a point some ground, so that it can be kept clear and fenced like any zone. */
    private static final double LEAST_RADIUS_METRES = 0.1;

    private static final double CIRCLE_EXCESS_METRES = 0.25;

    private final List<Figure> figures = new ArrayList<>();
    private final Set<Tags> withPolygons = new HashSet<>();
    /** The feature of each bare point, by its number. Beside a polygon it only places a label. */
    private final Map<Integer, Tags> points = new HashMap<>();

    private Mark document = Mark.NONE;
    private int rings;
    private int corners;

    /** A corner, counted against the limit. */
    LatLon corner(double longitude, double latitude) {
        if (++corners > MapLimits.CORNERS) {
            throw Checks.failure("the shapes are past the limit of %,d corners", MapLimits.CORNERS);
        }
        if (!(Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90)) {
            throw Checks.failure("%s,%s is not a longitude and then a latitude in WGS 84 degrees", longitude, latitude);
        }
        return new LatLon(latitude, LatLon.wrapped(longitude));
    }

    /** Takes in the name of the whole file or layer. */
    void title(String text) {
        document = document.atLeast(Mark.of(text));
    }

    /** Adds one feature's polygons, each an outline and its holes. They are one shape, unless they overlap. */
    void addPolygons(Tags tags, List<List<List<LatLon>>> polygons) {
        String name = name(tags, "polygon");
        withPolygons.add(tags);
        List<Figure> parts = new ArrayList<>();
        for (List<List<LatLon>> polygon : polygons) {
            parts.add(new Figure(
                    figures.size() + parts.size() + 1, name, Figure.Kind.SURFACE, tags.mark(), rings(name, polygon)));
        }
        if (parts.size() < 2 || overlap(parts)) {
            figures.addAll(parts);
        } else {
            add(
                    name,
                    Figure.Kind.SURFACE,
                    tags,
                    parts.stream().flatMap(part -> part.rings().stream()).toList());
        }
    }

    /** Adds a point or a line. A line with no radius that ends where it began is a polygon drawn with another tool. */
    void addLine(Tags tags, List<LatLon> line) {
        if (isClosed(line) && line.size() > 3 && tags.radiusMetres() == 0) {
            addPolygons(tags, List.of(List.of(line)));
        } else if (!line.isEmpty()) {
            count();
            double radius = tags.radiusMetres();
            Figure.Kind kind = line.size() > 1 ? Figure.Kind.LINE : radius > 0 ? Figure.Kind.CIRCLE : Figure.Kind.POINT;
            String name = name(tags, "shape");
            if (kind == Figure.Kind.POINT) {
                points.put(figures.size() + 1, tags);
            }
            add(
                    name,
                    kind,
                    tags,
                    List.of(new Zone(name, Zone.Role.AREA, around(line, Math.max(radius, LEAST_RADIUS_METRES)))));
        }
    }

    /** The shapes in their file's order. The file's own name casts doubt on all, unless it speaks of some of them. */
    List<Figure> figures() {
        boolean doubted =
                document == Mark.FORBIDDEN && figures.stream().allMatch(figure -> figure.mark() != Mark.FORBIDDEN);
        return figures.stream()
                .filter(figure -> !withPolygons.contains(points.get(figure.number())))
                .map(figure -> doubted ? figure.marked(Mark.DOUBTFUL) : figure)
                .toList();
    }

    private List<Zone> rings(String name, List<List<LatLon>> polygon) {
        Checks.that(!polygon.isEmpty(), "%s has no outline", quoted(name));
        List<Zone> zones = new ArrayList<>();
        for (List<LatLon> ring : polygon) {
            count();
            Zone zone = new Zone(
                    zones.isEmpty() ? name : name + ", hole " + zones.size(),
                    zones.isEmpty() ? Zone.Role.AREA : Zone.Role.HOLE,
                    isClosed(ring) ? ring.subList(0, ring.size() - 1) : ring);
            Checks.that(zone.outline().size() >= 3, "%s has fewer than three corners", quoted(zone.name()));
            TopologyValidationError error = new IsValidOp(zone.inDegrees(ring.get(0))).getValidationError();
            if (error != null) {
                throw Checks.failure(
                        "%s crosses itself or encloses nothing, near latitude %.6f, longitude %.6f",
                        quoted(zone.name()), error.getCoordinate().y, error.getCoordinate().x);
            }
            zones.add(zone);
        }
        return zones;
    }

    private static boolean overlap(List<Figure> parts) {
        LatLon origin = parts.get(0).rings().get(0).outline().get(0);
        List<Geometry> shapes =
                parts.stream().map(part -> part.inDegrees(origin)).toList();
        DoubleSummaryStatistics sizes =
                shapes.stream().mapToDouble(Geometry::getArea).summaryStatistics();
        return sizes.getSum() - OverlayNGRobust.union(shapes).getArea() > ROUNDING_SHARE * sizes.getMin();
    }

    /** An outline that takes in everything within a radius of a line. */
    private static List<LatLon> around(List<LatLon> line, double radius) {
        Projection local = Projection.around(line.get(line.size() / 2));
        Coordinate[] path = Zone.path(line, local);
        GeometryFactory factory = new GeometryFactory();
        Geometry centre = path.length == 1 ? factory.createPoint(path[0]) : factory.createLineString(path);
        int sidesInAQuarter =
                (int) Math.min(90, Math.ceil(Math.PI / 4 / Math.acos(radius / (radius + CIRCLE_EXCESS_METRES))));
        BufferParameters exact = new BufferParameters(sidesInAQuarter);
        exact.setSimplifyFactor(0);
        // JTS may round the number of sides at a bend down, which widens them by half.
        double widestSide = (path.length > 2 ? 1.5 : 1) * Math.PI / 2 / sidesInAQuarter;
        Geometry ground = BufferOp.bufferOp(centre, radius / Math.cos(widestSide / 2), exact);
        return Arrays.stream(
                        ((Polygon) ground.getGeometryN(0)).getExteriorRing().getCoordinates())
                .skip(1)
                .map(corner -> local.toEarth(new Point(corner.x, corner.y)))
                .toList();
    }

    private String name(Tags tags, String kind) {
        return tags.name().isEmpty() ? kind + " " + (figures.size() + 1) : tags.name();
    }

    private void add(String name, Figure.Kind kind, Tags tags, List<Zone> zones) {
        figures.add(new Figure(figures.size() + 1, name, kind, tags.mark(), zones));
    }

    private void count() {
        Checks.that(++rings <= MapLimits.SHAPES, "the file is past the limit of %,d shapes", MapLimits.SHAPES);
    }

    private static boolean isClosed(List<LatLon> line) {
        return line.size() > 1 && line.get(0).equals(line.get(line.size() - 1));
    }
}

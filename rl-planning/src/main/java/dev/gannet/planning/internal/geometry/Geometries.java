package dev.gannet.planning.internal.geometry;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.CoordinateFilter;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.distance.DistanceOp;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * The few JTS operations that planning uses, in their robust forms.
 *
 * @hidden
 */
public final class Geometries {
    /** Makes every geometry. */
    public static final GeometryFactory FACTORY = new GeometryFactory();

    private Geometries() {}

    /** A point as JTS has it. */
    public static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }

    /** The inverse of {@link #coordinate}. */
    public static Point point(Coordinate coordinate) {
        return new Point(coordinate.x, coordinate.y);
    }

    /** A straight leg from above, which may be a point. */
    public static Geometry leg(Point from, Point to) {
        return from.x() == to.x() && from.y() == to.y()
                ? FACTORY.createPoint(coordinate(from))
                : FACTORY.createLineString(new Coordinate[] {coordinate(from), coordinate(to)});
    }

    /** A track from above, which may be a point. */
    public static Geometry line(Track track) {
        Coordinate[] corners = CoordinateArrays.removeRepeatedPoints(
                track.points().stream().map(Geometries::coordinate).toArray(Coordinate[]::new));
        return corners.length == 1 ? FACTORY.createPoint(corners[0]) : FACTORY.createLineString(corners);
    }

    /** A track through corners. */
    public static Track track(Coordinate[] corners) {
        return Track.of(Arrays.stream(corners).map(Geometries::point).toList());
    }

    /** The points as one geometry. */
    public static Geometry points(List<Point> points) {
        return FACTORY.createMultiPointFromCoords(
                points.stream().map(Geometries::coordinate).toArray(Coordinate[]::new));
    }

    /** The ground of a shape that is not in another. */
    public static Geometry minus(Geometry shape, Geometry removed) {
        return surface(OverlayNGRobust.overlay(shape, removed, OverlayNG.DIFFERENCE));
    }

    /** The ground that two shapes share. */
    public static Geometry common(Geometry first, Geometry second) {
        return surface(OverlayNGRobust.overlay(first, second, OverlayNG.INTERSECTION));
    }

    /** The ground of all the shapes. */
    public static Geometry union(List<? extends Geometry> shapes) {
        return shapes.isEmpty()
                ? FACTORY.createPolygon()
                : surface(OverlayNGRobust.union(List.<Geometry>copyOf(shapes)));
    }

    /** The stretches of some lines that lie in a shape. */
    public static List<Track> stretches(Geometry lines, Geometry within) {
        return joined(List.of(OverlayNGRobust.overlay(lines, within, OverlayNG.INTERSECTION)));
    }

    /** Lines as tracks, joined where they meet end to end. */
    public static List<Track> joined(List<Geometry> lines) {
        LineMerger merger = new LineMerger();
        merger.add(lines);
        Collection<?> merged = merger.getMergedLineStrings();
        return merged.stream()
                .map(line -> track(((LineString) line).getCoordinates()))
                .filter(track -> track.size() > 1)
                .toList();
    }

    /** Moves every edge out by a distance. Corners are cut off straight, which adds fewer waypoints than an arc. */
    public static Geometry grown(Geometry shape, double metres) {
        BufferParameters corners =
                new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 1.2);
        corners.setSimplifyFactor(0.001);
        return BufferOp.bufferOp(shape, metres, corners);
    }

    /**
     * Moves every edge of a traced grid in by a distance, with arcs at the corners that stray by at most 0.2% of it. Ring by
     * ring, since one buffer takes time with the square of the holes.
     */
    public static Geometry eroded(Geometry shape, double metres) {
        BufferParameters arcs = new BufferParameters(13);
        arcs.setSimplifyFactor(0);
        return FACTORY.createMultiPolygon(polygons(shape).stream()
                .flatMap(polygon -> {
                    Geometry outline =
                            BufferOp.bufferOp(FACTORY.createPolygon(polygon.getExteriorRing()), -metres, arcs);
                    List<Geometry> holes = IntStream.range(0, outline.isEmpty() ? 0 : polygon.getNumInteriorRing())
                            .mapToObj(hole -> BufferOp.bufferOp(
                                    FACTORY.createPolygon(polygon.getInteriorRingN(hole)), metres, arcs))
                            .toList();
                    return polygons(minus(outline, union(holes))).stream();
                })
                .toArray(Polygon[]::new));
    }

    /** A shape with each corner moved. */
    public static Geometry mapped(Geometry shape, UnaryOperator<Point> move) {
        Geometry moved = shape.copy();
        moved.apply((CoordinateFilter) corner -> corner.setCoordinate(coordinate(move.apply(point(corner)))));
        moved.geometryChanged();
        return moved;
    }

    /** The polygons of a shape. */
    public static List<Polygon> polygons(Geometry shape) {
        List<?> parts = PolygonExtracter.getPolygons(shape);
        return parts.stream()
                .map(Polygon.class::cast)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /** The outline and then the holes, each running with the polygon on its right. */
    public static List<Coordinate[]> rings(Polygon polygon) {
        Polygon wound = (Polygon) polygon.norm();
        return IntStream.rangeClosed(0, wound.getNumInteriorRing())
                .mapToObj(i -> (i == 0 ? wound.getExteriorRing() : wound.getInteriorRingN(i - 1)).getCoordinates())
                .toList();
    }

    /** The point of a shape that is nearest to another point. */
    public static Point nearest(Geometry shape, Point point) {
        return point(DistanceOp.nearestPoints(shape, leg(point, point))[0]);
    }

    /** Overlays leave lines where shapes only touch, and later overlays refuse such mixtures. */
    private static Geometry surface(Geometry shape) {
        return shape instanceof Polygonal
                ? shape
                : FACTORY.createMultiPolygon(polygons(shape).toArray(Polygon[]::new));
    }
}

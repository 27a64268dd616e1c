package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The few JTS operations that planning uses, in their robust forms. */
final class Geometries {
    static final GeometryFactory FACTORY = new GeometryFactory();

    private Geometries() {}

    static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }

    static Point point(Coordinate coordinate) {
        return new Point(coordinate.x, coordinate.y);
    }

    static Geometry leg(Point from, Point to) {
        return from.equals(to)
                ? FACTORY.createPoint(coordinate(from))
                : FACTORY.createLineString(new Coordinate[] {coordinate(from), coordinate(to)});
    }

    static Geometry line(Track track) {
        return FACTORY.createLineString(IntStream.range(0, track.size())
                .mapToObj(i -> coordinate(track.point(i)))
                .toArray(Coordinate[]::new));
    }

    static Geometry minus(Geometry shape, Geometry removed) {
        return OverlayNGRobust.overlay(shape, removed, OverlayNG.DIFFERENCE);
    }

    static Geometry common(Geometry first, Geometry second) {
        return OverlayNGRobust.overlay(first, second, OverlayNG.INTERSECTION);
    }

    /** Moves every edge out by a distance. Corners are cut off straight, which adds fewer waypoints than an arc. */
    static Geometry grown(Geometry shape, double metres) {
        BufferParameters corners =
                new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 1.2);
        corners.setSimplifyFactor(0.001);
        return BufferOp.bufferOp(shape, metres, corners);
    }

    static List<Polygon> polygons(Geometry shape) {
        List<?> parts = PolygonExtracter.getPolygons(shape);
        return parts.stream()
                .map(Polygon.class::cast)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    static List<Coordinate[]> rings(Polygon polygon) {
        return IntStream.rangeClosed(0, polygon.getNumInteriorRing())
                .mapToObj(i -> (i == 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(i - 1)).getCoordinates())
                .toList();
    }
}

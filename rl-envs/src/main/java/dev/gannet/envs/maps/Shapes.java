package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Gathers the shapes that a GeoJSON or KML reader finds, and decides the role of each. */
final class Shapes {
    /** An overlap below this share of the smaller polygon is rounding along a shared edge. */
    private static final double ROUNDING_SHARE = 1e-4;

    private static final Pattern FORBIDDING_NAME = Pattern.compile(
            "no[\\W_]?(fly|go\\b)|\\bnfz|keep[\\W_]?out|exclusion|forbidden|prohibited|restricted",
            Pattern.CASE_INSENSITIVE);

    private final List<Zone> zones = new ArrayList<>();
    private int shapes;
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

    /** Adds an outer ring and its holes. */
    void addPolygon(String name, List<List<LatLon>> rings) {
        String label = label(name, "polygon");
        Checks.that(!rings.isEmpty(), "%s has no outline", quoted(label));
        for (int i = 0; i < rings.size(); i++) {
            List<LatLon> ring = rings.get(i);
            Zone zone = new Zone(
                    i == 0 ? label : label + ", hole " + i,
                    i == 0 ? Zone.Role.AREA : Zone.Role.HOLE,
                    isClosed(ring) ? ring.subList(0, ring.size() - 1) : ring);
            Checks.that(zone.outline().size() >= 3, "%s has fewer than three corners", quoted(zone.name()));
            TopologyValidationError error = new IsValidOp(inDegrees(zone, ring.get(0))).getValidationError();
            if (error != null) {
                throw Checks.failure(
                        "%s crosses itself or encloses nothing, near latitude %.6f, longitude %.6f",
                        quoted(zone.name()), error.getCoordinate().y, error.getCoordinate().x);
            }
            add(zone);
        }
    }

    /** Adds a point or a line. A line that ends where it began is a polygon drawn with another tool. */
    void addLine(String name, List<LatLon> line) {
        if (isClosed(line) && line.size() > 3) {
            addPolygon(name, List.of(line));
        } else {
            add(new Zone(label(name, "shape"), Zone.Role.IGNORED, line));
        }
    }

    /** Every polygon as forbidden, holes and all. */
    List<Zone> asNoFly() {
        for (Zone zone : zones) {
            Checks.that(
                    zone.role() != Zone.Role.IGNORED,
                    "%s is a point or an open line, which forbids no ground: draw it as a polygon, or remove it",
                    quoted(zone.name()));
        }
        return outlines().stream().map(i -> as(zones.get(i), Zone.Role.NO_FLY)).toList();
    }

    /** The outermost polygons as areas, and all inside them as forbidden. */
    PolygonMap asMap() {
        List<Integer> order = new ArrayList<>(outlines());
        LatLon origin = zones.get(order.get(0)).outline().get(0);
        Geometry[] outlines = new Geometry[zones.size()];
        double[] sizes = new double[zones.size()];
        for (int i : order) {
            outlines[i] = inDegrees(zones.get(i), origin);
            Checks.that(
                    outlines[i].isValid(),
                    "%s is half the world away",
                    quoted(zones.get(i).name()));
            sizes[i] = outlines[i].getArea();
        }
        order.sort(Comparator.comparingDouble(i -> -sizes[i]));
        record Outermost(String name, PreparedGeometry outline, double size) {}
        List<Outermost> outermost = new ArrayList<>();
        for (int i : order) {
            Zone zone = zones.get(i);
            boolean inside = false;
            for (Outermost other : outermost) {
                if (other.outline.intersects(outlines[i])) {
                    double shared = other.outline.containsProperly(outlines[i])
                            ? sizes[i]
                            : OverlayNGRobust.overlay(other.outline.getGeometry(), outlines[i], OverlayNG.INTERSECTION)
                                    .getArea();
                    boolean within =
                            shared > (1 - ROUNDING_SHARE) * sizes[i] && shared < (1 - ROUNDING_SHARE) * other.size;
                    Checks.that(
                            within || shared < ROUNDING_SHARE * sizes[i],
                            "%s and %s overlap, and neither lies inside the other, so their roles are ambiguous:"
                                    + " merge them into one area, or move the forbidden one to a no-fly file",
                            quoted(other.name),
                            quoted(zone.name()));
                    inside |= within;
                }
            }
            if (inside) {
                zones.set(i, as(zone, Zone.Role.INSIDE));
                continue;
            }
            outermost.add(new Outermost(zone.name(), PreparedGeometryFactory.prepare(outlines[i]), sizes[i]));
        }
        // A lone outline may well be called "field with no-fly zones", so only the start of its name counts.
        Checks.that(
                outermost.size() > 1
                        || !FORBIDDING_NAME.matcher(outermost.get(0).name).lookingAt(),
                "%s is the outermost polygon, and so the area to fly over, but its name says that it is forbidden:"
                        + " give it as a no-fly file, or rename it",
                quoted(outermost.get(0).name));
        if (outermost.size() > 1) {
            zones.replaceAll(zone -> zone.role() == Zone.Role.AREA
                            && FORBIDDING_NAME.matcher(zone.name()).find()
                    ? as(zone, Zone.Role.NAMED)
                    : zone);
        }
        return new PolygonMap(zones);
    }

    private List<Integer> outlines() {
        List<Integer> outlines = IntStream.range(0, zones.size())
                .filter(i -> zones.get(i).role() == Zone.Role.AREA)
                .boxed()
                .toList();
        Checks.that(!outlines.isEmpty(), "the file holds no polygon");
        return outlines;
    }

    private String label(String name, String kind) {
        shapes++;
        return name.isBlank() ? kind + " " + shapes : name.strip();
    }

    private void add(Zone zone) {
        Checks.that(zones.size() < MapLimits.SHAPES, "the file is past the limit of %,d shapes", MapLimits.SHAPES);
        zones.add(zone);
    }

    private static Zone as(Zone zone, Zone.Role role) {
        return new Zone(zone.name(), role, zone.outline());
    }

    private static boolean isClosed(List<LatLon> line) {
        return line.size() > 1 && line.get(0).equals(line.get(line.size() - 1));
    }

    /** Longitudes stay near the origin's, so that a ring may cross the 180th meridian. */
    private static Geometry inDegrees(Zone zone, LatLon origin) {
        Coordinate[] ring = new Coordinate[zone.outline().size() + 1];
        for (int i = 0; i < ring.length; i++) {
            LatLon corner = zone.outline().get(i % zone.outline().size());
            double laps = Math.rint((origin.longitude() - corner.longitude()) / 360);
            ring[i] = new Coordinate(corner.longitude() + 360 * laps, corner.latitude());
        }
        return new GeometryFactory().createPolygon(ring);
    }
}

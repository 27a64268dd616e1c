package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Open air, less forbidden polygons. Routes keep a little more than the clearance, which rounding cannot use up. */
final class PolygonAirspace implements Airspace {
    /** Past every point of the azimuthal frame. */
    private static final double WORLD_METRES = 3e7;

    private static final double LEG_MARGIN_METRES = 0.05;
    private static final double CORNER_MARGIN_METRES = 0.25;
    private static final double SMOOTHING_METRES = 0.1;

    private final Optional<Projection> projection;
    private final List<Zone> zones;
    private final double clearanceMetres;
    private final PreparedGeometry forbidden;
    private final IndexedFacetDistance distances;
    private final Geometry barredToLegs;
    private final Geometry barredToCorners;
    private @Nullable VisibilityGraph graph;

    private PolygonAirspace(Optional<Projection> projection, List<Zone> zones, Geometry forbidden, double clearance) {
        this.projection = projection;
        this.zones = List.copyOf(zones);
        clearanceMetres = Checks.between("the clearance in metres", clearance, 0, 100_000);
        this.forbidden = PreparedGeometryFactory.prepare(forbidden);
        distances = new IndexedFacetDistance(forbidden);
        // JTS's offsets are exact only to a small share of the distance.
        barredToLegs = Geometries.grown(forbidden, 1.003 * clearance + LEG_MARGIN_METRES);
        barredToCorners = smoothed(Geometries.grown(forbidden, 1.01 * clearance + CORNER_MARGIN_METRES));
    }

    static PolygonAirspace around(Projection projection, List<Zone> zones, double clearanceMetres) {
        Geometry forbidden = Zone.union(
                zones.stream().filter(zone -> zone.role().forbidden()).toList(), projection);
        return new PolygonAirspace(Optional.of(projection), zones, forbidden, clearanceMetres);
    }

    static PolygonAirspace empty() {
        return new PolygonAirspace(Optional.empty(), List.of(), Geometries.FACTORY.createPolygon(), 0);
    }

    /** This airspace with everything outside the areas forbidden too. */
    PolygonAirspace confinedTo(Geometry areas) {
        Geometry outside = Geometries.minus(world(), Geometries.minus(areas, forbidden()));
        return new PolygonAirspace(projection, zones, outside, clearanceMetres);
    }

    Geometry forbidden() {
        return forbidden.getGeometry();
    }

    double clearanceMetres() {
        return clearanceMetres;
    }

    /** The part of the areas in which waypoints may lie. */
    Geometry flyable(Geometry areas) {
        return Geometries.minus(smoothed(Geometries.grown(areas, -CORNER_MARGIN_METRES)), barredToCorners);
    }

    /** Routes that stay in the areas. */
    VisibilityGraph within(Geometry areas) {
        return new VisibilityGraph(Geometries.minus(areas, barredToLegs), flyable(areas));
    }

    @Override
    public boolean clear(Point from, Point to) {
        Geometry leg = Geometries.leg(from, to);
        return forbidden().isEmpty() || (!forbidden.intersects(leg) && distances.distance(leg) >= clearanceMetres);
    }

    @Override
    public boolean allows(Point point) {
        return forbidden().isEmpty() || graph().contains(point);
    }

    @Override
    public Optional<Track> route(Point from, Point to) {
        return forbidden().isEmpty() ? Optional.of(Track.of(from, to)) : graph().route(from, to);
    }

    @Override
    public double[][] lengths(List<Point> points) {
        return forbidden().isEmpty() ? Airspace.super.lengths(points) : graph().lengths(points);
    }

    @Override
    public Point toMap(Point point) {
        return projection
                .map(earth -> {
                    LatLon place = earth.toEarth(point);
                    return new Point(place.longitude(), place.latitude());
                })
                .orElse(point);
    }

    @Override
    public Optional<Projection> projection() {
        return projection;
    }

    @Override
    public List<Zone> zones() {
        return zones;
    }

    private VisibilityGraph graph() {
        if (graph == null) {
            graph = new VisibilityGraph(
                    Geometries.minus(world(), barredToLegs),
                    Geometries.minus(Geometries.grown(world(), -1), barredToCorners));
        }
        return graph;
    }

    private static Geometry world() {
        return Geometries.FACTORY.toGeometry(new Envelope(-WORLD_METRES, WORLD_METRES, -WORLD_METRES, WORLD_METRES));
    }

    private static Geometry smoothed(Geometry shape) {
        Geometry smooth = TopologyPreservingSimplifier.simplify(shape, SMOOTHING_METRES);
        return smooth.isValid() ? smooth : shape;
    }
}

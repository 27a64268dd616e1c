package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.fences.Fence;
import dev.gannet.planning.internal.fences.Fences;
import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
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
    /** Autopilots cut corners by up to this, and stop this far before a fence. */
    static final double FENCE_MARGIN_METRES = 2;

    private final Optional<Projection> projection;
    private final List<Zone> zones;
    private final List<Fence> fences;
    private final double clearanceMetres;
    private final Geometry forbidden;
    private final Geometry fenced;
    private final PreparedGeometry untouched;
    private final IndexedFacetDistance distances;
    private @Nullable FreeSpace open;

    private PolygonAirspace(
            Optional<Projection> projection,
            List<Zone> zones,
            List<Fence> fences,
            Geometry forbidden,
            double clearance) {
        this.projection = projection;
        this.zones = List.copyOf(zones);
        this.fences = fences;
        this.forbidden = forbidden;
        clearanceMetres = Checks.between("the clearance in metres", clearance, 0, 100_000);
        fenced = Geometries.union(fences.stream()
                .map(fence -> fence.shape(projection.orElseThrow()))
                .toList());
        untouched = PreparedGeometryFactory.prepare(Geometries.union(List.of(forbidden, fenced)));
        distances = new IndexedFacetDistance(forbidden);
    }

    /** A mission's fences are made here, before its paths, so that it never breaches its own. They spare the job's ground. */
    static PolygonAirspace around(
            Projection projection, List<Zone> zones, double clearanceMetres, Flight flight, Supplier<Geometry> job) {
        List<Zone> forbidden =
                zones.stream().filter(zone -> zone.role().forbidden()).toList();
        Geometry yards = Geometries.points(
                        flight.homes().stream().map(projection::toMetres).toList())
                .buffer(2 * FENCE_MARGIN_METRES);
        List<Fence> fences = yards.isEmpty() || forbidden.isEmpty()
                ? List.of()
                : Fences.of(forbidden, projection, job.get(), yards, flight.autopilot().mostFencePoints);
        return new PolygonAirspace(
                Optional.of(projection), zones, fences, Zone.union(forbidden, projection), clearanceMetres);
    }

    static PolygonAirspace empty() {
        return new PolygonAirspace(Optional.empty(), List.of(), List.of(), Geometries.FACTORY.createPolygon(), 0);
    }

    /** This airspace with everything outside the areas forbidden too. */
    PolygonAirspace confinedTo(Geometry areas) {
        Geometry outside = Geometries.minus(world(), Geometries.minus(areas, forbidden));
        return new PolygonAirspace(projection, zones, fences, outside, clearanceMetres);
    }

    @Override
    public Geometry forbidden() {
        return forbidden;
    }

    @Override
    public List<Fence> fences() {
        return fences;
    }

    /** The zones, and their fences with a margin. */
    Geometry barred() {
        return Geometries.union(List.of(forbidden, Geometries.grown(fenced, FENCE_MARGIN_METRES)));
    }

    double clearanceMetres() {
        return clearanceMetres;
    }

    /** All the air that may be flown. */
    FreeSpace open() {
        if (open == null) {
            open = new FreeSpace(
                    Geometries.minus(world(), barred(PolygonAirspace::forLegs)),
                    Geometries.minus(Geometries.grown(world(), -1), smoothed(barred(PolygonAirspace::forCorners))),
                    0);
        }
        return open;
    }

    /** The open air over some areas, a distance in from their edge. */
    FreeSpace within(Geometry areas, double edgeMetres) {
        return new FreeSpace(
                Geometries.common(
                        open().forLegs(), edgeMetres > 0 ? Geometries.grown(areas, -forLegs(edgeMetres)) : areas),
                open().within(smoothed(Geometries.grown(areas, -forCorners(edgeMetres)))),
                0);
    }

    @Override
    public boolean clear(Point from, Point to) {
        Geometry leg = Geometries.leg(from, to);
        return forbidden.isEmpty() || (!untouched.intersects(leg) && distances.distance(leg) >= clearanceMetres);
    }

    @Override
    public boolean allows(Point point) {
        return forbidden.isEmpty() || open().contains(point);
    }

    @Override
    public Optional<Track> route(Point from, Point to) {
        return forbidden.isEmpty() ? Optional.of(Track.of(from, to)) : open().route(from, to);
    }

    @Override
    public double[][] lengths(List<Point> points) {
        return forbidden.isEmpty() ? Airspace.super.lengths(points) : open().lengths(points);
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

    private Geometry barred(DoubleUnaryOperator reach) {
        return Geometries.union(List.of(
                Geometries.grown(forbidden, reach.applyAsDouble(clearanceMetres)),
                Geometries.grown(fenced, reach.applyAsDouble(FENCE_MARGIN_METRES))));
    }

    /** JTS's offsets are exact only to a small share of the distance. */
    private static double forLegs(double clearance) {
        return 1.003 * clearance + LEG_MARGIN_METRES;
    }

    private static double forCorners(double clearance) {
        return 1.01 * clearance + CORNER_MARGIN_METRES;
    }

    private static Geometry world() {
        return Geometries.FACTORY.toGeometry(new Envelope(-WORLD_METRES, WORLD_METRES, -WORLD_METRES, WORLD_METRES));
    }

    private static Geometry smoothed(Geometry shape) {
        Geometry smooth = TopologyPreservingSimplifier.simplify(shape, SMOOTHING_METRES);
        return smooth.isValid() ? smooth : shape;
    }
}

package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.fences.Fence;
import dev.gannet.planning.internal.geometry.Geometries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Geometry;

/**
 * Where a vehicle may fly, in a flat frame in metres. It serves one thread.
 *
 * @hidden
 */
public interface Airspace {
    /** The clearance from forbidden polygons when none is given. */
    double DEFAULT_CLEARANCE_METRES = 5;

    /** The open air around some sites, less the shapes of no-fly files, their fences and a clearance. */
    static Airspace around(
            Projection projection, List<Path> noFly, double clearanceMetres, Flight flight, List<Point> sites)
            throws IOException {
        return PolygonAirspace.around(
                projection,
                PlannerBuilder.noFlyZones(noFly),
                clearanceMetres,
                flight,
                () -> Geometries.points(sites).buffer(30, 1));
    }

    /** A plane with nothing in it, and no place on Earth. */
    static Airspace unbounded() {
        return PolygonAirspace.empty();
    }

    /** Whether a straight leg keeps the clearance. This asks the map as it was read, not what planners made of it. */
    boolean clear(Point from, Point to);

    /** Whether a route may begin or end at a point. */
    boolean allows(Point point);

    /** Refuses a home at which no route may begin, and names the zone. */
    default void checkHome(Point home) {
        if (!allows(home)) {
            throw Checks.failure(
                    "home lies in a forbidden zone, or within the clearance of one%s",
                    zones().stream()
                            .filter(zone -> zone.role().forbidden())
                            .min(Comparator.comparingDouble(zone ->
                                    zone.shape(projection().orElseThrow()).distance(Geometries.leg(home, home))))
                            .map(zone ->
                                    ": '" + zone.name() + "' is " + zone.role().description())
                            .orElse(""));
        }
    }

    /** The shortest track between two points; empty if there is none. */
    Optional<Track> route(Point from, Point to);

    /** The length of the route between each two points; infinite where there is none. */
    default double[][] lengths(List<Point> points) {
        double[][] lengths = new double[points.size()][points.size()];
        for (int i = 0; i < lengths.length; i++) {
            for (int j = 0; j < i; j++) {
                lengths[i][j] =
                        route(points.get(i), points.get(j)).map(Track::metres).orElse(Double.POSITIVE_INFINITY);
                lengths[j][i] = lengths[i][j];
            }
        }
        return lengths;
    }

    /** A point as {@code path.csv} lists it. */
    Point toMap(Point point);

    /** Where the frame lies on Earth. */
    Optional<Projection> projection();

    /** The polygons that the map and the no-fly files hold. */
    List<Zone> zones();

    /** Whether {@code path.csv} has a third column. */
    default boolean hasHeights() {
        return false;
    }

    /** The forbidden zones' ground. */
    default Geometry forbidden() {
        return Geometries.FACTORY.createPolygon();
    }

    /** What a mission's files fence off. No clear leg touches one. */
    default List<Fence> fences() {
        return List.of();
    }

    /** The map, if it is one that Nav2 can follow waypoints on. */
    default Optional<RasterMap> rosMap() {
        return Optional.empty();
    }
}

package dev.gannet.planning;

import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a vehicle may fly, in a flat frame in metres. It serves one thread.
 *
 * @hidden
 */
public interface Airspace {
    /** The clearance from forbidden polygons when none is given. */
    double DEFAULT_CLEARANCE_METRES = 5;

    /** The open air of a projection's frame, less the polygons of no-fly files and a clearance around them. */
    static Airspace around(Projection projection, List<Path> noFly, double clearanceMetres) throws IOException {
        List<Zone> zones = new ArrayList<>();
        for (Path file : noFly) {
            zones.addAll(MapFiles.noFlyZones(file));
        }
        return PolygonAirspace.around(projection, zones, clearanceMetres);
    }

    /** A plane with nothing in it, and no place on Earth. */
    static Airspace unbounded() {
        return PolygonAirspace.empty();
    }

    /** Whether a straight leg keeps the clearance. This asks the map as it was read, not what planners made of it. */
    boolean clear(Point from, Point to);

    /** Whether a route may begin or end at a point. */
    boolean allows(Point point);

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

    /** The height of home above sea level; 0 where the map does not say. */
    default double homeElevationMetres() {
        return 0;
    }
}

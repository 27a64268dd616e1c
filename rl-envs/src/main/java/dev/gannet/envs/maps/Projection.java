package dev.gannet.envs.maps;

import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicData;

/**
 * Ties a flat frame in metres to the Earth.
 *
 * @hidden
 */
public interface Projection {
    /** Where a place lies in the frame. */
    Point toMetres(LatLon place);

    /** Where a point of the frame lies on Earth. */
    LatLon toEarth(Point point);

    /** Metres east (x) and south (y) of a place, near it. What is straight in degrees is straight in this frame. */
    static Projection ofDegrees(LatLon origin) {
        return GridProjection.of(CoordinateSystem.WGS_84, new Point(origin.longitude(), origin.latitude()), 0, 1e-3);
    }

    /**
     * Metres east (x) and north (y) of a centre, by the azimuthal equidistant projection. Within 100 km of the centre,
     * lengths are true to 5 parts in 100,000.
     */
    static Projection around(LatLon centre) {
        return new Projection() {
            @Override
            public Point toMetres(LatLon place) {
                GeodesicData way = Geodesic.WGS84.Inverse(
                        centre.latitude(), centre.longitude(), place.latitude(), place.longitude());
                double bearing = Math.toRadians(way.azi1);
                return new Point(way.s12 * Math.sin(bearing), way.s12 * Math.cos(bearing));
            }

            @Override
            public LatLon toEarth(Point point) {
                GeodesicData way = Geodesic.WGS84.Direct(
                        centre.latitude(),
                        centre.longitude(),
                        Math.toDegrees(Math.atan2(point.x(), point.y())),
                        Math.hypot(point.x(), point.y()));
                return new LatLon(way.lat2, way.lon2);
            }
        };
    }
}

package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.Locale;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicData;

/** A place on the WGS 84 ellipsoid, in degrees. */
public record LatLon(double latitude, double longitude) {
    /** Checks both ranges. */
    public LatLon {
        Checks.between("a latitude", latitude, -90, 90);
        Checks.between("a longitude", longitude, -180, 180);
    }

    /** The length of the shortest way over the ellipsoid. */
    public double metresTo(LatLon other) {
        return Geodesic.WGS84.Inverse(latitude, longitude, other.latitude, other.longitude).s12;
    }

    /** The middle of the shortest way. */
    public LatLon halfwayTo(LatLon other) {
        GeodesicData way = Geodesic.WGS84.Inverse(latitude, longitude, other.latitude, other.longitude);
        GeodesicData middle = Geodesic.WGS84.Direct(latitude, longitude, way.azi1, way.s12 / 2);
        return new LatLon(middle.lat2, middle.lon2);
    }

    /** An angle brought within -180 to 180 degrees. */
    static double wrapped(double degrees) {
        return Math.IEEEremainder(degrees, 360);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.6f,%.6f", latitude, longitude);
    }
}

package dev.gannet.planning.internal.fences;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.List;
import org.locationtech.jts.geom.Geometry;

/**
 * An exclusion fence: a polygon, or a circle around its one place.
 *
 * @param radiusMetres 0 for a polygon
 * @hidden
 */
public record Fence(List<LatLon> places, double radiusMetres) {
    /** ArduPilot stores a circle in the room of two corners. */
    static final int POINTS_OF_A_CIRCLE = 2;

    /** The ground inside, in a projection's metres. A circle's is a little more: autopilots take the Earth for a sphere. */
    public Geometry shape(Projection projection) {
        Point centre = projection.toMetres(places.get(0));
        return radiusMetres > 0
                ? Geometries.leg(centre, centre).buffer(1.015 * radiusMetres, 8)
                : new Zone("", Zone.Role.NO_FLY, places).shape(projection);
    }

    int points() {
        return radiusMetres > 0 ? POINTS_OF_A_CIRCLE : places.size();
    }
}

package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import java.nio.file.Path;

/**
 * Plans on one map. Every plan has passed the validator. Points are in the map's own coordinates: column and row for
 * grids, metres for ROS maps, and longitude and latitude for polygons. It serves one thread.
 *
 * <pre>{@code
 * Flight flight = Flight.builder().home(new LatLon(47.4, 8.5)).altitudeMetres(60).batteryMinutes(20).build();
 * Planner.on(Path.of("field.kml")).flight(flight).read()
 *         .cover(CoverOptions.builder().swathMetres(40).build())
 *         .write(Path.of("survey"));
 * }</pre>
 */
public interface Planner {
    /** Sets up a planner for a map file. */
    static PlannerBuilder on(Path map) {
        return new PlannerBuilder(map);
    }

    /** A path over everything that can be reached. */
    Plan cover(CoverOptions options);

    /** A path between two points. With a home, the mission also flies out to the first and back from the second. */
    Plan route(Point from, Point to, RouteMethod method);

    /** Whether a route's ends have a height. */
    default boolean hasHeights() {
        return false;
    }
}

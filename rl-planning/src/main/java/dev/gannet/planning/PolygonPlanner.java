package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/** Plans on areas and forbidden zones given as polygons. */
final class PolygonPlanner implements Planner {
    private static final double DEFAULT_SWATH_METRES = 20;

    private final Geometry areas;
    private final Geometry ground;
    private final PolygonAirspace airspace;
    private final Projection earth;
    private final Limits limits;
    private final OptionalDouble cellMetres;
    private final boolean hardEdge;
    private final List<Point> homes;

    /** With a hard edge, the clearance holds at the areas' edge too. */
    PolygonPlanner(
            Geometry areas, PolygonAirspace airspace, Limits limits, OptionalDouble cellMetres, boolean hardEdge) {
        this.areas = areas;
        this.airspace = airspace;
        this.limits = limits;
        this.cellMetres = cellMetres;
        this.hardEdge = hardEdge;
        earth = airspace.projection().orElseThrow();
        ground = Geometries.minus(areas, airspace.forbidden());
        if (ground.isEmpty()) {
            throw Checks.failure(
                    "forbidden zones cover all of the area: %s",
                    airspace.zones().stream()
                            .filter(zone ->
                                    zone.role().forbidden() && zone.shape(earth).intersects(areas))
                            .limit(5)
                            .map(zone ->
                                    "'" + zone.name() + "' is " + zone.role().description())
                            .collect(Collectors.joining("; ")));
        }
        homes = limits.flight().homes().stream().map(earth::toMetres).toList();
        homes.forEach(airspace::checkHome);
    }

    @Override
    public Plan cover(CoverOptions options) {
        Checks.that(
                !options.asksForCells(), "polygons are covered by the method boustrophedon, which takes no time limit");
        Checks.that(
                cellMetres.isEmpty() || options.swathMetres.isEmpty(),
                "on polygons the cell size is the swath: give one of them");
        double swath = Checks.between(
                "the swath in metres",
                options.swathMetres.orElse(cellMetres.orElse(DEFAULT_SWATH_METRES)),
                0.5,
                100_000);
        Flight flight = limits.flight();
        List<Point> starts = Stream.concat(
                        homes.stream(), options.starts.stream().map(typed -> locate("the start", typed, airspace)))
                .toList();
        return new LaneCover(
                        new Field(areas, ground, airspace, hardEdge),
                        limits,
                        hardEdge ? airspace.confinedTo(areas) : airspace,
                        options,
                        swath,
                        flight.speedMetresPerSecond() * flight.turnSeconds())
                .plan(starts, airspace.clearanceMetres(), List.of("Cells are square metres."));
    }

    @Override
    public Plan route(Point from, Point to, RouteMethod method) {
        Checks.that(
                method == RouteMethod.OPTIMAL && cellMetres.isEmpty(),
                "a route among polygons uses no cells, so it takes neither a cell size nor the learned method");
        PolygonAirspace confined = airspace.confinedTo(areas);
        Track route = Routes.way(confined, locate("the start", from, confined), locate("the goal", to, confined));
        Mission mission = Routes.mission(limits.covering(confined, 0, 0), route);
        Geometry nothing = Geometries.FACTORY.createPolygon();
        return new Plan(
                method,
                mission,
                route.metres(),
                Optional.empty(),
                List.of(),
                () -> Pictures.polygons(ground, airspace.forbidden(), nothing, nothing, mission));
    }

    private Point locate(String what, Point typed, PolygonAirspace allowed) {
        Checks.that(typed.z() == 0, "%s has a height, but polygons are flat; --altitude sets a mission's", what);
        boolean onGlobe = Math.abs(typed.x()) <= 180 && Math.abs(typed.y()) <= 90;
        Point point = earth.toMetres(onGlobe ? new LatLon(typed.y(), typed.x()) : new LatLon(0, 0));
        Checks.that(
                onGlobe && metresToArea(point) <= Flight.HOME_RANGE_METRES,
                "%s %s,%s is far from the area: on polygons X,Y is longitude,latitude, in that order",
                what,
                typed.x(),
                typed.y());
        Checks.that(
                allowed.allows(point),
                "%s %s is %s a forbidden zone, or within the clearance of %s m",
                what,
                PathCsv.format(airspace, point),
                metresToArea(point) > 0 ? "outside the area or in" : "near the area's edge, in",
                PathCsv.number(airspace.clearanceMetres()));
        return point;
    }

    private double metresToArea(Point point) {
        return areas.distance(Geometries.leg(point, point));
    }
}

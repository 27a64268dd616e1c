package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Plans on areas and forbidden zones given as polygons. */
final class PolygonPlanner implements Planner {
    private static final double DEFAULT_SWATH_METRES = 20;

    /** A battery may run out in the middle of a lane, so lanes get a point this often at which a sortie can end. */
    private static final double BREAK_METRES = 10;

    private static final int MOST_BREAKS = 200_000;
    private static final int MOST_PASSES_TO_COMPARE_ROUTED = 60;

    private final Geometry areas;
    private final Geometry ground;
    private final PolygonAirspace airspace;
    private final Projection earth;
    private final Flight flight;
    private final OptionalDouble cellMetres;
    private final Optional<Point> home;

    PolygonPlanner(Geometry areas, PolygonAirspace airspace, Flight flight, OptionalDouble cellMetres) {
        this.areas = areas;
        this.airspace = airspace;
        this.flight = flight;
        this.cellMetres = cellMetres;
        earth = airspace.projection().orElseThrow();
        ground = Geometries.minus(areas, airspace.forbidden());
        Checks.that(!ground.isEmpty(), "forbidden zones cover all of the area");
        flight.checkHomeIsNear(place -> metresToArea(earth.toMetres(place)));
        home = flight.home().map(earth::toMetres);
        Checks.that(
                home.map(airspace::allows).orElse(true),
                "home lies in a forbidden zone, or within the clearance of one");
    }

    @Override
    public Plan cover(CoverOptions options) {
        Checks.that(
                options.method.orElse(CoverMethod.BOUSTROPHEDON) == CoverMethod.BOUSTROPHEDON
                        && options.searchSeconds.isEmpty(),
                "polygons are covered by the method boustrophedon, which takes no time limit");
        Checks.that(
                cellMetres.isEmpty() || options.swathMetres.isEmpty(),
                "on polygons the cell size is the swath: give one of them");
        double swath = Checks.between(
                "the swath in metres",
                options.swathMetres.orElse(cellMetres.orElse(DEFAULT_SWATH_METRES)),
                0.5,
                100_000);
        boolean returns = options.returns(flight);
        Optional<Point> start = home.or(() -> options.start.map(typed -> locate("the start", typed, airspace)));
        List<Polygon> pieces = new ArrayList<>(Geometries.polygons(airspace.flyable(areas)));
        Checks.that(!pieces.isEmpty(), "no part of the area can be flown with this clearance");
        pieces.sort(Comparator.comparingDouble(piece -> -piece.getArea()));
        Point anchor = start.orElse(Geometries.point(pieces.get(0).getCoordinate()));
        VisibilityGraph inside = airspace.within(areas);
        BiFunction<Point, Point, Track> router =
                (from, to) -> inside.route(from, to).orElseGet(() -> Mission.way(airspace, from, to));

        double turnPrice = options.turnPriceMetres.orElse(flight.speedMetresPerSecond() * flight.turnSeconds());
        ToDoubleFunction<List<Track>> flown = passes -> {
            // Straight legs are enough to compare large layouts, whose lanes outweigh their detours.
            BiFunction<Point, Point, Track> legs =
                    passes.size() > MOST_PASSES_TO_COMPARE_ROUTED ? (from, to) -> Track.of(from, to) : router;
            Track job = job(PassOrder.of(passes, start, returns, legs), legs, Double.POSITIVE_INFINITY);
            return job.metres() + turnPrice * job.turns();
        };
        double edgeMetres = 1.25 * airspace.clearanceMetres() + 1;
        List<Sweep.Layout> layouts = new ArrayList<>();
        Geometry cutOff = Geometries.FACTORY.createPolygon();
        for (Polygon piece : pieces) {
            Geometry own = Geometries.common(ground, Geometries.grown(piece, edgeMetres));
            if (airspace.route(anchor, Geometries.point(piece.getCoordinate())).isEmpty()) {
                cutOff = OverlayNGRobust.union(List.of(cutOff, own));
                continue;
            }
            Sweep sweep = new Sweep(piece, own, edgeMetres, swath, options.overlapShare.orElse(0));
            layouts.add(
                    options.bearingDegrees.isPresent()
                            ? sweep.at(options.bearingDegrees.getAsDouble(), passes -> 0)
                            : sweep.best(turnPrice, flown));
        }
        List<Track> passes =
                layouts.stream().flatMap(layout -> layout.passes().stream()).toList();
        Checks.that(!passes.isEmpty(), "forbidden zones cut the start off from all of the area");
        Lanes.checkCount(passes.size());

        double breakMetres = Math.max(
                BREAK_METRES, passes.stream().mapToDouble(Track::metres).sum() / MOST_BREAKS);
        Track job = job(PassOrder.of(passes, start, returns, router), router, breakMetres);
        Point first = start.orElse(job.point(0));
        List<Sortie> sorties =
                Sorties.of(airspace, flight, job, to -> router.apply(first, to), returns, options.vehicles).stream()
                        .map(sortie -> new Sortie(
                                sortie.vehicle(),
                                sortie.number(),
                                sortie.track().merged(),
                                sortie.seconds()))
                        .toList();
        return measured(new Mission(airspace, flight, sorties), cutOff, swath, layouts);
    }

    /** Measures what the sorties themselves cover, whatever was meant. */
    private Plan measured(Mission mission, Geometry cutOff, double swath, List<Sweep.Layout> layouts) {
        Geometry missed = Sweep.missed(
                ground,
                mission.sorties().stream()
                        .flatMap(sortie -> sortie.track().work().stream())
                        .toList(),
                swath);
        long all = Math.round(ground.getArea());
        long unreachable = Math.round(Geometries.common(cutOff, missed).getArea());
        Coverage coverage = new Coverage(all - unreachable, all - Math.round(missed.getArea()), unreachable, 0);
        String note = String.format(
                Locale.ROOT,
                "Cells are square metres. The swath is %s m and the clearance %s m; lanes run at %s degrees from north.",
                PathCsv.number(swath),
                PathCsv.number(airspace.clearanceMetres()),
                layouts.stream()
                        .map(layout -> Integer.toString(Math.floorMod(Math.round(layout.bearingDegrees()), 180)))
                        .distinct()
                        .collect(Collectors.joining(", ")));
        return new Plan(
                CoverMethod.BOUSTROPHEDON,
                mission,
                mission.metres(),
                Optional.of(coverage),
                List.of(note),
                () -> Pictures.polygons(ground, airspace.forbidden(), missed, cutOff, mission));
    }

    private static Track job(List<Track> passes, BiFunction<Point, Point, Track> router, double breakMetres) {
        Track.Builder job = new Track.Builder(2 * passes.size());
        for (int i = 0; i < passes.size(); i++) {
            Track pass = passes.get(i);
            job.follow(
                    i == 0
                            ? Track.of(pass.point(0))
                            : router.apply(passes.get(i - 1).end(), pass.point(0)));
            for (int point = 1; point < pass.size(); point++) {
                double parts = Math.ceil(pass.legMetres(point) / breakMetres);
                for (int part = 1; part < parts; part++) {
                    job.workTo(pass.point(point - 1).towards(pass.point(point), part / parts));
                }
                job.workTo(pass.point(point));
            }
        }
        return job.build();
    }

    @Override
    public Plan route(Point from, Point to, RouteMethod method) {
        Checks.that(
                method == RouteMethod.OPTIMAL && cellMetres.isEmpty(),
                "a route among polygons uses no cells, so it takes neither a cell size nor the learned method");
        PolygonAirspace confined = airspace.confinedTo(areas);
        Track route = Mission.way(confined, locate("the start", from, confined), locate("the goal", to, confined));
        Validator.checkLegs(confined, route);
        Mission mission = Routes.mission(airspace, flight, route);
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

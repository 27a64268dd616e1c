package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.geometry.Pose;
import dev.gannet.planning.internal.geometry.Territories;
import dev.gannet.planning.internal.lanes.LaneStyle;
import dev.gannet.planning.internal.lanes.Layout;
import dev.gannet.planning.internal.lanes.Loops;
import dev.gannet.planning.internal.lanes.PassOrder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Covers a surface in lanes: shares it among the vehicles, lays and orders each one's passes, and cuts them into sorties. */
final class LaneCover {
    /** A battery may run out in the middle of a lane, so lanes get a point this often at which a sortie can end. */
    private static final double BREAK_METRES = 10;

    private static final int MOST_BREAKS = 200_000;
    private static final int MOST_PASSES_TO_COMPARE_ROUTED = 60;
    private static final double LEAST_GAP_METRES = 0.01;

    private final Surface surface;
    private final Limits limits;
    private final CoverOptions options;
    private final double swathMetres;
    private final double turnPriceMetres;
    private final boolean returns;
    private final int vehicles;
    private final Set<Integer> bearings = new LinkedHashSet<>();

    LaneCover(
            Surface surface,
            Limits limits,
            Airspace workspace,
            CoverOptions options,
            double swathMetres,
            double defaultTurnPriceMetres) {
        this.surface = surface;
        this.options = options;
        this.swathMetres = swathMetres;
        turnPriceMetres = options.turnPriceMetres.orElse(defaultTurnPriceMetres);
        returns = options.returns(limits.flight());
        vehicles = options.vehicles(limits.flight());
        this.limits = limits.covering(
                workspace, options.turnRadiusMetres.orElse(0), vehicles > 1 ? options.separationOrDefault() : 0);
    }

    /** From a home or start for each vehicle, or from none. */
    Plan plan(List<Point> starts, double clearanceMetres, List<String> mapNotes) {
        Checks.that(
                !surface.inside().pieces().isEmpty(),
                "no part of the area leaves room for a clearance of %s m",
                PathCsv.number(clearanceMetres));
        Router all = new Router(surface.inside(), surface.outside(), surface.hasHardEdge(), options.turnRadiusMetres);
        List<Sortie> sorties = limits.separationMetres() > 0 || starts.size() > 1
                ? apart(starts)
                : sorties(all, starts.stream().findAny(), 1, vehicles);
        List<Polygon> reached = starts.isEmpty()
                ? all.reachable(Optional.empty())
                : starts.stream()
                        .flatMap(start -> all.reachable(Optional.of(start)).stream())
                        .distinct()
                        .toList();
        List<String> notes = new ArrayList<>(mapNotes);
        notes.add("The swath is " + PathCsv.number(swathMetres) + " m and the clearance "
                + PathCsv.number(clearanceMetres) + " m; lanes run at "
                + bearings.stream().map(String::valueOf).collect(Collectors.joining(", ")) + " degrees from north.");
        if (limits.separationMetres() > swathMetres) {
            notes.add("The vehicles keep " + PathCsv.number(limits.separationMetres())
                    + " m apart (--separation), which leaves strips between them uncovered.");
        }
        if (options.turnRadiusMetres.isPresent() && !surface.hasHardEdge()) {
            notes.add("Turns reach outside the area; --clearance keeps them inside.");
        }
        return surface.measured(new Mission(limits, sorties), reached, swathMetres, notes);
    }

    /** Each vehicle keeps to a territory of its own. */
    private List<Sortie> apart(List<Point> starts) {
        Checks.that(
                starts.size() != 1,
                "vehicles that share a home cannot be kept apart: give --home or --start once for each of the %d, or allow their tracks to cross with --separation 0",
                vehicles);
        double gap = Math.max(limits.separationMetres(), LEAST_GAP_METRES);
        List<Geometry> barred =
                Territories.barred(surface.ground(), surface.outside().forLegs(), starts, vehicles, gap);
        List<Sortie> sorties = new ArrayList<>();
        for (int vehicle = 0; vehicle < vehicles; vehicle++) {
            Router own = new Router(
                    surface.inside().without(barred.get(vehicle), gap / 100),
                    surface.outside().without(barred.get(vehicle), gap / 100),
                    surface.hasHardEdge(),
                    options.turnRadiusMetres);
            Optional<Point> start = starts.stream().skip(vehicle).findFirst();
            Checks.that(
                    !own.reachable(start).isEmpty(),
                    "vehicle %d cannot get to any ground and keep %s m from the others: move the homes apart, side by side along the area",
                    vehicle + 1,
                    PathCsv.number(gap));
            sorties.addAll(sorties(own, start, vehicle + 1, 1));
        }
        return sorties;
    }

    private List<Sortie> sorties(Router router, Optional<Point> start, int firstVehicle, int sharing) {
        LaneStyle style = new LaneStyle(
                swathMetres,
                options.overlapShare.orElse(0),
                options.bearingDegrees.stream().map(surface::turned).findAny(),
                turnPriceMetres,
                router.curves());
        List<Polygon> pieces = router.reachable(start);
        Checks.that(!pieces.isEmpty(), "blocked or forbidden space cuts the start off from all of the area");
        Track job = withBreaks(surface.polished(
                laid(pieces, style, router, start), returns ? 2 : start.isPresent() ? 1 : 0, style, router, pieces));
        Point home = start.orElse(job.point(0));
        Sorties.Ways ways = new Sorties.Ways() {
            @Override
            public Optional<Track> fromHome(Point to, Point next) {
                return router.fromHome(home, Pose.arriving(next, to).reversed());
            }

            @Override
            public Track tidied(Track sortie) {
                return router.curves().isPresent() ? sortie.cornersOnly() : sortie.merged();
            }
        };
        return new Sorties(limits, job, ways, returns).split(firstVehicle, sharing);
    }

    private Track laid(List<Polygon> pieces, LaneStyle style, Router router, Optional<Point> start) {
        List<Track> passes = new ArrayList<>();

        for (Polygon piece : pieces) {
            Layout layout = surface.lay(piece, router, style, tried -> cost(tried, router, start));
            passes.addAll(layout.passes());
            Layout.checkCount(passes.size());
            bearings.add(Math.floorMod(Math.round(surface.turned(layout.bearingDegrees())), 180));
        }
        return Chain.of(ordered(passes, start, router::cost), router, start, returns)
                .orElseThrow(() -> Checks.failure(
                        "there is no room for a pass with this clearance and turning radius%s",
                        vehicles > 1 ? " between the other vehicles: move the homes apart" : ""));
    }

    private List<Track> ordered(List<Track> passes, Optional<Point> start, PassOrder.Legs legs) {
        return Loops.onTheWay(PassOrder.of(Loops.nearLanes(passes), start, returns, legs), start, legs);
    }

    /** Straight legs are enough to compare large layouts, whose lanes outweigh their detours. */
    private double cost(List<Track> passes, Router router, Optional<Point> start) {
        PassOrder.Legs legs = passes.size() <= MOST_PASSES_TO_COMPARE_ROUTED
                ? router::cost
                : (from, to) -> new PassOrder.Leg(
                        from.at().distanceTo(to.at()) + Math.PI * options.turnRadiusMetres.orElse(0), false);
        List<Track> order = ordered(passes, start, legs);
        double cost = 0;
        for (int i = 0; i < order.size(); i++) {
            cost += order.get(i).metres()
                    + turnPriceMetres * order.get(i).size()
                    + (i == 0
                            ? 0
                            : legs.between(Pose.after(order.get(i - 1)), Pose.before(order.get(i)))
                                    .metres());
        }
        return cost;
    }

    /** A break keeps a quarter of the turning radius from a corner, for the arc there. */
    private Track withBreaks(Track job) {
        double breakMetres = Math.max(
                Math.max(Math.min(BREAK_METRES, 2 * swathMetres), limits.turnRadiusMetres() / 2),
                job.metres() / MOST_BREAKS);
        Track.Builder broken = new Track.Builder(2 * job.size()).add(job.point(0));
        for (int i = 1; i < job.size(); i++) {
            double parts = job.isWork(i) ? Math.ceil(job.legMetres(i) / breakMetres) : 1;
            for (int part = 1; part < parts; part++) {
                broken.workTo(job.point(i - 1).towards(job.point(i), part / parts));
            }
            broken.along(job, i, job.point(i), true);
        }
        return broken.build();
    }
}

package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.geometry.Curves;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** The check that every plan passes before it can be written. It trusts no planner. */
final class Validator {
    private static final double AT_HOME_METRES = 0.01;
    private static final double ROUNDING_METRES = 1e-3;

    private Validator() {}

    static void check(Limits limits, List<Sortie> sorties) {
        checkCount(sorties.size());
        for (Sortie sortie : sorties) {
            checkHome(limits, sortie);
            checkLegs(limits, sortie.track().merged());
            checkTurns(limits, sortie.track());
            checkHeights(limits, sortie.track());
            checkFits(limits, sortie.track());
        }
        checkSeparation(limits, sorties);
        double metres =
                sorties.stream().mapToDouble(sortie -> sortie.track().metres()).sum();
        Checks.that(
                metres <= limits.budgetMetres() * (1 + 1e-12),
                "the flights take %.1f m, which is over the budget of %s m",
                metres,
                PathCsv.number(limits.budgetMetres()));
    }

    static void checkCount(int sorties) {
        Checks.that(
                sorties <= Sorties.MOST,
                "the plan is past the limit of %d sorties: check the speed and the battery",
                Sorties.MOST);
    }

    /** Refuses a sortie that is too long for the battery or the autopilot. */
    static void checkFits(Limits limits, Track track) {
        Flight flight = limits.flight();
        Checks.that(
                flight.seconds(track) <= flight.usableSeconds(),
                "the battery is too small: the shortest flight that is needed takes %.1f min, but only %.1f min are left after the reserve",
                flight.seconds(track) / 60,
                flight.usableSeconds() / 60);
        int items = limits.items(track);
        Checks.that(
                items <= flight.autopilot().mostItems,
                "a flight that cannot be split has %,d mission items, and the autopilot holds %d",
                items,
                flight.autopilot().mostItems);
    }

    private static void checkHome(Limits limits, Sortie sortie) {
        if (limits.flight().home().isPresent()) {
            Point home = limits.airspace()
                    .projection()
                    .orElseThrow(() -> Checks.failure("a mission needs a map or sites with a position on Earth"))
                    .toMetres(limits.flight().homeOf(sortie.vehicle()));
            Checks.that(
                    Math.max(
                                    home.distanceTo(sortie.track().point(0)),
                                    home.distanceTo(sortie.track().end()))
                            <= AT_HOME_METRES,
                    "a sortie does not begin and end at home");
        }
    }

    private static void checkLegs(Limits limits, Track legs) {
        for (int i = Math.min(1, legs.size() - 1); i < legs.size(); i++) {
            checkLeg(
                    legs.isWork(i) ? limits.workspace() : limits.airspace(),
                    legs.point(Math.max(0, i - 1)),
                    legs.point(i));
        }
    }

    private static void checkLeg(Airspace airspace, Point from, Point to) {
        if (!airspace.clear(from, to)) {
            throw Checks.failure(
                    "the leg from %s to %s touches blocked or forbidden space, or comes within the clearance of it",
                    PathCsv.format(airspace, from), PathCsv.format(airspace, to));
        }
    }

    /** Each corner is rounded by an arc of the radius. The arcs must fit on the legs, and the chords behind them be clear. */
    private static void checkTurns(Limits limits, Track track) {
        double radius = limits.turnRadiusMetres();
        if (radius == 0) {
            return;
        }
        Track corners = track.flattened().cornersOnly();
        for (int i = 1; i < corners.size(); i++) {
            Point corner = corners.point(i);
            double tangent = Curves.tangentMetres(corners, i, radius);
            if (Curves.tangentMetres(corners, i - 1, radius) + tangent > corners.legMetres(i) + ROUNDING_METRES) {
                throw Checks.failure(
                        "the turn at %s is tighter than the turning radius of %s m",
                        PathCsv.format(limits.airspace(), corner), PathCsv.number(radius));
            }
            if (i < corners.size() - 1 && tangent <= corners.legMetres(i + 1) + ROUNDING_METRES) {
                checkLeg(
                        corners.isWork(i) && corners.isWork(i + 1) ? limits.workspace() : limits.airspace(),
                        corner.towards(corners.point(i - 1), tangent / corners.legMetres(i)),
                        corner.towards(corners.point(i + 1), tangent / corners.legMetres(i + 1)));
            }
        }
    }

    private static void checkHeights(Limits limits, Track track) {
        if (limits.relief().isPresent() && !limits.relief().get().isFollowedBy(track, track.point(0))) {
            DoubleSummaryStatistics heights = limits.relief().get().heights(track, track.point(0));
            Checks.that(!Double.isNaN(heights.getSum()), "a flight crosses ground of unknown height");
            throw Checks.failure(
                    "a flight is from %.0f to %.0f m above the ground, and should keep %s m",
                    heights.getMin(),
                    heights.getMax(),
                    PathCsv.number(limits.flight().altitudeMetres()));
        }
    }

    /** Seen from above, so that it holds for any launch times, in climbs and on the ground. */
    private static void checkSeparation(Limits limits, List<Sortie> sorties) {
        if (limits.separationMetres() == 0) {
            return;
        }
        Map<Integer, List<Geometry>> tracks = sorties.stream()
                .collect(Collectors.groupingBy(
                        Sortie::vehicle,
                        TreeMap::new,
                        Collectors.mapping(sortie -> Geometries.line(sortie.track()), Collectors.toList())));
        tracks.forEach((vehicle, own) -> {
            IndexedFacetDistance distances = new IndexedFacetDistance(Geometries.FACTORY.buildGeometry(own));
            tracks.forEach((other, theirs) -> {
                double metres = other > vehicle
                        ? distances.distance(Geometries.FACTORY.buildGeometry(theirs))
                        : Double.POSITIVE_INFINITY;
                Checks.that(
                        metres >= limits.separationMetres(),
                        "vehicles %d and %d come within %.1f m, and their separation is %s m",
                        vehicle,
                        other,
                        metres,
                        PathCsv.number(limits.separationMetres()));
            });
        });
    }
}

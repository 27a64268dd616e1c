package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.geometry.Curves;
import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.geometry.Geometries;
import dev.gannet.planning.internal.geometry.Pose;
import dev.gannet.planning.internal.lanes.PassOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.locationtech.jts.geom.Polygon;

/** One vehicle's ways between passes and from its home: inside the area where they can be, and as curves if they must. */
final class Router {
    private final FreeSpace inside;
    private final FreeSpace outside;
    private final boolean hardEdge;
    private final Optional<Curves> curves;
    private final Optional<Curves> curvesOutside;

    Router(FreeSpace inside, FreeSpace outside, boolean hardEdge, OptionalDouble turnRadiusMetres) {
        this.inside = inside;
        this.outside = outside;
        this.hardEdge = hardEdge;
        curvesOutside = turnRadiusMetres.stream()
                .mapToObj(radius -> new Curves(outside, radius))
                .findAny();
        curves = hardEdge
                ? turnRadiusMetres.stream()
                        .mapToObj(radius -> new Curves(inside, radius))
                        .findAny()
                : curvesOutside;
    }

    FreeSpace inside() {
        return inside;
    }

    FreeSpace outside() {
        return outside;
    }

    Optional<Curves> curves() {
        return curves;
    }

    /** The pieces that can be got to from a start, or else from the largest. */
    List<Polygon> reachable(Optional<Point> start) {
        Point anchor = anchor(start);
        return inside.pieces().stream()
                .filter(piece -> outside.route(anchor, Geometries.point(piece.getCoordinate()))
                        .isPresent())
                .toList();
    }

    /** The start, or else a point of the largest piece. */
    Point anchor(Optional<Point> start) {
        return start.orElseGet(
                () -> Geometries.point(inside.pieces().get(0).getInteriorPoint().getCoordinate()));
    }

    /** Empty if there is no way, or no room to turn. */
    Optional<Track> between(Pose from, Pose to) {
        if (curves.isEmpty()) {
            return inside.route(from.at(), to.at()).or(() -> outside.route(from.at(), to.at()));
        }
        return curvesFor(from.at(), to.at()).between(from, to);
    }

    /** The vehicle may leave its home in any direction. Across a hard edge it goes in where that is nearest. */
    Optional<Track> fromHome(Point home, Pose to) {
        if (curves.isPresent()) {
            return curvesFor(home, to.at()).from(home, to);
        }
        if (!hardEdge || home.equals(to.at()) || inside.joins(home, to.at())) {
            return between(new Pose(home, 0), to);
        }
        return inside.pieces().stream()
                .filter(piece -> inside.joins(Geometries.point(piece.getCoordinate()), to.at()))
                .map(piece -> Geometries.nearest(piece, home))
                .min(Comparator.comparingDouble(home::distanceTo))
                .flatMap(gate -> outside.route(home, gate)
                        .flatMap(out -> inside.route(gate, to.at()).map(out::then)));
    }

    /** What the way between two passes costs. Curves are only estimated. */
    PassOrder.Leg cost(Pose from, Pose to) {
        if (curves.isPresent()) {
            return new PassOrder.Leg(curvesFor(from.at(), to.at()).estimateMetres(from, to), false);
        }
        return between(from, to)
                .map(way -> new PassOrder.Leg(way.metres(), way.size() > 2))
                .orElse(new PassOrder.Leg(1e9, true));
    }

    private Curves curvesFor(Point from, Point to) {
        return (hardEdge && inside.joins(from, to) ? curves : curvesOutside).orElseThrow();
    }
}

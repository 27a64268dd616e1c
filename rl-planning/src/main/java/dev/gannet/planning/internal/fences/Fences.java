package dev.gannet.planning.internal.fences;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.geometry.Geometries;
import dev.gannet.planning.internal.geometry.OuterHull;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.MinimumBoundingCircle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;

/**
 * Fits the zones near a job into an autopilot's few fence points. Every fence contains its zones, and the points go where
 * they save the most of the job's ground.
 *
 * @hidden
 */
public final class Fences {
    private static final double RANGE_METRES = 5_000;
    /** A zone this near to the job is fenced, whatever that costs the others. */
    private static final double NEAR_METRES = 500;

    private static final double ROUNDING_METRES = 0.05;
    /** What other ground counts, beside the job's. */
    private static final double ELSEWHERE = 0.01;
    /** Not every ground station and firmware knows circles, so they must save this share of their area. */
    private static final double CIRCLE_HANDICAP = 0.15;

    private static final int NEIGHBOURS = 6;

    private record Choice(List<Fence> fences, double cost) {}

    /** Fences are straight in degrees, so they are made in a frame where that is straight. */
    private final Projection degrees;

    private final Geometry job;
    private final Geometry yards;
    private final int mostPoints;

    private Fences(Projection degrees, Geometry job, Geometry yards, int mostPoints) {
        this.degrees = degrees;
        this.job = job;
        this.yards = yards;
        this.mostPoints = mostPoints;
    }

    /**
     * The fences for a job. Zones that fit as they are stay so.
     *
     * @param job the ground to be flown over, in the frame's metres
     * @param yards the ground that no fence may take in, around the homes
     */
    public static List<Fence> of(List<Zone> zones, Projection frame, Geometry job, Geometry yards, int mostPoints) {
        Geometry reach = Geometries.FACTORY.buildGeometry(List.of(job, yards)).convexHull();
        List<Zone> near = zones.stream()
                .filter(zone -> zone.role().forbidden() && zone.shape(frame).isWithinDistance(reach, RANGE_METRES))
                .toList();
        if (near.stream().mapToInt(zone -> zone.outline().size()).sum() <= mostPoints) {
            return near.stream().map(zone -> new Fence(zone.outline(), 0)).toList();
        }
        Projection degrees = Projection.ofDegrees(frame.toEarth(Geometries.point(yards.getCoordinate())));
        UnaryOperator<Geometry> moved =
                shape -> GeometryFixer.fix(Geometries.mapped(shape, point -> degrees.toMetres(frame.toEarth(point))));
        Geometry flown = moved.apply(reach);
        List<Geometry> shapes = near.stream()
                .<Geometry>flatMap(
                        zone -> Geometries.polygons(Geometries.grown(zone.shape(degrees), ROUNDING_METRES)).stream())
                .map(shape -> Map.entry(shape, shape.distance(flown)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        long close = shapes.stream()
                .takeWhile(shape -> shape.isWithinDistance(flown, NEAR_METRES))
                .count();
        Fences fitter = new Fences(degrees, moved.apply(job), moved.apply(yards), mostPoints);
        return fitter.cheapest(fitter.merged(
                shapes.stream().limit(Math.max(close, mostPoints / 6)).toList()));
    }

    /** Where not even a circle each would fit, the smallest joins a neighbour until each can have four corners. */
    private List<Geometry> merged(List<Geometry> shapes) {
        if (shapes.size() <= mostPoints / Fence.POINTS_OF_A_CIRCLE) {
            return shapes;
        }
        List<Geometry> groups = new ArrayList<>(shapes);
        List<Geometry> alone = new ArrayList<>();
        while (groups.size() > 1 && groups.size() + alone.size() > mostPoints / 4) {
            Geometry smallest = Collections.min(
                    groups,
                    Comparator.comparingDouble(
                            group -> group.getEnvelopeInternal().getDiameter()));
            groups.removeIf(group ->
                    group.getEnvelopeInternal().equals(smallest.getEnvelopeInternal()) && group.equalsExact(smallest));
            Function<Geometry, Geometry> joined = other ->
                    Geometries.FACTORY.buildGeometry(List.of(smallest, other)).convexHull();
            groups.stream()
                    .sorted(Comparator.comparingDouble(
                            other -> other.getEnvelopeInternal().distance(smallest.getEnvelopeInternal())))
                    .filter(other -> !joined.apply(other).intersects(yards))
                    .limit(NEIGHBOURS)
                    .min(Comparator.comparingDouble(other -> joined.apply(other).getArea() - other.getArea()))
                    .ifPresentOrElse(
                            other -> groups.set(groups.indexOf(other), joined.apply(other)), () -> alone.add(smallest));
        }
        groups.addAll(alone);
        return groups;
    }

    /** A knapsack: for each number of points, the cheapest fences of the shapes so far. */
    private List<Fence> cheapest(List<Geometry> shapes) {
        Map<Integer, Choice> best = Map.of(0, new Choice(List.of(), 0));
        for (Geometry shape : shapes) {
            Map<Integer, Choice> next = new TreeMap<>();
            for (Choice choice : choices((Polygon) shape)) {
                int points = choice.fences.get(0).points();
                best.forEach((used, before) -> {
                    if (used + points <= mostPoints) {
                        Choice both = new Choice(
                                Stream.concat(before.fences.stream(), choice.fences.stream())
                                        .toList(),
                                before.cost + choice.cost);
                        next.merge(used + points, both, (kept, other) -> other.cost < kept.cost ? other : kept);
                    }
                });
            }
            best = next;
        }
        return best.values().stream()
                .min(Comparator.comparingDouble(Choice::cost))
                .orElseThrow(() -> Checks.failure(
                        "the forbidden zones do not fit the autopilot's %d fence points without fencing home in: move home farther from them, or plan a smaller area",
                        mostPoints))
                .fences;
    }

    private List<Choice> choices(Polygon shape) {
        Envelope bounds = new Envelope(shape.getEnvelopeInternal());
        bounds.expandBy(bounds.getDiameter());
        Geometry local = Geometries.common(job, Geometries.FACTORY.toGeometry(bounds));
        PreparedGeometry ground = PreparedGeometryFactory.prepare(local);
        OuterHull.Price price = (move, added) -> {
            Geometry triangle =
                    Geometries.FACTORY.createPolygon(new Coordinate[] {added.p0, added.p1, added.p2, added.p0});
            return move == OuterHull.Move.RESTORE || !bounds.contains(added.p1) || triangle.intersects(yards)
                    ? Double.POSITIVE_INFINITY
                    : added.area() * (ground.intersects(triangle) ? 1 : ELSEWHERE);
        };
        List<Choice> choices = new ArrayList<>();
        BiConsumer<Fence, Double> offer = (fence, handicap) -> {
            Geometry inside = fence.shape(degrees);
            if (!inside.intersects(yards) || shape.intersects(yards)) {
                double cost = Geometries.common(inside, local).getArea() + ELSEWHERE * inside.getArea();
                choices.add(new Choice(List.of(fence), cost * (1 + handicap) + 1e-3 * fence.points()));
            }
        };
        for (Geometry outline : Stream.of(shape, shape.convexHull())
                .map(Geometry::norm)
                .distinct()
                .toList()) {
            Coordinate[] ring = Geometries.rings((Polygon) outline).get(0);
            CoordinateArrays.reverse(ring);
            OuterHull hull = new OuterHull(ring, price, (from, to) -> true);
            for (int corners = Math.min(mostPoints, ring.length - 1);
                    corners >= 3 && hull.reduce(corners, Double.MAX_VALUE).size() == corners;
                    corners--) {
                Polygon polygon = Geometries.FACTORY.createPolygon(hull.ring());
                if (polygon.isValid() && polygon.buffer(ROUNDING_METRES / 2).covers(shape)) {
                    offer.accept(new Fence(places(hull.ring()).skip(1).toList(), 0), 0.0);
                }
            }
        }
        LatLon centre = degrees.toEarth(Geometries.point(new MinimumBoundingCircle(shape).getCentre()));
        double radius = places(shape.getCoordinates())
                .mapToDouble(centre::metresTo)
                .max()
                .orElseThrow();
        offer.accept(new Fence(List.of(centre), 1.005 * radius), CIRCLE_HANDICAP);
        return choices;
    }

    private Stream<LatLon> places(Coordinate[] corners) {
        return Arrays.stream(corners).map(corner -> degrees.toEarth(Geometries.point(corner)));
    }
}

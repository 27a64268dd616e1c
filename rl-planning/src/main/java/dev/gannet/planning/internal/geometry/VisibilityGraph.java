package dev.gannet.planning.internal.geometry;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;

/**
 * Shortest paths among polygons, by A* over their corners. A leg is tested only when the search comes to use it.
 *
 * <p>Legs must lie in one region, but corners come from a second that is a little smaller. So no test has to decide
 * about a leg that runs exactly along an edge.
 */
final class VisibilityGraph {
    private record Corner(Point at, Coordinate before, Coordinate after) {
        boolean joins(Corner other) {
            return grazedFrom(other.at) && other.grazedFrom(at);
        }

        /** A shortest path passes a corner only on a line that has both of the corner's edges on one side. */
        boolean grazedFrom(Point other) {
            double dx = other.x() - at.x();
            double dy = other.y() - at.y();
            double first = dx * (before.y - at.y()) - dy * (before.x - at.x());
            double second = dx * (after.y - at.y()) - dy * (after.x - at.x());
            return first * second >= 0 || Math.min(Math.abs(first), Math.abs(second)) < 1e-6;
        }
    }

    private record Part(IndexedPointInAreaLocator region, Walls walls, List<Corner> corners) {
        boolean holds(Point point) {
            return region.locate(Geometries.coordinate(point)) == Location.INTERIOR;
        }
    }

    private record Leg(int from, int to, double cost, double estimate) {}

    private static final int START = -1;
    private static final int UNREACHED = -2;

    private final List<Part> parts = new ArrayList<>();

    /** The rings of each polygon for corners may be simplified, as long as they stay where legs may lie. */
    VisibilityGraph(
            Geometry forLegs,
            Geometry forCorners,
            BiFunction<Polygon, BiPredicate<Point, Point>, List<Coordinate[]>> rings) {
        Geometries.polygons(forLegs)
                .forEach(part ->
                        parts.add(new Part(new IndexedPointInAreaLocator(part), new Walls(part), new ArrayList<>())));
        for (Polygon polygon : Geometries.polygons(forCorners)) {
            Optional<Part> part = partOf(Geometries.point(polygon.getCoordinate()));
            // The region is on the right of every ring, so obstacles jut into it at left turns.
            for (Coordinate[] ring : rings.apply(
                    polygon,
                    (from, to) -> part.filter(own -> sees(own, from, to)).isPresent())) {
                for (int i = 1; i < ring.length && part.isPresent(); i++) {
                    Coordinate after = ring[i + 1 < ring.length ? i + 1 : 1];
                    if (Orientation.index(ring[i - 1], ring[i], after) == Orientation.LEFT) {
                        part.get().corners.add(new Corner(Geometries.point(ring[i]), ring[i - 1], after));
                    }
                }
            }
        }
    }

    boolean contains(Point point) {
        return partOf(point).isPresent();
    }

    boolean joins(Point from, Point to) {
        return partOf(from).filter(part -> part.holds(to)).isPresent();
    }

    /** Whether a line that begins in the region stays in it. */
    boolean holds(List<Point> line) {
        return partOf(line.get(0))
                .filter(part -> IntStream.range(1, line.size()).allMatch(i -> sees(part, line.get(i - 1), line.get(i))))
                .isPresent();
    }

    Optional<Track> route(Point from, Point to) {
        return partOf(from)
                .filter(part -> part.holds(to))
                .flatMap(part -> sees(part, from, to) ? Optional.of(Track.of(from, to)) : search(part, from, to));
    }

    /** All routes' lengths. What each point and corner sees is found once, and not again for every pair. */
    double[][] lengths(List<Point> points) {
        double[][] lengths = new double[points.size()][points.size()];
        Arrays.stream(lengths).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        for (Part part : parts) {
            int[] members = IntStream.range(0, points.size())
                    .filter(i -> part.holds(points.get(i)))
                    .toArray();
            int[][] seen = new int[points.size()][];
            int[][] onward = new int[part.corners.size()][];
            for (int from : members) {
                seen[from] = IntStream.range(0, onward.length)
                        .filter(i -> sees(part, points.get(from), part.corners.get(i).at))
                        .toArray();
                double[] toCorners = toCorners(part, points.get(from), seen[from], onward);
                for (int i = 0; i < members.length && members[i] <= from; i++) {
                    int to = members[i];
                    Point end = points.get(to);
                    lengths[from][to] = sees(part, points.get(from), end)
                            ? points.get(from).distanceTo(end)
                            : IntStream.of(seen[to])
                                    .mapToDouble(last -> toCorners[last]
                                            + part.corners.get(last).at.distanceTo(end))
                                    .min()
                                    .orElse(Double.POSITIVE_INFINITY);
                    lengths[to][from] = lengths[from][to];
                }
            }
        }
        return lengths;
    }

    /** Dijkstra's algorithm. It fills in each corner's onward legs when it first needs them. */
    private static double[] toCorners(Part part, Point from, int[] seen, int[][] onward) {
        double[] metres = new double[onward.length];
        Arrays.fill(metres, Double.POSITIVE_INFINITY);
        PriorityQueue<Leg> open = new PriorityQueue<>(Comparator.comparingDouble(Leg::cost));
        for (int first : seen) {
            metres[first] = from.distanceTo(part.corners.get(first).at);
            open.add(new Leg(START, first, metres[first], 0));
        }
        while (!open.isEmpty()) {
            Leg leg = open.remove();
            Corner corner = part.corners.get(leg.to);
            if (onward[leg.to] == null) {
                onward[leg.to] = IntStream.range(0, onward.length)
                        .filter(i -> corner.joins(part.corners.get(i)) && sees(part, corner.at, part.corners.get(i).at))
                        .toArray();
            }
            for (int next : onward[leg.to]) {
                double cost = leg.cost + corner.at.distanceTo(part.corners.get(next).at);
                if (cost < metres[next]) {
                    metres[next] = cost;
                    open.add(new Leg(leg.to, next, cost, 0));
                }
            }
        }
        return metres;
    }

    /** Looks only at corners within an ellipse, which grows until it holds a route: most routes are local. */
    private static Optional<Track> search(Part part, Point from, Point to) {
        for (double reach = 1.2 * from.distanceTo(to) + 2; ; reach *= 1.5) {
            double bound = reach;
            List<Corner> near = part.corners.stream()
                    .filter(corner -> from.distanceTo(corner.at) + corner.at.distanceTo(to) <= bound)
                    .toList();
            boolean all = near.size() == part.corners.size();
            Optional<Track> route = search(part, near, from, to, all ? Double.POSITIVE_INFINITY : bound);
            if (route.isPresent() || all) {
                return route;
            }
        }
    }

    private static Optional<Track> search(Part part, List<Corner> corners, Point from, Point to, double bound) {
        int goal = corners.size();
        int[] parent = new int[goal + 1];
        Arrays.fill(parent, UNREACHED);
        PriorityQueue<Leg> open = new PriorityQueue<>(Comparator.comparingDouble(Leg::estimate));
        for (int i = 0; i < goal; i++) {
            double cost = from.distanceTo(corners.get(i).at);
            open.add(new Leg(START, i, cost, cost + corners.get(i).at.distanceTo(to)));
        }
        while (!open.isEmpty() && parent[goal] == UNREACHED) {
            Leg leg = open.remove();
            Point end = leg.to == goal ? to : corners.get(leg.to).at;
            if (parent[leg.to] != UNREACHED || !sees(part, leg.from == START ? from : corners.get(leg.from).at, end)) {
                continue;
            }
            parent[leg.to] = leg.from;
            open.add(new Leg(leg.to, goal, 0, leg.estimate));
            for (int i = 0; i < goal && leg.to != goal; i++) {
                Corner next = corners.get(i);
                if (parent[i] == UNREACHED && corners.get(leg.to).joins(next)) {
                    double cost = leg.cost + end.distanceTo(next.at);
                    if (cost + next.at.distanceTo(to) <= bound) {
                        open.add(new Leg(leg.to, i, cost, cost + next.at.distanceTo(to)));
                    }
                }
            }
        }
        if (parent[goal] == UNREACHED) {
            return Optional.empty();
        }
        List<Point> back = new ArrayList<>(List.of(to));
        for (int i = parent[goal]; i != START; i = parent[i]) {
            back.add(corners.get(i).at);
        }
        back.add(from);
        return Optional.of(Track.of(back).reversed());
    }

    private Optional<Part> partOf(Point point) {
        return parts.stream().filter(part -> part.holds(point)).findFirst();
    }

    /** For a leg that starts in the part. */
    private static boolean sees(Part part, Point from, Point to) {
        return !part.walls.block(from, to);
    }
}

package dev.gannet.planning.internal.geometry;

import dev.gannet.envs.maps.Point;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Intersection;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Triangle;

/**
 * Takes corners from a ring around an obstacle on its left, cheapest first.
 *
 * @hidden
 */
public final class OuterHull {
    /** The ways to lose a corner. */
    public enum Move {
        /** A hollow corner is cut across. */
        CUT,
        /** An edge gives way to its two neighbours, made longer, and the obstacle grows. */
        EXTEND,
        /** The same, but the obstacle shrinks: this takes back a cut, and needs a test of the edges. */
        RESTORE
    }

    /** What a step costs. */
    @FunctionalInterface
    public interface Price {
        /** For the triangle that changes sides. Its second corner is the one that is cut off or new. */
        double of(Move move, Triangle changed);
    }

    private static final class Corner {
        Coordinate at;
        Corner before = this;
        Corner after = this;
        int version;

        Corner(Coordinate at) {
            this.at = at;
        }
    }

    /** Removes a corner, and moves the one after it to a place. */
    private record Step(Corner corner, int version, Coordinate place, double cost) {}

    private final Price price;
    private final BiPredicate<Point, Point> clear;
    private final PriorityQueue<Step> steps = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
    private Corner any;
    private int size;

    /** Starts from a closed ring. Only edges that pass the test are made. */
    public OuterHull(Coordinate[] ring, Price price, BiPredicate<Point, Point> clear) {
        this.price = price;
        this.clear = clear;
        size = ring.length - 1;
        Corner[] corners = Arrays.stream(ring, 0, size).map(Corner::new).toArray(Corner[]::new);
        for (int i = 0; i < size; i++) {
            corners[i].after = corners[(i + 1) % size];
            corners[i].after.before = corners[i];
        }
        any = corners[0];
        Arrays.stream(corners).forEach(this::offer);
    }

    /** Goes on until so few corners are left, or no step costs as little as this. */
    public OuterHull reduce(int corners, double mostCost) {
        while (size > Math.max(3, corners) && !steps.isEmpty() && steps.element().cost <= mostCost) {
            Step step = steps.remove();
            Corner next = step.corner.after;
            if (step.version == step.corner.version
                    && isClear(step.corner.before.at, step.place)
                    && (step.place.equals2D(next.at) || isClear(step.place, next.after.at))) {
                next.at = step.place;
                next.before = step.corner.before;
                next.before.after = next;
                step.corner.version++;
                any = next;
                size--;

                List.of(next.before.before, next.before, next, next.after).forEach(this::offer);
            }
        }
        return this;
    }

    /** The number of corners. */
    public int size() {
        return size;
    }

    /** The closed ring as it is now. */
    public Coordinate[] ring() {
        return Stream.iterate(any, corner -> corner.after)
                .limit(size + 1L)
                .map(corner -> corner.at)
                .toArray(Coordinate[]::new);
    }

    private void offer(Corner corner) {
        corner.version++;
        Coordinate a = corner.before.at;
        Coordinate b = corner.at;
        Coordinate c = corner.after.at;
        Coordinate d = corner.after.after.at;
        if (Orientation.index(a, b, c) != Orientation.LEFT) {
            steps.add(new Step(corner, corner.version, c, price.of(Move.CUT, new Triangle(a, b, c))));
        }
        Coordinate meeting = Intersection.intersection(a, b, c, d);
        if (meeting != null
                && new LineSegment(a, b).projectionFactor(meeting) > 0
                && new LineSegment(d, c).projectionFactor(meeting) > 0) {
            Move move = Orientation.index(b, c, meeting) == Orientation.LEFT ? Move.RESTORE : Move.EXTEND;
            steps.add(new Step(corner, corner.version, meeting, price.of(move, new Triangle(b, meeting, c))));
        }
    }

    private boolean isClear(Coordinate from, Coordinate to) {
        return clear.test(Geometries.point(from), Geometries.point(to));
    }
}

package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Points in metres, joined by straight legs. No point equals the one before it. Immutable. */
public final class Track {
    private static final byte STOP = 1;
    private static final byte WORK = 2;
    private static final double SAME_METRES = 1e-7;
    private static final double STRAIGHT_RADIANS = 1e-8;
    private static final double BEND_METRES = 5e-5;

    private final double[] coordinates;
    private final byte[] marks;
    private final int size;

    private Track(double[] coordinates, byte[] marks, int size) {
        this.coordinates = coordinates;
        this.marks = marks;
        this.size = size;
    }

    /** A track through these points. */
    public static Track of(Point... points) {
        Builder track = new Builder(points.length);
        Arrays.stream(points).forEach(track::add);
        return track.build();
    }

    /**
     * A track through these points.
     *
     * @hidden
     */
    public static Track of(List<Point> points) {
        return of(points.toArray(Point[]::new));
    }

    /**
     * All the points.
     *
     * @hidden
     */
    public List<Point> points() {
        return IntStream.range(0, size).mapToObj(this::point).toList();
    }

    /** The number of points. */
    public int size() {
        return size;
    }

    /** One of the points. */
    public Point point(int index) {
        int at = 3 * Objects.checkIndex(index, size);
        return new Point(coordinates[at], coordinates[at + 1], coordinates[at + 2]);
    }

    /** The last point. */
    public Point end() {
        return point(size - 1);
    }

    /** Whether a point is a place to visit, which stays a waypoint even on a straight run. */
    public boolean isStop(int index) {
        return (marks[Objects.checkIndex(index, size)] & STOP) != 0;
    }

    /** Whether the leg that arrives at a point is part of the job, and not only a way to it. */
    public boolean isWork(int index) {
        return (marks[Objects.checkIndex(index, size)] & WORK) != 0;
    }

    /** The length. */
    public double metres() {
        double metres = 0;
        for (int i = 1; i < size; i++) {
            metres += legMetres(i);
        }
        return metres;
    }

    /** The number of points at which the direction changes. */
    public int turns() {
        int turns = 0;
        for (int i = 1; i < size - 1; i++) {
            turns += turnRadians(i) > STRAIGHT_RADIANS ? 1 : 0;
        }
        return turns;
    }

    /** This track with each straight run as one leg. Stops stay, and so do the points where work begins or ends. */
    public Track merged() {
        Builder merged = new Builder(16);
        for (int i = 0; i < size; i++) {
            if (i == 0
                    || i == size - 1
                    || isStop(i)
                    || isWork(i) != isWork(i + 1)
                    || turnRadians(i) > STRAIGHT_RADIANS) {
                merged.add(point(i), marks[i]);
            }
        }
        return merged.build();
    }

    /** This way and then another, without marks. */
    Track then(Track next) {
        return new Builder(size + next.size).follow(this).follow(next).build();
    }

    /** The same points, with every leg as work. */
    Track asWork() {
        Builder work = new Builder(size);
        points().forEach(work::workTo);
        return work.build();
    }

    /** This track from above. */
    Track flattened() {
        Builder flat = new Builder(size);
        for (int i = 0; i < size; i++) {
            flat.add(new Point(coordinates[3 * i], coordinates[3 * i + 1]), marks[i]);
        }
        return flat.build();
    }

    /** A flat track with waypoints only where it bends. A leg is work if any of it was. */
    Track cornersOnly() {
        Builder corners = new Builder(16).add(point(0));
        Point kept = point(0);
        int work = 0;
        for (int i = 1; i < size; i++) {
            work |= marks[i];
            Point next = point(Math.min(i + 1, size - 1));
            if (i == size - 1
                    || Line2D.ptSegDist(kept.x(), kept.y(), next.x(), next.y(), point(i).x(), point(i).y())
                            > BEND_METRES) {
                kept = point(i);
                corners.add(kept, work);
                work = 0;
            }
        }
        return corners.build();
    }

    /**
     * The points backwards, without their marks.
     *
     * @hidden
     */
    public Track reversed() {
        return new Builder(size).followBack(this).build();
    }

    /** Each unbroken stretch of work. */
    List<Track> work() {
        List<Track> stretches = new ArrayList<>();
        for (int first = 0, last = 0; last < size; last++) {
            if (last == size - 1 || !isWork(last + 1)) {
                if (last > first) {
                    stretches.add(new Builder(last - first + 1)
                            .copy(this, first, last)
                            .build());
                }
                first = last + 1;
            }
        }
        return stretches;
    }

    /**
     * The length of the leg that arrives at a point.
     *
     * @hidden
     */
    public double legMetres(int index) {
        return point(index - 1).distanceTo(point(index));
    }

    /**
     * The change of direction at a point; 0 at either end.
     *
     * @hidden
     */
    public double turnRadians(int index) {
        if (index == 0 || index == size - 1) {
            return 0;
        }
        double dot = 0;
        double crossSquared = 0;
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            double cross = step(index, axis) * step(index + 1, next) - step(index, next) * step(index + 1, axis);
            crossSquared += cross * cross;
            dot += step(index, axis) * step(index + 1, axis);
        }
        return crossSquared == 0 && dot > 0 ? 0 : Math.atan2(Math.sqrt(crossSquared), dot);
    }

    private double step(int index, int axis) {
        return coordinates[3 * index + axis] - coordinates[3 * index - 3 + axis];
    }

    /**
     * Makes one track. A point that repeats the last is dropped.
     *
     * @hidden
     */
    public static final class Builder {
        private double[] coordinates;
        private byte[] marks;
        private int size;

        /** With room for so many points at first. */
        public Builder(int expectedPoints) {
            marks = new byte[Math.max(expectedPoints, 2)];
            coordinates = new double[3 * marks.length];
        }

        /** Adds a point that is only on the way. */
        public Builder add(Point point) {
            return add(point, 0);
        }

        /** Adds a point on the leg that arrives at a point of another track, or in the place of that point. */
        public Builder along(Track track, int index, Point point, boolean arrives) {
            return add(point, track.marks[index] & (arrives ? STOP | WORK : WORK));
        }

        /** Adds a place to visit. */
        public Builder stopAt(Point point) {
            return add(point, STOP);
        }

        Builder workTo(Point point) {
            return add(point, WORK);
        }

        /** Adds a track's points without their marks. */
        public Builder follow(Track way) {
            for (int i = 0; i < way.size; i++) {
                add(way.point(i));
            }
            return this;
        }

        Builder followBack(Track way) {
            for (int i = way.size - 1; i >= 0; i--) {
                add(way.point(i));
            }
            return this;
        }

        /** Adds a part of a track with its marks, both ends included. */
        Builder copy(Track track, int first, int last) {
            for (int i = first; i <= last; i++) {
                add(track.point(i), i == first ? track.marks[i] & STOP : track.marks[i]);
            }
            return this;
        }

        /** The track. */
        public Track build() {
            return new Track(coordinates, marks, size);
        }

        private Builder add(Point point, int mark) {
            int at = 3 * size;
            if (size > 0
                    && point.distanceTo(new Point(coordinates[at - 3], coordinates[at - 2], coordinates[at - 1]))
                            < SAME_METRES) {
                marks[size - 1] |= (byte) (mark & STOP);
                return this;
            }
            if (size == marks.length) {
                marks = Arrays.copyOf(marks, size + size / 2);
                coordinates = Arrays.copyOf(coordinates, 3 * marks.length);
            }
            coordinates[at] = point.x();
            coordinates[at + 1] = point.y();
            coordinates[at + 2] = point.z();
            marks[size] = (byte) (size == 0 ? mark & STOP : mark);
            size++;
            return this;
        }
    }
}

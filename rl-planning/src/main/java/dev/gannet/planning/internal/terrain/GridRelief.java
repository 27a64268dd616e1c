package dev.gannet.planning.internal.terrain;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.ElevationMap;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.planning.Flight;
import dev.gannet.planning.Track;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The ground of an elevation grid, which a track follows within a band by as few waypoints as a greedy fit finds.
 *
 * @hidden
 */
public final class GridRelief implements Relief {
    /** Finer grids are read as the highest of each block: a vehicle should not follow every bush. */
    private static final double FINEST_CELL_METRES = 4;

    private static final double MOST_BAND_METRES = 5;
    /** Ground this near to the side is cleared by half the altitude, whatever lies straight below. */
    private static final double SIDE_METRES = 10;

    private static final int SAMPLES_ACROSS_A_CELL = 4;
    private static final int MOST_LEGS_KEPT = 100_000;

    private record Leg(Point from, Point to) {}

    private final ElevationMap ground;
    private final Projection frame;
    private final double altitudeMetres;
    private final double bandMetres;
    private final double sideMetres;
    /** Each leg's waypoints, at the height of the ground that they clear. */
    private final Map<Leg, List<Point>> profiles = new HashMap<>();

    /** For tracks in a frame, which need not be the grid's own. */
    public GridRelief(ElevationMap ground, Projection frame, double altitudeMetres) {
        this.ground = ground.coarsened(FINEST_CELL_METRES);
        this.frame = frame;
        this.altitudeMetres = altitudeMetres;
        bandMetres = Math.min(MOST_BAND_METRES, altitudeMetres / 10);
        sideMetres = Math.min(SIDE_METRES, altitudeMetres / 2);
    }

    /** The terrain of a file, for a flight that has an altitude to keep above it. */
    public static ElevationMap read(Path file, Flight flight) throws IOException {
        Checks.that(
                flight.home().isPresent(),
                "terrain is followed by a mission, which needs --home LAT,LON and --altitude METRES");
        return MapFiles.terrain(file);
    }

    @Override
    public double groundMetres(Point point) {
        return known(onGrid(point));
    }

    @Override
    public boolean isContinuous() {
        return true;
    }

    @Override
    public Track follow(Track flat, Point home) {
        double datum = groundMetres(home);
        Track.Builder lifted = new Track.Builder(flat.size());
        for (int i = 0; i < flat.size(); i++) {
            if (profiles.size() > MOST_LEGS_KEPT) {
                profiles.clear();
            }
            List<Point> profile =
                    profiles.computeIfAbsent(new Leg(flat.point(Math.max(0, i - 1)), flat.point(i)), this::profile);
            for (int at = 1; at < profile.size(); at++) {
                Point point = profile.get(at);
                lifted.along(flat, i, new Point(point.x(), point.y(), point.z() - datum), at == profile.size() - 1);
            }
        }
        return lifted.build();
    }

    @Override
    public DoubleSummaryStatistics heights(Track track, Point home) {
        return above(track, home, ground::groundMetres);
    }

    /** Twice the band leaves room for what lies between the planner's samples. Only a cliff beside it excuses more height. */
    @Override
    public boolean isFollowedBy(Track track, Point home) {
        DoubleSummaryStatistics heights = heights(track, home);
        double ceiling = altitudeMetres + 2 * bandMetres;
        return heights.getMin() >= altitudeMetres - 2 * bandMetres
                && (heights.getMax() <= ceiling
                        || above(track, home, at -> highestNear(at, 2 * sideMetres))
                                        .getMax()
                                <= ceiling);
    }

    private DoubleSummaryStatistics above(Track track, Point home, ToDoubleFunction<Point> surface) {
        double level = groundMetres(home) + altitudeMetres;
        double step = Math.min(ground.cellWidthMetres(), ground.cellHeightMetres()) / (4 * SAMPLES_ACROSS_A_CELL);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (int i = 0; i < track.size(); i++) {
            Point from = track.point(Math.max(0, i - 1));
            Point to = track.point(i);
            DoubleFunction<Point> place = onGrid(new Leg(from, to));
            double samples = Math.max(1, Math.ceil(from.distanceTo(to) / step));
            for (int sample = 1; sample <= samples; sample++) {
                heights.accept(level
                        + from.towards(to, sample / samples).z()
                        - surface.applyAsDouble(place.apply(sample / samples)));
            }
        }
        return heights;
    }

    /** From each waypoint on to the farthest sample that a straight line within the band reaches. */
    private List<Point> profile(Leg leg) {
        DoubleFunction<Point> place = onGrid(leg);
        double[] shares = shares(place.apply(0), place.apply(1));
        double[] floor =
                Arrays.stream(shares).mapToObj(place).mapToDouble(this::toClear).toArray();
        List<Point> profile = new ArrayList<>();
        for (int at = 0; at < shares.length; at = nextWaypoint(shares, floor, at)) {
            Point point = leg.from.towards(leg.to, shares[at]);
            profile.add(new Point(point.x(), point.y(), floor[at]));
        }
        return profile;
    }

    private int nextWaypoint(double[] shares, double[] floor, int from) {
        int next = from + 1;
        double flattest = Double.NEGATIVE_INFINITY;
        double steepest = Double.POSITIVE_INFINITY;
        for (int at = from + 1; at < shares.length && flattest <= steepest; at++) {
            double run = shares[at] - shares[from];
            double slope = (floor[at] - floor[from]) / run;
            next = slope >= flattest && slope <= steepest ? at : next;
            flattest = Math.max(flattest, slope - bandMetres / run);
            steepest = Math.min(steepest, slope + bandMetres / run);
        }
        return next;
    }

    /** The ends, and where the leg crosses a lattice that holds every fold of the interpolated ground. */
    private double[] shares(Point from, Point to) {
        known(from);
        known(to);
        DoubleStream inner = DoubleStream.concat(
                crossings(from.x(), to.x(), ground.cellWidthMetres() / SAMPLES_ACROSS_A_CELL),
                crossings(from.y(), to.y(), ground.cellHeightMetres() / SAMPLES_ACROSS_A_CELL));
        return DoubleStream.concat(DoubleStream.of(0, 1), inner.filter(share -> share > 1e-6 && share < 1 - 1e-6))
                .sorted()
                .distinct()
                .toArray();
    }

    private static DoubleStream crossings(double from, double to, double spacing) {
        return IntStream.rangeClosed(
                        (int) Math.ceil(Math.min(from, to) / spacing), (int) Math.floor(Math.max(from, to) / spacing))
                .mapToDouble(line -> (line * spacing - from) / (to - from));
    }

    private double toClear(Point at) {
        return Math.max(known(at), highestNear(at, sideMetres) - altitudeMetres / 2);
    }

    private double highestNear(Point at, double reach) {
        double highest = ground.groundMetres(at);
        double step = Math.min(reach, Math.min(ground.cellWidthMetres(), ground.cellHeightMetres()) / 2);
        int steps = (int) Math.ceil(reach / step);
        for (int across = -steps; across <= steps; across++) {
            for (int down = -steps; down <= steps; down++) {
                double height =
                        ground.groundMetres(new Point(at.x() + reach * across / steps, at.y() + reach * down / steps));
                highest = height > highest ? height : highest;
            }
        }
        return highest;
    }

    private double known(Point at) {
        double metres = ground.groundMetres(at);
        if (Double.isNaN(metres)) {
            throw Checks.failure(
                    "the terrain has no height at %s, and unknown ground is never flown over: it must cover home, the job and the ways between",
                    ground.earth().toEarth(at));
        }
        return metres;
    }

    private Point onGrid(Point point) {
        return ground.earth().toMetres(frame.toEarth(point));
    }

    /** A leg that is straight in one frame bends in the other, so it is taken as a parabola through three points. */
    private DoubleFunction<Point> onGrid(Leg leg) {
        Point from = onGrid(leg.from);
        Point to = onGrid(leg.to);
        Point control = from.towards(to, 0.5).towards(onGrid(leg.from.towards(leg.to, 0.5)), 2);
        return share -> from.towards(control, share).towards(control.towards(to, share), share);
    }
}

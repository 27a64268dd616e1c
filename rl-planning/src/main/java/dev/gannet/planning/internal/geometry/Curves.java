package dev.gannet.planning.internal.geometry;

import dev.gannet.core.Seeds;
import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Ways for a vehicle that cannot turn on the spot. They are waypoints whose every corner can be rounded at its radius,
 * as an autopilot flies them.
 *
 * @hidden
 */
public final class Curves {
    private static final int[] ROADMAP_SIZES = {0, 60, 300};
    private static final double NEIGHBOUR_RADII = 8;

    /** A search that fails has tried every pose, so only so many may, before searches stay small. */
    private static final int MOST_FAILURES = 20;

    private record Visit(int node, double metres, double estimate, List<Point> way) {}

    private final FreeSpace space;
    private final double radius;
    private int failures;

    /** Curves of this radius or more, in a space. */
    public Curves(FreeSpace space, double radiusMetres) {
        this.space = space;
        // A hair more, so that it holds in the rounded coordinates of a file too.
        radius = 1.002 * radiusMetres;
    }

    /** How far before and after a corner its arc begins and ends. */
    public static double tangentMetres(Track track, int corner, double radius) {
        return radius * Math.tan(track.turnRadians(corner) / 2);
    }

    /** The radius. */
    public double radiusMetres() {
        return radius;
    }

    /** The length of the shortest curve, if nothing is in its way; otherwise a guess at the detour's. */
    public double estimateMetres(Pose from, Pose to) {
        return direct(from, to)
                .map(way -> Track.of(way).metres())
                .orElseGet(() -> Dubins.between(from, to, radius).get(0).metres()
                        + 4 * Math.PI * radius
                        + (space.holds(List.of(from.at(), to.at()))
                                ? 0
                                : from.at().distanceTo(to.at())));
    }

    /** A short way between two poses; empty if none is found. */
    public Optional<Track> between(Pose from, Pose to) {
        Optional<List<Point>> direct = direct(from, to);
        Optional<Track> route = direct.isPresent() ? Optional.empty() : space.route(from.at(), to.at());
        return route.isEmpty() ? direct.map(Track::of) : detour(from, to, route.get());
    }

    /** A short way to a pose from a place where the vehicle may face as it likes. */
    public Optional<Track> from(Point start, Pose to) {
        return space.route(start, to.at()).flatMap(route -> {
            if (route.size() == 1) {
                return Optional.of(route);
            }
            Pose along = Pose.before(route);
            // Straight for the circle that leads into the pose, on either side; else with a turn first.
            Stream<Pose> tangents = IntStream.of(1, -1).boxed().flatMap(side -> {
                Point centre = to.aside(side * radius).at();
                return Stream.of(start.distanceTo(centre))
                        .filter(metres -> metres > radius)
                        .map(metres -> new Pose(
                                start, Pose.arriving(start, centre).heading() - side * Math.asin(radius / metres)));
            });
            return shortest(tangents, to)
                    .or(() -> shortest(IntStream.range(0, 16).mapToObj(turn -> along.turned(turn * Math.PI / 8)), to))
                    .or(() -> detour(along, to, route));
        });
    }

    /** The stretches of a pass that can be flown, each cut back to where there is room to turn round. */
    public List<Track> flyable(Track pass) {
        List<Track> stretches = new ArrayList<>();
        for (int first = 0, last = 1; last < pass.size(); last++) {
            if (last == pass.size() - 1 || !isGentle(pass, last)) {
                trimmed(Track.of(pass.points().subList(first, last + 1)))
                        .flatMap(stretch -> trimmed(stretch.reversed()))
                        .ifPresent(stretches::add);
                first = last;
            }
        }
        return stretches;
    }

    private Optional<Track> shortest(Stream<Pose> starts, Pose to) {
        return starts.flatMap(start -> direct(start, to).stream())
                .map(Track::of)
                .min(Comparator.comparingDouble(Track::metres));
    }

    private boolean isGentle(Track pass, int corner) {
        return pass.turnRadians(corner) <= Dubins.STEP_RADIANS
                && 2 * tangentMetres(pass, corner, radius)
                        <= Math.min(pass.legMetres(corner), pass.legMetres(corner + 1))
                && isClear(List.of(pass.point(corner - 1), pass.point(corner), pass.point(corner + 1)));
    }

    /** Cuts the end back in steps, which leave a corner's own tangent whole. */
    private Optional<Track> trimmed(Track pass) {
        for (int leg = pass.size() - 1; leg > 0; leg--) {
            Pose end = Pose.arriving(pass.point(leg - 1), pass.point(leg));
            for (double back = 0; back == 0 || back < pass.legMetres(leg) - radius / 4; back += radius / 8) {
                if (canCircle(end.ahead(-back))) {
                    List<Point> kept = new ArrayList<>(pass.points().subList(0, leg));
                    kept.add(end.ahead(-back).at());
                    return Optional.of(Track.of(kept));
                }
            }
        }
        return Optional.empty();
    }

    private boolean canCircle(Pose pose) {
        return IntStream.of(1, -1)
                .anyMatch(side -> isClear(ended(new Dubins(pose, radius, side * 2 * Math.PI, 0, 0, 0), pose)));
    }

    private Optional<List<Point>> direct(Pose from, Pose to) {
        return Dubins.between(from, to, radius).stream()
                .map(path -> ended(path, to))
                .filter(this::isClear)
                .findFirst();
    }

    private static List<Point> ended(Dubins path, Pose to) {
        List<Point> points = path.waypoints();
        points.add(to.at());
        return points;
    }

    /** An arc lies between its corner and the chord across it, so both are tried. */
    private boolean isClear(List<Point> waypoints) {
        if (!space.holds(waypoints)) {
            return false;
        }
        Track track = Track.of(waypoints);
        List<Point> chords = new ArrayList<>(List.of(track.point(0)));
        for (int i = 1; i < track.size() - 1; i++) {
            double tangent = tangentMetres(track, i, radius);
            chords.add(track.point(i).towards(track.point(i - 1), tangent / track.legMetres(i)));
            chords.add(track.point(i).towards(track.point(i + 1), tangent / track.legMetres(i + 1)));
        }
        return space.holds(chords);
    }

    /** Searches poses at the corners of the shortest route, and then more and more at random around it. */
    private Optional<Track> detour(Pose from, Pose to, Track route) {
        List<Pose> poses = new ArrayList<>(List.of(from, to));
        for (int i = 1; i < route.size() - 1; i++) {
            Pose in = Pose.arriving(route.point(i - 1), route.point(i));
            double turn = Math.IEEEremainder(
                    Pose.arriving(route.point(i), route.point(i + 1)).heading() - in.heading(), 2 * Math.PI);
            DoubleStream.of(0.05, 0.4, 1)
                    .forEach(radii -> poses.add(in.turned(turn / 2).aside(-Math.signum(turn) * radii * radius)));
        }
        int atCorners = poses.size();
        UniformRandomProvider random = Seeds.random(1);
        for (int size : failures < MOST_FAILURES ? ROADMAP_SIZES : Arrays.copyOf(ROADMAP_SIZES, 2)) {
            for (int tries = 0; poses.size() < atCorners + size && tries < 20 * size; tries++) {
                Pose near = poses.get(random.nextInt(random.nextBoolean() ? 2 : atCorners));
                Pose pose = near.ahead(radius * random.nextDouble(-6, 6));
                pose = tries % 4 == 0
                        ? pose
                        : pose.aside(radius * random.nextDouble(-4, 4)).turned(random.nextDouble(2 * Math.PI));
                if (space.holds(List.of(
                        pose.ahead(-radius / 2).at(), pose.ahead(radius / 2).at()))) {
                    poses.add(pose);
                }
            }
            Optional<Track> way = search(poses, atCorners);
            if (way.isPresent()) {
                return way;
            }
        }
        failures++;
        return Optional.empty();
    }

    /** A* from pose 0 to pose 1. The first poses are tried from everywhere, and the others from nearby. */
    private Optional<Track> search(List<Pose> poses, int always) {
        double[] best = new double[poses.size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        BitSet done = new BitSet();
        PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::estimate));
        open.add(new Visit(0, 0, 0, List.of()));
        while (!open.isEmpty()) {
            Visit visit = open.remove();
            if (visit.node == 1) {
                return Optional.of(Track.of(visit.way).merged());
            }
            if (done.get(visit.node)) {
                continue;
            }
            done.set(visit.node);
            Pose pose = poses.get(visit.node);
            for (int next = done.nextClearBit(0); next < best.length; next = done.nextClearBit(next + 1)) {
                double apart = pose.at().distanceTo(poses.get(next).at());
                if (visit.metres + apart < best[next] && (next < always || apart < NEIGHBOUR_RADII * radius)) {
                    List<Point> curve = direct(pose, poses.get(next)).orElse(List.of());
                    double metres = visit.metres + Track.of(curve).metres();
                    if (!curve.isEmpty() && metres < best[next]) {
                        best[next] = metres;
                        double left =
                                poses.get(next).at().distanceTo(poses.get(1).at());
                        open.add(new Visit(
                                next,
                                metres,
                                metres + left,
                                Stream.concat(visit.way.stream(), curve.stream())
                                        .toList()));
                    }
                }
            }
        }
        return Optional.empty();
    }
}

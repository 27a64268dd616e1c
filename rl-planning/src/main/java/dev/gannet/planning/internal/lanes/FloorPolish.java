package dev.gannet.planning.internal.lanes;

import dev.gannet.core.Seeds;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.algorithm.Intersection;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/**
 * Improves a whole path over a floor by dropping, joining and moving its corners, for the least length, turns and unswept
 * floor together. Passes are laid without knowing the ways between them, which sweep too.
 *
 * @hidden
 */
public final class FloorPolish {
    /** What a square swath of floor is worth, in swaths of path. A narrow tool's last floor lies along the walls, and is dear. */
    private static final double WORTH_TO_A_WIDE_TOOL = 12;

    private static final double WORTH_TO_A_NARROW_TOOL = 60;
    /** Floor below this share of what can be swept is worth much more. */
    private static final double LEAST_SHARE = 0.974;

    private static final double WORTH_BELOW_THE_LEAST = 400;
    private static final double HEAT_SWATHS = 0.5;
    private static final int MOVES_FOR_A_CORNER = 400;
    /** Bounds the work, in samples of floor that are counted, so that one input gives one path. */
    private static final double MOST_SAMPLES = 3e8;
    /** A leg of this many swaths keeps its direction. */
    private static final double LANE_SWATHS = 6;

    private final List<Point> corners;
    private final FreeSpace space;
    private final SweptFloor floor;
    private final double swath;
    private final double turnPrice;
    private final double worth;
    private final double wantedSquareMetres;
    private final UniformRandomProvider random = Seeds.random(1);

    private FloorPolish(
            Track path, RasterMap map, FreeSpace space, List<Polygon> pieces, double clearanceMetres, LaneStyle style) {
        corners = new ArrayList<>(path.points());
        this.space = space;
        swath = style.swathMetres();
        turnPrice = style.turnPriceMetres();
        floor = new SweptFloor(map, swath);
        floor.add(path);
        wantedSquareMetres =
                LEAST_SHARE * SweptFloor.everywhere(map, swath, pieces).squareMetres();
        worth = style.isWideFor(clearanceMetres) ? WORTH_TO_A_WIDE_TOOL : WORTH_TO_A_NARROW_TOOL;
    }

    /** A path over some pieces of a space, which keeps so many of its ends: none, its start, or both. */
    public static Track of(
            Track path,
            int fixedEnds,
            RasterMap map,
            FreeSpace space,
            List<Polygon> pieces,
            double clearanceMetres,
            LaneStyle style) {
        return new FloorPolish(path, map, space, pieces, clearanceMetres, style).anneal(fixedEnds);
    }

    private Track anneal(int fixedEnds) {
        double moves = (double) MOVES_FOR_A_CORNER * Math.max(corners.size(), 100);
        for (double move = 0, done = 0;
                done < 1 && corners.size() > 2;
                done = Math.max(++move / moves, floor.samplesCounted() / MOST_SAMPLES)) {
            step(Math.min(1, fixedEnds), corners.size() - fixedEnds / 2, HEAT_SWATHS * swath * Math.pow(1 - done, 3));
        }
        return Track.of(corners);
    }

    /** Tries one change to the corners from the first up to the end. */
    private void step(int first, int end, double heat) {
        int at = random.nextInt(first, end);
        Point before = corners.get(Math.max(0, at - 1));
        Point corner = corners.get(at);
        Point after = corners.get(Math.min(corners.size() - 1, at + 1));
        int kind = random.nextInt(8);
        if (kind == 0) {
            attempt(at, 1, List.of(), heat);
        } else if (kind == 1 && at + 2 < corners.size()) {
            Coordinate meeting = Intersection.intersection(
                    Geometries.coordinate(before),
                    Geometries.coordinate(corner),
                    Geometries.coordinate(after),
                    Geometries.coordinate(corners.get(at + 2)));
            Point middle = corner.towards(after, random.nextDouble());
            attempt(
                    at,
                    2,
                    List.of(
                            meeting != null
                                            && random.nextBoolean()
                                            && meeting.distance(Geometries.coordinate(middle)) < 10 * swath
                                    ? Geometries.point(meeting)
                                    : middle),
                    heat);
        } else if (kind == 3 && at + 1 < end) {
            double share = nudge() / corner.distanceTo(after);
            double dx = share * (corner.y() - after.y());
            double dy = share * (after.x() - corner.x());
            attempt(
                    at,
                    2,
                    List.of(new Point(corner.x() + dx, corner.y() + dy), new Point(after.x() + dx, after.y() + dy)),
                    heat);
        } else if (kind == 2 && floor.squareMetres() < wantedSquareMetres) {
            attempt(at, 0, List.of(nudged(before.towards(corner, random.nextDouble()))), 0);
        } else {
            Point far = before.distanceTo(corner) > after.distanceTo(corner) ? before : after;
            double metres = far.distanceTo(corner);
            boolean slides = metres > LANE_SWATHS * swath || (metres > 0 && random.nextBoolean());
            attempt(at, 1, List.of(slides ? corner.towards(far, nudge() / metres) : nudged(corner)), heat);
        }
    }

    private Point nudged(Point point) {
        return new Point(point.x() + nudge(), point.y() + nudge());
    }

    private double nudge() {
        return swath * random.nextDouble(-1, 1) * Math.pow(0.02, random.nextDouble());
    }

    /** Puts new corners in the place of so many, if that is clear and costs little enough. */
    private void attempt(int at, int count, List<Point> replacement, double heat) {
        // At an end, the next leg is counted too, so that a leg is left.
        int from = Math.max(0, at + count == corners.size() ? at - 2 : at - 1);
        int to = Math.min(corners.size(), at + count + (at == 0 ? 2 : 1));
        List<Point> line = new ArrayList<>(corners.subList(from, to));
        Track now = Track.of(line);
        line.subList(at - from, at - from + count).clear();
        line.addAll(at - from, replacement);
        Track then = Track.of(line);
        if (then.size() < Math.max(2, line.size()) || !space.holds(line)) {
            return;
        }
        double before = cost(now);
        floor.add(then);
        floor.remove(now);
        double gain = before - cost(then);
        if (gain > 1e-3 * swath + heat * Math.log(1 - random.nextDouble())) {
            corners.subList(at, at + count).clear();
            corners.addAll(at, replacement);
        } else {
            floor.add(now);
            floor.remove(then);
        }
    }

    /** Of a part of the path, and of the floor as it is now.  */
    private double cost(Track part) {
        double unswept = WORTH_BELOW_THE_LEAST * Math.max(0, wantedSquareMetres - floor.squareMetres())
                - worth * floor.squareMetres();
        return part.metres() + turnPrice * part.size() + unswept / swath;
    }
}

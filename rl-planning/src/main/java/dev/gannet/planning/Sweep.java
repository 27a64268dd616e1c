package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * The passes that cover one connected piece of ground: lanes, and stretches of its edge where the lanes leave gaps.
 * Whatever a lane misses lies within half a swath of the edge that cut the lane short, so flying there covers it.
 */
final class Sweep {
    /** Gaps are flown, largest first, until they add up to less than this share of the ground. */
    private static final double LEFT_SHARE = 0.002;

    private static final int FINALISTS = 5;

    /** Passes at one bearing, and what they cost in metres. */
    record Layout(double bearingDegrees, List<Track> passes, double cost) {}

    private final Polygon flyable;
    private final Geometry ground;
    private final Coordinate[] hull;
    private final Lanes lanes;
    private final double swath;
    private final double edgeMetres;

    /** The ground's edge lies at most {@code edgeMetres} from the flyable part's. */
    Sweep(Polygon flyable, Geometry ground, double edgeMetres, double swathMetres, double overlapShare) {
        this.flyable = flyable;
        this.ground = ground;
        this.edgeMetres = edgeMetres;
        swath = swathMetres;
        hull = ground.convexHull().getCoordinates();
        lanes = new Lanes(flyable, hull, swathMetres, overlapShare);
    }

    /** Estimates every whole degree and the longest edges' bearings, and plans the most promising in full. */
    Layout best(double turnPriceMetres, ToDoubleFunction<List<Track>> flown) {
        List<Double> edges = IntStream.range(1, hull.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -hull[i].distance(hull[i - 1])))
                .limit(4)
                .map(i ->
                        (Math.toDegrees(Math.atan2(hull[i].x - hull[i - 1].x, hull[i].y - hull[i - 1].y)) + 360) % 180)
                .toList();
        record Estimate(double bearing, int lanes, double cost) {}
        List<Estimate> estimates = Stream.concat(
                        edges.stream(), IntStream.range(0, 180).mapToObj(degree -> (double) degree))
                .map(bearing -> {
                    List<Track> passes = lanes.at(bearing);
                    double metres = passes.stream().mapToDouble(Track::metres).sum();
                    // Lanes that are shorter in all than the ground needs leave gaps, which are flown too.
                    return new Estimate(
                            bearing,
                            passes.size(),
                            Math.max(metres, flyable.getArea() / swath)
                                    + passes.size() * (swath + 2 * turnPriceMetres));
                })
                .sorted(Comparator.comparingDouble(Estimate::cost))
                .toList();
        boolean large = estimates.get(0).lanes > 300;
        return Stream.concat(
                        estimates.stream().limit(large ? 1 : FINALISTS).map(Estimate::bearing),
                        edges.stream().limit(large ? 1 : 4))
                .distinct()
                .map(bearing -> at(bearing, flown))
                .min(Comparator.comparingDouble(Layout::cost))
                .orElseThrow();
    }

    /** Ground that stays missed costs twice the path that would cover it, so that missing it never pays. */
    Layout at(double bearingDegrees, ToDoubleFunction<List<Track>> flown) {
        List<Track> passes = new ArrayList<>(lanes.at(bearingDegrees));
        Geometry missed = missed(ground, passes, swath);
        List<Track> patches = patches(missed);
        passes.addAll(patches);
        return new Layout(
                bearingDegrees,
                passes,
                flown.applyAsDouble(passes) + 2 * missed(missed, patches, swath).getArea() / swath);
    }

    /** The ground that is farther than half a swath from every pass. */
    static Geometry missed(Geometry ground, List<Track> passes, double swathMetres) {
        List<Geometry> swaths = passes.stream()
                .map(pass -> Geometries.line(pass).buffer(swathMetres / 2, 6))
                .toList();
        return swaths.isEmpty() ? ground : Geometries.minus(ground, OverlayNGRobust.union(swaths));
    }

    private List<Track> patches(Geometry missed) {
        List<Polygon> gaps = new ArrayList<>(Geometries.polygons(missed));
        gaps.sort(Comparator.comparingDouble(gap -> -gap.getArea()));
        List<Geometry> surroundings = new ArrayList<>();
        double left = missed.getArea();
        for (int i = 0; i < gaps.size() && left > LEFT_SHARE * ground.getArea(); i++) {
            surroundings.add(gaps.get(i).buffer(edgeMetres + swath / 20, 2));
            left -= gaps.get(i).getArea();
        }
        if (surroundings.isEmpty()) {
            return List.of();
        }
        LineMerger merger = new LineMerger();
        merger.add(Geometries.common(flyable.getBoundary(), OverlayNGRobust.union(surroundings)));
        Collection<?> lines = merger.getMergedLineStrings();
        return lines.stream()
                .map(line -> Track.of(Arrays.stream(((LineString) line).getCoordinates())
                        .map(Geometries::point)
                        .toArray(Point[]::new)))
                .filter(pass -> pass.size() > 1)
                .toList();
    }
}

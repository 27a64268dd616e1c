package dev.gannet.planning.internal.lanes;

import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.Curves;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * The passes that cover one connected piece of a field: evenly spaced lanes, and stretches of its edge where they leave
 * gaps. Whatever a lane misses lies within half a swath of the edge that cut the lane short, so flying there covers it.
 *
 * @hidden
 */
public final class Sweep {
    /** Gaps are flown, largest first, until they add up to less than this share of the ground. */
    private static final double LEFT_SHARE = 0.002;

    /** A strip this share of the spacing wide is not worth another lane. */
    private static final double SPARED_SHARE = 0.01;

    private static final int FINALISTS = 5;
    private static final int MOST_EDGE_SAMPLES = 20_000;

    private record Priced(Layout layout, double cost) {}

    private final Geometry flyable;
    private final List<Coordinate[]> rings;
    private final Geometry ground;
    private final Coordinate[] hull;
    private final LaneStyle style;
    private final double swath;
    private final double edgeMetres;
    private final Headlands headlands;

    /** The ground's edge lies at most {@code edgeMetres} outside the flyable part's. */
    public Sweep(Geometry flyable, Geometry ground, double edgeMetres, LaneStyle style) {
        this.flyable = flyable;
        this.ground = ground;
        this.edgeMetres = edgeMetres;
        this.style = style;
        rings = Lanes.rings(flyable);
        swath = style.swathMetres();
        hull = ground.convexHull().getCoordinates();
        headlands = new Headlands(flyable, style);
    }

    /** Estimates every whole degree and the longest edges' bearings, and plans the most promising in full. */
    public Layout best(ToDoubleFunction<List<Track>> flown) {
        if (style.bearingDegrees().isPresent()) {
            return at(style.bearingDegrees().getAsDouble(), passes -> 0).layout;
        }
        List<Double> edges = IntStream.range(1, hull.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -hull[i].distance(hull[i - 1])))
                .limit(4)
                .map(i -> Lanes.bearing(hull[i - 1], hull[i]))
                .toList();
        record Estimate(double bearing, int lanes, double cost) {}
        double turnMetres = swath
                + 2 * style.turnPriceMetres()
                + Math.PI * style.curves().map(Curves::radiusMetres).orElse(0.0);
        List<Estimate> estimates = Stream.concat(
                        edges.stream(), IntStream.range(0, 180).mapToObj(degree -> (double) degree))
                .map(bearing -> {
                    List<Track> passes = lanes(bearing);
                    double metres = passes.stream().mapToDouble(Track::metres).sum();
                    // Lanes that are shorter in all than the ground needs leave gaps, which are flown too.
                    return new Estimate(
                            bearing,
                            passes.size(),
                            Math.max(metres, flyable.getArea() / swath) + passes.size() * turnMetres);
                })
                .sorted(Comparator.comparingDouble(Estimate::cost))
                .toList();
        boolean large = estimates.get(0).lanes > 300;
        return Stream.concat(
                        estimates.stream().limit(large ? 1 : FINALISTS).map(Estimate::bearing),
                        edges.stream().limit(large ? 1 : 4))
                .distinct()
                .map(bearing -> at(bearing, flown))
                .min(Comparator.comparingDouble(Priced::cost))
                .orElseThrow()
                .layout;
    }

    /** The ground that is farther than half a swath from every pass. */
    public static Geometry missed(Geometry ground, List<Track> passes, double swathMetres) {
        return Geometries.minus(
                ground,
                Geometries.union(passes.stream()
                        .map(pass -> Geometries.line(pass).buffer(swathMetres / 2, 6))
                        .toList()));
    }

    /** Ground that stays missed costs twice the path that would cover it, so that missing it never pays. */
    private Priced at(double bearingDegrees, ToDoubleFunction<List<Track>> flown) {
        List<Track> passes = new ArrayList<>(style.flyable(lanes(bearingDegrees)));
        Geometry missed = missed(ground, passes, swath);
        for (int round = 0; round < headlands.rounds(); round++) {
            double reach = style.curves().isPresent() ? 0.45 * swath : edgeMetres + swath / 20;
            List<Geometry> surroundings = new ArrayList<>(largestGaps(missed, reach));
            surroundings.addAll(seenTooSeldom(passes, edgeMetres + headlands.insetMetres(round)));
            if (surroundings.isEmpty()) {
                break;
            }
            List<Track> patches =
                    style.flyable(Geometries.stretches(headlands.line(round), Geometries.union(surroundings)));
            passes.addAll(patches);
            missed = missed(missed, patches, swath);
        }
        return new Priced(
                new Layout(bearingDegrees, passes),
                flown.applyAsDouble(passes) + 2 * missed.getArea() / style.spacingMetres());
    }

    /** From one side to the other. The outer lanes lie as far out as the overlap asks and the flyable part allows. */
    private List<Track> lanes(double bearingDegrees) {
        Lanes lanes = new Lanes(rings, bearingDegrees);
        DoubleSummaryStatistics edges = new Lanes(List.<Coordinate[]>of(hull), bearingDegrees).offsets();
        DoubleSummaryStatistics air = lanes.offsets();
        double widest = style.spacingMetres();
        double fromEdge = swath * (0.5 - style.overlapShare());
        double inset = Math.min(0.01, (air.getMax() - air.getMin()) / 4);
        double low = Math.min(Math.max(edges.getMin() + fromEdge, air.getMin() + inset), air.getMax() - inset);
        double high = Math.max(Math.min(edges.getMax() - fromEdge, air.getMax() - inset), air.getMin() + inset);
        double gaps = Math.max(0, Math.ceil((high - low) / widest - SPARED_SHARE));
        Layout.checkCount(gaps);
        double spacing = gaps == 0 ? widest : Math.min(widest, (high - low) / gaps);
        return lanes.cut((low + high - gaps * spacing) / 2, spacing, (int) gaps + 1, Lanes.MOST).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Geometry> largestGaps(Geometry missed, double reach) {
        List<Polygon> gaps = new ArrayList<>(Geometries.polygons(missed));
        gaps.sort(Comparator.comparingDouble(gap -> -gap.getArea()));
        List<Geometry> surroundings = new ArrayList<>();
        double left = missed.getArea();
        for (int i = 0; i < gaps.size() && left > LEFT_SHARE * ground.getArea(); i++) {
            surroundings.add(gaps.get(i).buffer(reach, 2));
            left -= gaps.get(i).getArea();
        }
        return surroundings;
    }

    /** Around the places on the ground's edge that fewer passes see than the overlap promises. Inside, it holds. */
    private List<Geometry> seenTooSeldom(List<Track> passes, double reach) {
        if (style.views() == 1) {
            return List.of();
        }
        STRtree index = new STRtree();
        passes.stream().map(Geometries::line).forEach(line -> index.insert(line.getEnvelopeInternal(), line));
        double step = Math.max(style.spacingMetres() / 4, ground.getLength() / MOST_EDGE_SAMPLES);
        return Arrays.stream(Densifier.densify(ground.getBoundary(), step).getCoordinates())
                .map(Geometries.FACTORY::createPoint)
                .filter(place -> {
                    List<?> near = index.query(Geometries.grown(place, swath).getEnvelopeInternal());
                    return near.stream()
                                    .filter(line -> place.isWithinDistance((Geometry) line, 0.505 * swath))
                                    .limit(style.views())
                                    .count()
                            < style.views();
                })
                .map(place -> place.buffer(reach + 2 * step, 2))
                .toList();
    }
}

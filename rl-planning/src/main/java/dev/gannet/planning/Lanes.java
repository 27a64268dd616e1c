package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/** Parallel lines over one piece of ground, cut to where the vehicle may fly. */
final class Lanes {
    static final int MOST = 20_000;

    /** A strip this share of the spacing wide is not worth another lane. */
    private static final double SPARED_SHARE = 0.01;

    private final List<Coordinate[]> rings;
    private final Coordinate[] hull;
    private final double swath;
    private final double widestSpacing;

    /** The hull is that of the ground to cover, which reaches past the flyable part by the clearance. */
    Lanes(Polygon flyable, Coordinate[] hull, double swathMetres, double overlapShare) {
        rings = Geometries.rings(flyable);
        this.hull = hull;
        swath = swathMetres;
        // A hair less, so that rounding leaves no seam between two swaths.
        widestSpacing = swathMetres * (1 - overlapShare) * (1 - 1e-5);
    }

    /** The lanes at a bearing, from one side to the other. The outer swaths end at the edges of the ground. */
    List<Track> at(double bearingDegrees) {
        double sin = Math.sin(Math.toRadians(bearingDegrees));
        double cos = Math.cos(Math.toRadians(bearingDegrees));
        DoubleSummaryStatistics ground = across(hull, sin, cos);
        DoubleSummaryStatistics air = across(rings.get(0), sin, cos);
        double inset = Math.min(0.01, (air.getMax() - air.getMin()) / 4);
        double low = Math.min(Math.max(ground.getMin() + swath / 2, air.getMin() + inset), air.getMax() - inset);
        double high = Math.max(Math.min(ground.getMax() - swath / 2, air.getMax() - inset), air.getMin() + inset);
        double gaps = Math.max(0, Math.ceil((high - low) / widestSpacing - SPARED_SHARE));
        checkCount(gaps);
        double spacing = gaps == 0 ? widestSpacing : Math.min(widestSpacing, (high - low) / gaps);
        double first = (low + high - gaps * spacing) / 2;

        List<List<Double>> crossings = new ArrayList<>();
        for (int lane = 0; lane <= gaps; lane++) {
            crossings.add(new ArrayList<>());
        }
        int count = 0;
        for (Coordinate[] ring : rings) {
            for (int i = 1; i < ring.length; i++) {
                double from = (ring[i - 1].x * cos - ring[i - 1].y * sin - first) / spacing;
                double to = (ring[i].x * cos - ring[i].y * sin - first) / spacing;
                // Half open, so that a lane through a corner crosses an even number of edges.
                for (int lane = (int) Math.max(0, Math.ceil(Math.min(from, to)));
                        lane <= gaps && lane < Math.max(from, to);
                        lane++) {
                    Point at = Geometries.point(ring[i - 1])
                            .towards(Geometries.point(ring[i]), (lane - from) / (to - from));
                    crossings.get(lane).add(at.x() * sin + at.y() * cos);
                    checkCount(++count / 2.0);
                }
            }
        }
        List<Track> lanes = new ArrayList<>();
        for (int lane = 0; lane <= gaps; lane++) {
            List<Double> along = crossings.get(lane);
            Collections.sort(along);
            double offset = first + lane * spacing;
            for (int i = 1; i < along.size(); i += 2) {
                if (along.get(i) - along.get(i - 1) > inset) {
                    lanes.add(
                            Track.of(point(along.get(i - 1), offset, sin, cos), point(along.get(i), offset, sin, cos)));
                }
            }
        }
        return lanes;
    }

    static void checkCount(double lanes) {
        if (lanes > MOST) {
            throw Checks.failure("the sweep is past the limit of %,d lanes: use a wider swath or a smaller area", MOST);
        }
    }

    private static Point point(double along, double offset, double sin, double cos) {
        return new Point(along * sin + offset * cos, along * cos - offset * sin);
    }

    private static DoubleSummaryStatistics across(Coordinate[] corners, double sin, double cos) {
        return Arrays.stream(corners)
                .mapToDouble(corner -> corner.x * cos - corner.y * sin)
                .summaryStatistics();
    }
}

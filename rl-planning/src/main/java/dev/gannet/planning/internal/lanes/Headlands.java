package dev.gannet.planning.internal.lanes;

import dev.gannet.planning.internal.geometry.Curves;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Lines that run round a region, each farther in than the last, for what lanes leave at its edge. */
final class Headlands {
    private static final int MOST_ROUNDS = 24;

    /** Bends are this much wider than the vehicle needs, so that they still fit when cut into legs. */
    private static final double BEND_RADII = 1.3;

    private static final double LEG_RADII = 0.4;

    private final Geometry region;
    private final LaneStyle style;
    private final double radius;
    private final Map<Integer, Geometry> lines = new HashMap<>();

    Headlands(Geometry region, LaneStyle style) {
        this.region = region;
        this.style = style;
        radius = style.curves().map(Curves::radiusMetres).orElse(0.0);
    }

    /** One for each view that the overlap asks for, and enough to fill the strip that lanes leave for turning. */
    int rounds() {
        return (int) Math.min(MOST_ROUNDS, style.views() + Math.ceil(radius / stepMetres()));
    }

    double insetMetres(int round) {
        return round * stepMetres() + radius / 20;
    }

    Geometry line(int round) {
        return lines.computeIfAbsent(round, unused -> {
            if (radius == 0) {
                return (round == 0 ? region : Geometries.grown(region, -insetMetres(round))).getBoundary();
            }
            Geometry rounded =
                    region.buffer(-insetMetres(round) - BEND_RADII * radius, 16).buffer(BEND_RADII * radius, 16);
            return Geometries.FACTORY.buildGeometry(
                    Lanes.rings(rounded).stream().map(this::inEvenLegs).toList());
        });
    }

    /** For an overlap, all must lie within half a swath of the edge. */
    private double stepMetres() {
        return style.views() == 1 ? style.spacingMetres() : style.swathMetres() / 2 / style.views();
    }

    private Geometry inEvenLegs(Coordinate[] ring) {
        LengthIndexedLine line = new LengthIndexedLine(Geometries.FACTORY.createLineString(ring));
        int legs = (int) Math.max(3, line.getEndIndex() / (LEG_RADII * radius));
        Coordinate[] even = new Coordinate[legs + 1];
        Arrays.setAll(even, i -> line.extractPoint(line.getEndIndex() * (i % legs) / legs));
        return DouglasPeuckerSimplifier.simplify(Geometries.FACTORY.createLineString(even), radius / 1000);
    }
}

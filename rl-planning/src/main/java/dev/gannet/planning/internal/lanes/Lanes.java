package dev.gannet.planning.internal.lanes;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Parallel lines at one bearing, cut to a region. A line's offset is its distance to the right of the origin. */
final class Lanes {
    static final int MOST = 20_000;

    private final List<Coordinate[]> rings;
    private final double sin;
    private final double cos;

    Lanes(List<Coordinate[]> rings, double bearingDegrees) {
        this.rings = rings;
        sin = Math.sin(Math.toRadians(bearingDegrees));
        cos = Math.cos(Math.toRadians(bearingDegrees));
    }

    static List<Coordinate[]> rings(Geometry region) {
        return Geometries.polygons(region).stream()
                .flatMap(part -> Geometries.rings(part).stream())
                .toList();
    }

    static double bearing(Coordinate from, Coordinate to) {
        return (Math.toDegrees(Math.atan2(to.x - from.x, to.y - from.y)) + 360) % 180;
    }

    /** The offsets that the region spans. */
    DoubleSummaryStatistics offsets() {
        return rings.stream().flatMap(Arrays::stream).mapToDouble(this::offset).summaryStatistics();
    }

    /** The stretches within the region of evenly spaced lines, by line. */
    List<List<Track>> cut(double first, double spacing, int lines, int mostStretches) {
        List<List<Double>> crossings =
                Stream.<List<Double>>generate(ArrayList::new).limit(lines).toList();
        long count = 0;
        for (Coordinate[] ring : rings) {
            for (int i = 1; i < ring.length; i++) {
                double from = (offset(ring[i - 1]) - first) / spacing;
                double to = (offset(ring[i]) - first) / spacing;
                // Half open, so that a line through a corner crosses an even number of edges.
                for (int line = (int) Math.max(0, Math.ceil(Math.min(from, to)));
                        line < lines && line < Math.max(from, to);
                        line++) {
                    Point at = Geometries.point(ring[i - 1])
                            .towards(Geometries.point(ring[i]), (line - from) / (to - from));
                    crossings.get(line).add(at.x() * sin + at.y() * cos);
                    Layout.checkCount(++count / 2.0 * MOST / mostStretches);
                }
            }
        }
        return IntStream.range(0, lines)
                .mapToObj(line -> stretches(crossings.get(line), first + line * spacing, spacing / 1000))
                .toList();
    }

    private List<Track> stretches(List<Double> along, double offset, double shortest) {
        Collections.sort(along);
        List<Track> stretches = new ArrayList<>();
        for (int i = 1; i < along.size(); i += 2) {
            if (along.get(i) - along.get(i - 1) > shortest) {
                stretches.add(Track.of(point(along.get(i - 1), offset), point(along.get(i), offset)));
            }
        }
        return stretches;
    }

    private Point point(double along, double offset) {
        return new Point(along * sin + offset * cos, along * cos - offset * sin);
    }

    private double offset(Coordinate corner) {
        return corner.x * cos - corner.y * sin;
    }
}

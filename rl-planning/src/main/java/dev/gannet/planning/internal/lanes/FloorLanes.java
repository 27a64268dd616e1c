package dev.gannet.planning.internal.lanes;

import dev.gannet.planning.Track;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/**
 * Lanes along a building's walls, at the offsets that suit its aisles. Of all ways to place them no more than a spacing
 * apart, dynamic programming finds the cheapest.
 */
final class FloorLanes {
    /** Offsets that are tried within one spacing. */
    private static final int FINENESS = 20;

    private static final int DIRECTIONS = 3;
    private static final double SAME_DIRECTION_DEGREES = 3;

    /** Floor that lanes leave must be patched, at about this many times the path that a lane needs for it. */
    private static final double PATCHING_COST = 4;

    private record Priced(Layout layout, double cost) {}

    private final List<Coordinate[]> region;
    private final List<Coordinate[]> wanted;
    private final LaneStyle style;

    /** With no floor wanted, a pass round the walls sweeps all that lanes leave, so they avoid narrow aisles. */
    FloorLanes(Geometry region, Geometry wanted, LaneStyle style) {
        this.region = Lanes.rings(region);
        this.wanted = Lanes.rings(wanted);
        this.style = style;
    }

    Layout best() {
        return (style.bearingDegrees().isPresent() ? style.bearingDegrees().stream() : wallBearings())
                .mapToObj(this::at)
                .min(Comparator.comparingDouble(Priced::cost))
                .orElseThrow()
                .layout;
    }

    /** The directions that the most wall has, and those square to them. Long walls count more: they are drawn truer. */
    private DoubleStream wallBearings() {
        List<LineSegment> walls = new ArrayList<>();
        region.forEach(ring ->
                IntStream.range(1, ring.length).forEach(i -> walls.add(new LineSegment(ring[i - 1], ring[i]))));
        DoubleStream.Builder bearings = DoubleStream.builder();
        for (int found = 0; found < DIRECTIONS && !walls.isEmpty(); found++) {
            double[] metres = new double[90];
            walls.forEach(wall -> IntStream.rangeClosed(-1, 1)
                    .forEach(near -> metres[Math.floorMod(Math.round(Lanes.bearing(wall.p0, wall.p1)) + near, 90)] +=
                            wall.getLength()));
            int peak = IntStream.range(0, 90)
                    .boxed()
                    .max(Comparator.comparingDouble(degree -> metres[degree]))
                    .orElseThrow();
            ToDoubleFunction<LineSegment> off = wall -> Math.IEEEremainder(Lanes.bearing(wall.p0, wall.p1) - peak, 90);
            List<LineSegment> along = walls.stream()
                    .filter(wall -> Math.abs(off.applyAsDouble(wall)) <= SAME_DIRECTION_DEGREES)
                    .toList();
            double bearing = peak
                    + along.stream()
                                    .mapToDouble(wall -> Math.pow(wall.getLength(), 3) * off.applyAsDouble(wall))
                                    .sum()
                            / along.stream()
                                    .mapToDouble(wall -> Math.pow(wall.getLength(), 3))
                                    .sum();
            bearings.add(bearing).add(bearing + 90);
            walls.removeIf(wall -> Math.abs(off.applyAsDouble(wall)) <= SAME_DIRECTION_DEGREES);
        }
        return bearings.build();
    }

    private Priced at(double bearingDegrees) {
        Lanes lanes = new Lanes(region, bearingDegrees);
        DoubleSummaryStatistics offsets = lanes.offsets();
        double step = style.spacingMetres() / FINENESS;
        // The first and the last line lie outside, and cost nothing.
        double first = offsets.getMin() - (FINENESS + 0.1) * step;
        Layout.checkCount((offsets.getMax() - first) / style.spacingMetres());
        int count = (int) ((offsets.getMax() - first) / step) + FINENESS + 2;
        List<List<Track>> lines = lanes.cut(first, step, count, 2 * FINENESS * Lanes.MOST);
        double[] metres = metres(lines);
        double[] floor = metres(new Lanes(wanted, bearingDegrees).cut(first, step, count, 2 * FINENESS * Lanes.MOST));

        double[] cost = new double[count];
        int[] previous = new int[count];
        for (int line = 1; line < count; line++) {
            cost[line] = Double.POSITIVE_INFINITY;
            for (int before = Math.max(0, line - FINENESS); before < line; before++) {
                double through = cost[before] + PATCHING_COST / FINENESS * left(floor, metres, before, line);
                if (through < cost[line]) {
                    cost[line] = through;
                    previous[line] = before;
                }
            }
            cost[line] += metres[line] + lines.get(line).size() * (style.swathMetres() + 2 * style.turnPriceMetres());
        }
        List<Track> passes = new ArrayList<>();
        for (int line = count - 1; line > 0; line = previous[line]) {
            passes.addAll(lines.get(line));
        }
        return new Priced(new Layout(bearingDegrees, passes), cost[count - 1]);
    }

    /** The floor between two lanes that neither sweeps, if shorter lines lie beside longer ones. */
    private double left(double[] floor, double[] metres, int before, int after) {
        double reach = FINENESS / 2.0 / (1 - style.overlapShare());
        double left = 0;
        for (int line = before; line < after; line++) {
            double swept =
                    Math.max(line - before <= reach ? metres[before] : 0, after - line <= reach ? metres[after] : 0);
            left += Math.max(0, floor[line] - swept);
        }
        return left;
    }

    private static double[] metres(List<List<Track>> lines) {
        return lines.stream()
                .mapToDouble(line -> line.stream().mapToDouble(Track::metres).sum())
                .toArray();
    }
}

package dev.gannet.planning.internal.lanes;

import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.Geometries;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/**
 * Counts how much of a map's free floor lies within half a swath of some tracks, at the centres of its cells. Cells that
 * are large beside the swath are sampled more finely.
 *
 * @hidden
 */
public final class SweptFloor {
    private static final int SAMPLES_ACROSS_A_SWATH = 4;
    /** Finding where a row begins and ends takes as long as counting this many samples. */
    private static final int ROW_SAMPLES = 20;

    private static final long MOST_SAMPLES = 200_000_000;

    private final double reach;
    private final int fineness;
    private final int width;
    private final int height;
    private final double sampleWidth;
    private final double sampleHeight;

    /** How many legs sweep each sample. One that is not floor starts at 1, so that it is never counted. */
    private final short[] legs;

    private long swept;
    private long samplesCounted;

    /** With nothing swept. */
    public SweptFloor(RasterMap map, double swathMetres) {
        OccupancyGrid grid = map.grid();
        reach = swathMetres / 2 + 1e-9;
        double finer =
                Math.ceil(SAMPLES_ACROSS_A_SWATH * Math.max(grid.cellMetres(), map.cellHeightMetres()) / swathMetres);
        fineness = (int) Math.max(1, Math.min(finer, Math.sqrt((double) MOST_SAMPLES / grid.width() / grid.height())));
        width = grid.width() * fineness;
        height = grid.height() * fineness;
        sampleWidth = grid.cellMetres() / fineness;
        sampleHeight = map.cellHeightMetres() / fineness;
        legs = new short[width * height];
        for (int row = 0; row < height; row++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.blocked(x, row / fineness)) {
                    Arrays.fill(legs, row * width + x * fineness, row * width + (x + 1) * fineness, (short) 1);
                }
            }
        }
    }

    /** What a vehicle sweeps that goes everywhere in these pieces. */
    public static SweptFloor everywhere(RasterMap map, double swathMetres, List<Polygon> pieces) {
        SweptFloor floor = new SweptFloor(map, swathMetres);
        for (Polygon piece : pieces) {
            List<Coordinate[]> rings = Geometries.rings(piece);
            rings.forEach(ring -> floor.add(Geometries.track(ring)));
            Lanes lanes = new Lanes(rings, 90);
            DoubleSummaryStatistics offsets = lanes.offsets();
            int lines = (int) ((offsets.getMax() - offsets.getMin()) / (swathMetres / 2)) + 1;
            Layout.checkCount(lines / 2.0);
            lanes.cut(offsets.getMin(), swathMetres / 2, lines, 4 * Lanes.MOST)
                    .forEach(line -> line.forEach(floor::add));
        }
        return floor;
    }

    /** The floor that is swept, in the map's cells. */
    public double cells() {
        return (double) swept / fineness / fineness;
    }

    /** Whether the middle of a free cell is swept. */
    public boolean sweeps(int x, int y) {
        return legs[(y * fineness + fineness / 2) * width + x * fineness + fineness / 2] != 0;
    }

    /** Sweeps along a track, and returns the square metres that are new. */
    public double add(Track track) {
        return count(track, 1);
    }

    /** Takes back a track that was added, and returns the square metres that only it swept. */
    double remove(Track track) {
        return -count(track, -1);
    }

    long samplesCounted() {
        return samplesCounted;
    }

    double squareMetres() {
        return (double) swept * sampleWidth * sampleHeight;
    }

    private double count(Track track, int change) {
        double before = squareMetres();
        for (int i = Math.min(1, track.size() - 1); i < track.size(); i++) {
            count(track.point(Math.max(0, i - 1)), track.point(i), change);
        }
        return squareMetres() - before;
    }

    private void count(Point from, Point to, int change) {
        double dy = to.y() - from.y();
        int lastRow = (int) Math.min(height - 1, (Math.max(from.y(), to.y()) + reach) / sampleHeight);
        for (int row = (int) Math.max(0, (Math.min(from.y(), to.y()) - reach) / sampleHeight); row <= lastRow; row++) {
            double y = (row + 0.5) * sampleHeight;
            // Only the part of the leg within reach of this row matters.
            double enters = from.towards(to, dy == 0 ? 0 : Math.max(0, Math.min(1, (y - reach - from.y()) / dy)))
                    .x();
            double leaves = from.towards(to, dy == 0 ? 1 : Math.max(0, Math.min(1, (y + reach - from.y()) / dy)))
                    .x();
            int first = (int) Math.max(0, (Math.min(enters, leaves) - reach) / sampleWidth);
            int last = (int) Math.min(width - 1, (Math.max(enters, leaves) + reach) / sampleWidth);
            while (first <= last && !isNear(from, to, first, y)) {
                first++;
            }
            while (last > first && !isNear(from, to, last, y)) {
                last--;
            }
            samplesCounted += ROW_SAMPLES + last - first;
            int flipping = change > 0 ? 0 : 1;
            int flips = 0;
            for (int sample = row * width + first; sample <= row * width + last; sample++) {
                flips += legs[sample] == flipping ? 1 : 0;
                legs[sample] = (short) (legs[sample] + change);
            }
            swept += (long) change * flips;
        }
    }

    private boolean isNear(Point from, Point to, int column, double y) {
        double x = (column + 0.5) * sampleWidth;
        return Line2D.ptSegDistSq(from.x(), from.y(), to.x(), to.y(), x, y) <= reach * reach;
    }
}

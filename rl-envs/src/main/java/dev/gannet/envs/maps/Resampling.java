package dev.gannet.envs.maps;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Turns a map's pixels into a vehicle's cells, erring on the safe side. A cell is free if no blocked pixel overlaps
 * it, and none is within the clearance of its centre or, sideways, of the two lines through its centre. So every step
 * between free cells keeps the clearance along its whole length.
 *
 * <p>Each row of pixels shades some height above and below itself in each column of cells. One sweep down and one up
 * carry that shade, so the time does not grow with the clearance.
 */
final class Resampling {
    /** Lengths this close are equal: 0.3 m is 6 pixels of 0.05 m, whatever the last bit says. */
    private static final double ROUNDING_METRES = 1e-9;

    private final OccupancyGrid pixels;
    private final double pixelHeight;
    private final double cellWidth;
    private final double cellHeight;
    private final double clearance;

    private Resampling(
            OccupancyGrid pixels, double pixelHeight, double cellWidth, double cellHeight, double clearance) {
        this.pixels = pixels;
        this.pixelHeight = pixelHeight;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.clearance = clearance;
    }

    /** Cells that start at the top left corner. A strip too narrow for a cell is left out. All sizes are in metres. */
    static OccupancyGrid of(
            OccupancyGrid pixels, double pixelHeight, double cellWidth, double cellHeight, double clearance) {
        boolean same = cellWidth == pixels.cellMetres() && cellHeight == pixelHeight;
        return same && clearance == 0
                ? pixels
                : new Resampling(pixels, pixelHeight, cellWidth, cellHeight, clearance).cells();
    }

    static long fit(double length, double cell) {
        return (long) ((length + ROUNDING_METRES) / cell);
    }

    private OccupancyGrid cells() {
        long columns = fit(pixels.width() * pixels.cellMetres(), cellWidth);
        long rows = fit(pixels.height() * pixelHeight, cellHeight);
        MapLimits.checkCells(columns, rows);
        int width = (int) columns;
        BitSet shaded = new BitSet();
        sweep(width, (int) rows, 1, shaded);
        sweep(width, (int) rows, -1, shaded);
        return OccupancyGrid.of(width, (int) rows, (x, y) -> shaded.get(y * width + x))
                .withCellMetres(cellWidth);
    }

    /** Heights are multiplied by the direction, so that they grow in both sweeps. */
    private void sweep(int width, int rows, int direction, BitSet shaded) {
        double[] shadeEnds = new double[width];
        double edge = direction > 0 ? 0 : -pixels.height() * pixelHeight;
        Arrays.fill(shadeEnds, edge + reach(0));
        int passed = 0;
        for (int i = 0; i < rows; i++) {
            int row = direction > 0 ? i : rows - 1 - i;
            double centre = direction * (row + 0.5) * cellHeight;
            for (; passed < pixels.height() && edge + passed * pixelHeight <= centre; passed++) {
                shade(
                        direction > 0 ? passed : pixels.height() - 1 - passed,
                        edge + (passed + 1) * pixelHeight,
                        shadeEnds);
            }
            for (int x = 0; x < width; x++) {
                if (centre < shadeEnds[x] - ROUNDING_METRES) {
                    shaded.set(row * width + x);
                }
            }
        }
    }

    private void shade(int pixelRow, double farSide, double[] shadeEnds) {
        int first = pixels.index(0, pixelRow);
        int runStart = 0;
        int runEnd = 0;
        for (int x = 0; x < shadeEnds.length; x++) {
            double centre = (x + 0.5) * cellWidth;
            int pixel = (int) (centre / pixels.cellMetres());
            double gap = 0;
            if (pixels.free.get(first + pixel)) {
                if (pixel >= runEnd) {
                    runStart = pixels.free.previousClearBit(first + pixel) + 1 - first;
                    runEnd = pixels.free.nextClearBit(first + pixel) - first;
                }
                gap = Math.min(centre - runStart * pixels.cellMetres(), runEnd * pixels.cellMetres() - centre);
            }
            shadeEnds[x] = Math.max(shadeEnds[x], farSide + reach(gap));
        }
    }

    /** How far above and below itself a blocked pixel shades centres that are this far to its side. */
    private double reach(double gap) {
        if (gap < cellWidth / 2 - ROUNDING_METRES) {
            return Math.max(clearance, cellHeight / 2);
        }
        return gap < clearance - ROUNDING_METRES
                ? Math.max(Math.sqrt(clearance * clearance - gap * gap), cellHeight / 2)
                : Double.NEGATIVE_INFINITY;
    }
}

package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Heights of the ground on a grid, with row 0 in the north.
 *
 * @hidden
 */
public final class ElevationMap implements MapFile {
    private static final int LAYERS_ABOVE_PEAK = 3;

    private final int width;
    private final int height;
    private final float[] metres;
    private final double cellWidth;
    private final double cellHeight;
    private final Optional<Projection> projection;

    /** Unknown heights are NaN. */
    ElevationMap(int width, float[] metres, double cellWidth, double cellHeight, Optional<Projection> projection) {
        this.width = width;
        this.height = metres.length / width;
        this.metres = metres;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.projection = projection;
    }

    /** Where the grid lies on Earth, if its coordinates are degrees. */
    public Optional<Projection> projection() {
        return projection;
    }

    /** The point of the grid's rectangle that is nearest to a point. */
    public Point nearest(Point point) {
        return new Point(
                Math.max(0, Math.min(width * cellWidth, point.x())),
                Math.max(0, Math.min(height * cellHeight, point.y())));
    }

    /** The height of the ground at a point in metres from the top left corner; empty where it is unknown. */
    public OptionalDouble groundMetres(Point point) {
        int x = (int) Math.floor(point.x() / cellWidth);
        int y = (int) Math.floor(point.y() / cellHeight);
        boolean known = x >= 0 && y >= 0 && x < width && y < height && !Float.isNaN(metres[y * width + x]);
        return known ? OptionalDouble.of(metres[y * width + x]) : OptionalDouble.empty();
    }

    /** The lowest whole altitude that clears this share of the known ground. */
    public double altitudeClearing(double share) {
        Checks.share("the share of the ground", share);
        float[] sorted = metres.clone();
        Arrays.sort(sorted);
        int known = sorted.length;
        while (known > 1 && Float.isNaN(sorted[known - 1])) {
            known--;
        }
        return Math.floor(sorted[(int) (share * (known - 1))]) + 1;
    }

    /** The options' altitude, or else the one that clears three quarters of the ground. */
    public double altitudeMetres(MapOptions options) {
        return options.altitudeMetres().orElseGet(() -> altitudeClearing(0.75));
    }

    /** The map at one altitude: ground that reaches it is blocked, and so is ground of unknown height. */
    public RasterMap cut(double altitudeMetres) {
        OccupancyGrid grid = OccupancyGrid.of(width, height, (x, y) -> !(metres[y * width + x] < altitudeMetres));
        return new RasterMap(
                grid.withCellMetres(cellWidth),
                cellHeight,
                Frame.ofCells(cellWidth, cellHeight, projection),
                List.of());
    }

    /** Cubes from the lowest ground up to the options' altitude, or else to a little above the highest. */
    VoxelGrid voxels(MapOptions options) {
        double cell = options.cellMetres().orElse(Math.max(cellWidth, cellHeight));
        double floor = altitudeClearing(0);
        double ceiling = options.altitudeMetres()
                .orElseGet(() -> altitudeClearing(1) + options.clearanceMetres() + LAYERS_ABOVE_PEAK * cell);
        long sizeX = Resampling.fit(width * cellWidth, cell);
        long sizeY = Resampling.fit(height * cellHeight, cell);
        long sizeZ = Math.max(0, Resampling.fit(ceiling - floor, cell));
        MapLimits.checkVoxels(sizeX, sizeY, sizeZ);
        OccupancyGrid[] layers = new OccupancyGrid[(int) sizeZ];
        Arrays.setAll(
                layers,
                z -> cut(floor + (z + 0.5) * cell - Math.max(cell / 2, options.clearanceMetres()))
                        .resampled(options.withCellMetres(cell))
                        .grid());
        return VoxelGrid.of((int) sizeX, (int) sizeY, layers.length, (x, y, z) -> layers[z].blocked(x, y));
    }
}

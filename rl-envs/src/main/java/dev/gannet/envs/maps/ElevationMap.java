package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Heights of the ground on a grid, with row 0 in the north.
 *
 * @hidden
 */
public final class ElevationMap implements MapFile {
    private static final int LAYERS_ABOVE_PEAK = 3;

    /** Deeper than any sea. Files that lost their no-data value hold -32768 or -3.4e38. */
    private static final double LOWEST_METRES = -12_000;

    private final int width;
    private final int height;
    private final float[] metres;
    private final double cellWidth;
    private final double cellHeight;
    private final Optional<Projection> projection;

    private final CoordinateSystem system;

    /** Unknown heights are NaN. The north-west corner and a cell's sides are in the system's units. */
    ElevationMap(int width, float[] metres, CoordinateSystem system, Point corner, double dx, double dy) {
        this.width = width;
        this.height = metres.length / width;
        this.metres = metres;
        this.system = system;
        Checks.that(
                IntStream.range(0, metres.length).anyMatch(i -> !Float.isNaN(metres[i])),
                "every height is the no-data value");
        Checks.that(
                !system.inDegrees()
                        || (Math.abs(corner.x()) <= 360
                                && corner.y() <= 90
                                && corner.y() - height * dy >= -90
                                && width * dx < 180),
                "its coordinate system is in degrees, but its corner and size are not");
        boolean placed = system.obstacle().isEmpty();
        Optional<GridProjection> scale = Optional.of(placed ? system : CoordinateSystem.WGS_84)
                .filter(unused -> placed || system.inDegrees())
                .map(known -> GridProjection.of(known, corner, width * dx, height * dy));
        cellWidth = Checks.between(
                "a cell's width in metres",
                dx * scale.map(GridProjection::metresPerUnitEast).orElse(1.0),
                1e-4,
                1e6);
        cellHeight = dy * scale.map(GridProjection::metresPerUnitSouth).orElse(1.0);
        Checks.between("a cell's height over its width", cellHeight / cellWidth, 0.01, 100);
        projection = scale.filter(unused -> placed).map(Projection.class::cast);
    }

    private ElevationMap(ElevationMap fine, int block) {
        width = (fine.width + block - 1) / block;
        height = (fine.height + block - 1) / block;
        cellWidth = block * fine.cellWidth;
        cellHeight = block * fine.cellHeight;
        projection = fine.projection;
        system = fine.system;
        metres = new float[width * height];
        Arrays.fill(metres, Float.NaN);
        for (int i = 0; i < fine.metres.length; i++) {
            int cell = i / fine.width / block * width + i % fine.width / block;
            metres[cell] = Float.isNaN(metres[cell]) || fine.metres[i] > metres[cell] ? fine.metres[i] : metres[cell];
        }
    }

    /** This map in blocks of about this size, if its cells are smaller. Each is as high as its highest known cell. */
    public ElevationMap coarsened(double cellMetres) {
        int block = (int) (cellMetres / Math.max(cellWidth, cellHeight));
        return block > 1 ? new ElevationMap(this, block) : this;
    }

    /** A height as a file gives it, or NaN if it stands for none. */
    static float known(float value, float noData) {
        return value != noData && value > LOWEST_METRES && Float.isFinite(value) ? value : Float.NaN;
    }

    /** Whether the file's coordinates are degrees, on any datum. */
    public boolean inDegrees() {
        return system.inDegrees();
    }

    /**
     * Where the grid lies on Earth.
     *
     * @throws IllegalArgumentException with the reason, if that is not known
     */
    public Projection earth() {
        return projection.orElseThrow(() -> Checks.failure(
                "%s: reproject it to WGS 84, as with gdalwarp -t_srs EPSG:4326",
                system.obstacle().orElseThrow()));
    }

    /** The width of a cell. */
    public double cellWidthMetres() {
        return cellWidth;
    }

    /** The side of a cell from north to south. */
    public double cellHeightMetres() {
        return cellHeight;
    }

    /** The point of the grid's rectangle that is nearest to a point. */
    public Point nearest(Point point) {
        return new Point(
                Math.max(0, Math.min(width * cellWidth, point.x())),
                Math.max(0, Math.min(height * cellHeight, point.y())));
    }

    /** The height of a cell; NaN if it is unknown or off the grid. */
    private double at(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height ? metres[y * width + x] : Double.NaN;
    }

    /** The ground at a point in metres from the top left corner, bilinear between centres; NaN in an unknown cell. */
    public double groundMetres(Point point) {
        double x = point.x() / cellWidth - 0.5;
        double y = point.y() / cellHeight - 0.5;
        if (Double.isNaN(at((int) Math.floor(x + 0.5), (int) Math.floor(y + 0.5)))) {
            return Double.NaN;
        }
        double sum = 0;
        double weights = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) Math.floor(x) + corner % 2;
            int row = (int) Math.floor(y) + corner / 2;
            double weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
            if (!Double.isNaN(at(column, row))) {
                sum += weight * at(column, row);
                weights += weight;
            }
        }
        return sum / weights;
    }

    /** Lifts the known cells around a point to a height, where they are lower. This changes the map. */
    public void raise(Point point, double heightMetres) {
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) Math.floor(point.x() / cellWidth - 0.5) + corner % 2;
            int row = (int) Math.floor(point.y() / cellHeight - 0.5) + corner / 2;
            if (at(column, row) < heightMetres) {
                metres[row * width + column] = (float) heightMetres;
            }
        }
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
                grid.withCellMetres(cellWidth), cellHeight, Frame.ofCells(cellWidth, cellHeight, projection));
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

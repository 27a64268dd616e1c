package dev.gannet.envs.maps;

import dev.gannet.core.Checks;

/** The largest maps that are read. Each limit is checked before the memory for the map is taken. */
final class MapLimits {
    /** Bytes in a grid, image, elevation or voxel file. */
    static final long RASTER_FILE_BYTES = 1L << 30;

    /** Bytes in a GeoJSON or KML document, after unpacking. */
    static final int POLYGON_FILE_BYTES = 64 << 20;

    /** Cells of a 2-D map, as read and as resampled. */
    static final int CELLS = 100_000_000;

    /** Voxels of a 3-D map. */
    static final int VOXELS = 1_000_000_000;

    /** Cells or voxels along one side. */
    static final int SIDE = 1_000_000;

    /** Corners of all the polygons in one file. */
    static final int CORNERS = 200_000;

    /** Polygons, points and lines in one file. */
    static final int SHAPES = 10_000;

    /** Values in a GeoJSON document. */
    static final int JSON_VALUES = 4_000_000;

    /** Depth of nesting in JSON, YAML and XML. */
    static final int NESTING = 64;

    private MapLimits() {}

    static void checkCells(long width, long height) {
        if (width < 1 || height < 1) {
            throw Checks.failure("a map of %d by %d cells is empty", width, height);
        }
        if (width > SIDE || height > SIDE || width * height > CELLS) {
            throw Checks.failure(
                    "a map of %d by %d cells is past the limit of %,d cells, and %,d on a side",
                    width, height, CELLS, SIDE);
        }
    }

    static void checkVoxels(long width, long depth, long height) {
        if (width < 1 || depth < 1 || height < 1) {
            throw Checks.failure("a map of %d by %d by %d voxels is empty", width, depth, height);
        }
        if (Math.max(width, Math.max(depth, height)) > SIDE || (width + 2) * (depth + 2) * (height + 2) > VOXELS) {
            throw Checks.failure(
                    "a map of %d by %d by %d voxels is past the limit of %,d voxels, and %,d on a side",
                    width, depth, height, VOXELS, SIDE);
        }
    }
}
